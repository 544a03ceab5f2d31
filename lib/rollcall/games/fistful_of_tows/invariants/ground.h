#pragma once

#include <cstdint>

#include "rollcall/games/fistful_of_tows/model/battle.h"

/// The invariants' own measuring of areas. The rules count crossings in whole numbers; this cuts a line wherever it
/// could meet an edge, and looks at the middle of each piece in floating point. So it allows a very little slack.
namespace rollcall::fistful_of_tows {

/// What a leg may cost, in hundredths of an inch: one of these two, which differ only within the slack.
struct CostOfLeg {
  std::int64_t least = 0;
  std::int64_t most = 0;
  const Terrain* barred_by = nullptr;
};
CostOfLeg measure_leg(const Battle& battle, StandKind kind, Point from, Point to);

/// A terrain that is surely in the way of a line of fire, or null.
const Terrain* terrain_in_the_way(const Battle& battle, Point firer, Point target);

/// Whether an area of this terrain holds the point, if only on its edge.
bool is_in_terrain(const Battle& battle, const Terrain& terrain, Point point);
/// Whether it is in such an area and off the edge.
bool is_deep_in_terrain(const Battle& battle, const Terrain& terrain, Point point);

}  // namespace rollcall::fistful_of_tows
