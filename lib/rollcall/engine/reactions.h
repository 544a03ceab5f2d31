#pragma once

#include <cstdint>
#include <optional>

#include "rollcall/log/standing_order.h"

namespace rollcall {

/// What happens when a side could act in the other side's player turn.
enum class Reaction : std::uint8_t { ask, none, as_bot };

/// Keeps the standing orders that are in force.
class Reactions {
 public:
  /// Takes every order and pass, with the clock at which it is given.
  void note(const Order& order, Clock now) {
    if (order.is_standing()) return note(*StandingOrder::in(order), now);
    declined_.reset();
  }
  /// For the side whose player turn it is not.
  Reaction of_waiting_side(Clock now) const;

 private:
  struct InForce {
    Reaction reaction = Reaction::ask;
    int last_turn = 0;
  };

  void note(StandingOrder order, Clock now);

  BySide<InForce> in_force_;
  std::optional<Side> declined_;
};

}  // namespace rollcall
