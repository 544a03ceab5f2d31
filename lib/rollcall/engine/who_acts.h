#pragma once

#include <cstdint>
#include <optional>

#include "rollcall/engine/bots.h"

/// Who acts next. The bots, the prompt, `play --as` and the cautions all ask here.
namespace rollcall {

struct NextToAct {
  Side side{};
  bool reacting = false;  ///< It is the other side's player turn.
  bool is_bot = false;
  /// A bot's order, if it wants to give one. For a person, one of his legal orders, if he has any.
  std::optional<Order> order;
};

/// What a side does if no bot plays for it.
enum class People : std::uint8_t { choose, pass };

/// A reaction must come before the next order, so the waiting side acts first: if it has a legal order and has not
/// declined or, where a bot plays for it, if the bot wants to. Otherwise it is the side whose player turn it is, even
/// if that can only pass. The game must not be over.
NextToAct who_acts_next(const Match& match, Bots& bots, People people = People::choose);

}  // namespace rollcall
