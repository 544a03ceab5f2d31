#include "rollcall/games/test_of_arms/rules/map.h"

namespace rollcall::test_of_arms {

// Rule map.hex: A hex is named by its column and row, 0101 at top left. Columns run top to bottom, the even ones half a
// hex lower, and the directions are N, NE, SE, S, SW and NW. Orders may name only hexes of the map.
Verdict judge_on_map(const Board& board, Hex hex, const Refuse& refuse) {
  if (board.map().contains(hex)) return std::nullopt;
  return refuse("map.hex"_rule, "{} is off the map, which runs from {} to {}", hex, board.map().first(),
                board.map().last());
}

// Rule map.terrain: Terrain sets the cost of entering a hex, on foot and by vehicle, or bars it. Its cover shifts
// direct fire, HE, ICMDP and bombs to the left, but not chemicals or mines.
Terrain dearest_terrain(const Battle& battle, Profile profile, Hex hex) {
  const auto cost = [&](Terrain terrain) { return *battle.rules[terrain].cost[profile]; };
  TypeSet<Terrain> rest = battle.map[hex].terrain;
  Terrain dearest = *rest;
  for (const Terrain terrain : ++rest) {
    if (cost(dearest) && (!cost(terrain) || cost(terrain) > cost(dearest))) dearest = terrain;
  }
  return dearest;
}

Cover cover_in(const Battle& battle, Hex hex) {
  Cover cover;
  for (const Terrain terrain : battle.map[hex].terrain) {
    cover.columns_left += battle.rules[terrain].shift;
    cover.drm += battle.rules[terrain].drm;
  }
  return cover;
}

namespace {

// Rule map.road: A step between two hexes that follow each other on a road costs the road's price, whatever the terrain
// or the hexside.
std::optional<Toll> toll_of_road(const Battle& battle, Profile profile, Hex from, Hex to) {
  if (!battle.map.road_joins(from, to)) return std::nullopt;
  return Toll{"map.road"_rule, 0, battle.rules.road[profile]};
}

// Rule map.hexside: What lies along a hexside adds to the cost of crossing it, or bars it.
void add_tolls_of_hexside(const Battle& battle, Profile profile, Hex from, Hex to, Tolls& tolls) {
  for (const Feature feature : battle.map.features_between(from, to))
    tolls.push_back({"map.hexside"_rule, index(feature), battle.rules[feature].cost[profile]});
}

// Rule map.level: A hex stands as high as its level, plus the height of its terrain if that blocks. It blocks a line of
// fire when it stands higher than the line does there, which slopes evenly from the level of one end to that of the
// other.
bool rises_above_line(const Battle& battle, Hex hex, Hex from, Hex to) {
  const std::optional<Terrain> terrain = blocking_terrain(battle, hex);
  const int top = battle.map[hex].level + (terrain ? *battle.rules[*terrain].height : 0);
  if (!battle.map.has_levels()) return top > 0;
  const int length = distance(from, to);
  const int along = distance(from, hex);
  return top * length > (battle.map[from].level * (length - along)) + (battle.map[to].level * along);
}

}  // namespace

Tolls tolls_of_step(const Battle& battle, Profile profile, Hex from, Hex to) {
  if (const std::optional<Toll> road = toll_of_road(battle, profile, from, to)) return {*road};
  const Terrain terrain = dearest_terrain(battle, profile, to);
  Tolls tolls{{"map.terrain"_rule, index(terrain), battle.rules[terrain].cost[profile]}};
  add_tolls_of_hexside(battle, profile, from, to, tolls);
  return tolls;
}

std::optional<MovePoints> sum_of_tolls(const Battle& battle, Profile profile, Hex from, Hex to) {
  MovePoints sum;
  for (const Toll& toll : tolls_of_step(battle, profile, from, to)) {
    if (!*toll.cost) return std::nullopt;
    sum += **toll.cost;
  }
  return sum;
}

bool is_open_to(const Battle& battle, Profile profile, Hex hex) {
  return battle.map[hex].roads != 0 || *battle.rules[dearest_terrain(battle, profile, hex)].cost[profile];
}

std::optional<Terrain> blocking_terrain(const Battle& battle, Hex hex) {
  std::optional<Terrain> tallest;
  for (const Terrain terrain : battle.map[hex].terrain) {
    const Rules::Ground& ground = battle.rules[terrain];
    if (*ground.blocks && (!tallest || *ground.height > *battle.rules[*tallest].height)) tallest = terrain;
  }
  return tallest;
}

// Rule map.line: A line of fire joins two hex centres, and is blocked by blocking terrain strictly between them: along
// a hexside only if both hexes block, and never by a corner or a unit.
std::optional<Crossing> obstacle_between(const Board& board, Hex from, Hex to) {
  // Most of a line is over clear, flat ground.
  const bool is_open_country = !board.map().has_levels() && !*board.rules()[Terrain::clear].blocks;
  const auto blocks = [&](Hex hex) {
    if (is_open_country && board.map()[hex].terrain == TypeSet(Terrain::clear)) return false;
    return board.map().contains(hex) && rises_above_line(board.battle(), hex, from, to);
  };
  for (const Crossing& crossing : line_between(from, to)) {
    if (blocks(crossing.left) && blocks(crossing.right)) return crossing;
  }
  return std::nullopt;
}

}  // namespace rollcall::test_of_arms
