#pragma once

#include <cstdint>
#include <optional>

#include "rollcall/log/event.h"

namespace rollcall {

/// What a side says about its reactions in the other side's player turn. It changes nothing in the position. The log
/// keeps it, as an order with no verb, so that the other player can go on and `verify` can see that he might.
struct StandingOrder {
  /// Logs hold these numbers, so new ones go last.
  enum class Kind : std::uint8_t {
    decline,       ///< until the next order
    hold_fire,     ///< in the other side's player turn: this one, or else the next
    react_as_bot,  ///< likewise
    hold_fire_all_game,
    react_as_bot_all_game,
    ask_me,  ///< cancels any other
  };

  Side side{};
  Kind kind{};

  /// None for any other order.
  static std::optional<StandingOrder> in(const Order& order);
  Order as_order() const;
};
constexpr auto names_of(StandingOrder::Kind /*tag*/) {
  return names("decline", "hold fire", "react as bot", "hold fire all game", "react as bot all game", "ask me");
}

/// Whether an event is a standing order, which rules and invariants never see.
bool is_standing_order(const Event& event);

}  // namespace rollcall
