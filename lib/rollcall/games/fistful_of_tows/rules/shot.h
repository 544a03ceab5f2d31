#pragma once

#include <optional>

#include "rollcall/games/fistful_of_tows/rules/armour_arc.h"
#include "rollcall/games/fistful_of_tows/rules/play.h"

/// The facts of one fire order, as measured or as the players give them.
namespace rollcall::fistful_of_tows {

/// What the players say of a shot, in place of our measuring: the words after the target.
struct Vouched {
  std::optional<RangeBand> band;
  std::optional<Arc> arc;
  std::optional<bool> cover;
  std::optional<RuleId> contradicts;  ///< The rule about which they say two things.
};

struct Shot {
  StandId firer;
  StandId target;
  Vouched vouched;
  RangeBand band{};
  Arc arc{};
  bool target_in_cover = false;
};

Vouched vouched_in(const Order& order);
/// For an order that is allowed.
Shot shot_of(const Board& board, const Order& order);
/// Begins the ruling on a shot's first roll, with why the shot may be taken.
Ruling shot_ruling(const Board& board, RuleId rule, const Shot& shot);

}  // namespace rollcall::fistful_of_tows
