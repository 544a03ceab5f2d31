#pragma once

#include <optional>

#include "rollcall/games/fistful_of_tows/rules/armour_arc.h"
#include "rollcall/games/fistful_of_tows/rules/play.h"
#include "rollcall/games/fistful_of_tows/rules/terrain.h"
#include "rollcall/games/fistful_of_tows/rules/weapon.h"

/// The facts of one fire order, as measured or as the players give them.
namespace rollcall::fistful_of_tows {

/// What the players say of a shot, in place of our measuring: the words after the target.
struct Vouched {
  std::optional<Length> range;
  std::optional<RangeBand> band;
  std::optional<Arc> arc;
  std::optional<bool> cover;
  std::optional<RuleId> contradicts;  ///< The rule about which they say two things.

  /// Whoever gives the range answers for the line as well.
  bool gives_range() const { return range || band; }
};

struct Shot {
  StandId firer;
  StandId target;
  Armament armament;
  Vouched vouched;
  RangeBand band{};
  Arc arc{};
  bool target_in_cover = false;
  TerrainSet terrain;  ///< the target's
};

Vouched vouched_in(const Order& order);
/// Null if the stand fires its own gun, or the rules have no such weapon.
const Weapon* weapon_in(const Battle& battle, const Order& order);
Order fire_order_for(StandId firer, StandId target, const Weapon* weapon);
/// For an order that is allowed.
Shot shot_of(const Board& board, const Order& order);
/// Begins the ruling on a shot's first roll, with why the shot may be taken.
Ruling shot_ruling(const Board& board, RuleId rule, const Shot& shot);
void note_clear_line(const Board& board, const Shot& shot, Ruling& ruling);
void mark_fired(const Play& play, const Shot& shot, Seq cause);

}  // namespace rollcall::fistful_of_tows
