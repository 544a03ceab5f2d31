#pragma once

#include <optional>

#include "rollcall/games/fistful_of_tows/rules/play.h"
#include "rollcall/games/fistful_of_tows/rules/stretches.h"

/// What areas do to moves and to fire.
namespace rollcall::fistful_of_tows {

/// Those of the areas that hold the point.
TerrainSet terrain_at(const Battle& battle, Point point);

template <class Visit>
void for_each_terrain(const Battle& battle, TerrainSet set, Visit visit) {
  for (std::size_t terrain = 0; terrain < battle.terrains.size(); ++terrain) {
    if (set[terrain]) visit(battle.terrains[terrain]);
  }
}

struct LegCost {
  Length cost;
  TerrainSet crossed;
  const Terrain* barred_by = nullptr;
};
LegCost cost_of_leg(const Battle& battle, StandKind kind, Point from, Point to);
/// The terrain all around a point that a kind of stand cannot be in, or null.
const Terrain* barring_terrain(const Battle& battle, StandKind kind, Point point);

/// How a line of fire fares with the areas.
struct SightLine {
  TerrainSet limits;  ///< the terrains that it crosses whose `see` or `level` was put to the test
  const Terrain* blocked_by = nullptr;
  std::optional<Length> crosses;  ///< The inches of that terrain, if they are why; otherwise its height is.
};
SightLine sight_line(const Battle& battle, Point firer, Point target);

/// What these terrains add to the impact number.
int impact_modifier(const Battle& battle, TerrainSet terrain);
/// The best save that they give, if any.
Cited<std::optional<int>> save_number(const Battle& battle, TerrainSet terrain);
/// Rolls the target's saves, if it has any. Gives how many hits are left, and moves `cause` on.
int roll_saves(const Play& play, StandId firer, StandId target, TerrainSet terrain, int hits, Seq& cause);

}  // namespace rollcall::fistful_of_tows
