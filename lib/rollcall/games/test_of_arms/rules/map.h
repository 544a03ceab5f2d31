#pragma once

#include <optional>

#include "rollcall/games/test_of_arms/rules/play.h"

/// The map: its edge, what a step costs, cover, and lines of fire across it.
namespace rollcall::test_of_arms {

Verdict judge_on_map(const Board& board, Hex hex, const Refuse& refuse);

/// One of the costs that make up a step.
struct Toll {
  RuleId rule{};
  std::size_t type = 0;  ///< of terrain or of hexside
  Cost cost;
};
using Tolls = SmallVector<Toll, 3>;

/// The terrain that sets the cost of entering a hex.
Terrain dearest_terrain(const Battle& battle, Profile profile, Hex hex);
/// The hexes are neighbours.
Tolls tolls_of_step(const Battle& battle, Profile profile, Hex from, Hex to);
/// None if the way is barred.
std::optional<MovePoints> sum_of_tolls(const Battle& battle, Profile profile, Hex from, Hex to);
/// The same, but quick for bare terrain, which is nearly all that a search for a path asks about.
inline std::optional<MovePoints> cost_of_step(const Battle& battle, Profile profile, Hex from, Hex to) {
  const Map::Site& site = battle.map[to];
  if (site.roads != 0 || site.has_hexside || !site.terrain.has_only_one())
    return sum_of_tolls(battle, profile, from, to);
  return battle.rules[*site.terrain].cost[profile];
}
/// Whether the hex's terrain or a road may let such a unit in.
bool is_open_to(const Battle& battle, Profile profile, Hex hex);

/// What a hex's terrain does to an attack on it.
struct Cover {
  int columns_left = 0;
  int drm = 0;
};
Cover cover_in(const Battle& battle, Hex hex);

/// The tallest of a hex's terrain that blocks.
std::optional<Terrain> blocking_terrain(const Battle& battle, Hex hex);
/// Where terrain or high ground blocks the line between two hexes, if it does.
std::optional<Crossing> obstacle_between(const Board& board, Hex from, Hex to);

}  // namespace rollcall::test_of_arms
