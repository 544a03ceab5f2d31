#include "rollcall/games/fistful_of_tows/rules/terrain.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace rollcall::fistful_of_tows {
namespace {

constexpr Length barred{std::numeric_limits<std::int32_t>::max()};

Length cost_in(const Terrain& terrain, StandKind kind) { return terrain.move[index(kind)]->value_or(barred); }

// Rule table.area: An area has a terrain, which may make each inch of a move cost more or bar it, limit the inches that
// a line of fire may cross, raise the impact number against a target in it, and give that target a die to save each
// impact or hit. Higher ground blocks a line of fire.
Length cost_of_an_inch(const Battle& battle, StandKind kind, TerrainSet terrain) {
  Length most = terrain.none() ? Length::inches(1) : Length{};
  for_each_terrain(battle, terrain, [&](const Terrain& one) { most = std::max(most, cost_in(one, kind)); });
  return most;
}

int level_of(const Battle& battle, TerrainSet terrain) {
  int level = 0;
  for_each_terrain(battle, terrain, [&](const Terrain& one) { level = std::max(level, *one.level); });
  return level;
}

/// The levels at the two ends of a line of fire.
struct EndLevels {
  int lower = 0;
  int higher = 0;

  bool are_parted_by(int level) const { return level > lower && level >= higher; }
  bool look_over(int level) const { return lower > level; }
};

bool passes_inside(const Area& area, Point from, Point to) {
  return std::ranges::any_of(stretches_of({&area, 1}, from, to),
                             [](const Stretch& part) { return part.inside().any(); });
}

Length inches_seen_through(const Battle& battle, std::span<const Stretch> line, std::size_t terrain, EndLevels ends) {
  FineLength crossed;
  for (const Stretch& part : line) {
    if (part.inside()[terrain] && !ends.look_over(level_of(battle, part.inside()))) crossed += part.length;
  }
  return crossed.rounded_up();
}

}  // namespace

TerrainSet terrain_at(const Battle& battle, Point point) {
  TerrainSet here;
  for (const Area& area : battle.areas) {
    if (area.holds(point)) here.set(area.terrain);
  }
  return here;
}

LegCost cost_of_leg(const Battle& battle, StandKind kind, Point from, Point to) {
  if (battle.areas.empty()) return {distance(from, to)};
  LegCost leg;
  FineLength cost;
  for (const Stretch& part : stretches_of(battle.areas, from, to)) {
    // Along an edge a stand keeps to the easier side.
    const auto inch_in = [&](TerrainSet side) { return cost_of_an_inch(battle, kind, side); };
    const TerrainSet side = std::ranges::min(part.left, part.right, {},
                                             [&](TerrainSet one) { return std::pair(inch_in(one), one.count()); });
    for_each_terrain(battle, side, [&](const Terrain& one) {
      if (cost_in(one, kind) == barred) leg.barred_by = &one;
    });
    if (leg.barred_by != nullptr) return leg;
    leg.crossed |= side;
    cost += part.length.at_cost(inch_in(side));
  }
  // Even ground that costs nothing must show that the stand has moved.
  leg.cost = leg.crossed.none() ? distance(from, to) : std::max(cost.rounded_up(), Length{1});
  return leg;
}

const Terrain* barring_terrain(const Battle& battle, StandKind kind, Point point) {
  for (const Area& area : battle.areas) {
    const Terrain& terrain = battle.terrain_of(area);
    if (cost_in(terrain, kind) == barred && area.holds(point) && !area.has_on_its_edge(point)) return &terrain;
  }
  return nullptr;
}

SightLine sight_line(const Battle& battle, Point firer, Point target) {
  if (battle.areas.empty()) return {};
  const std::vector<Stretch> line = stretches_of(battle.areas, firer, target);
  TerrainSet crossed;
  for (const Stretch& part : line) crossed |= part.inside();
  if (crossed.none()) return {};
  const auto [lower, higher] =
      std::minmax({level_of(battle, terrain_at(battle, firer)), level_of(battle, terrain_at(battle, target))});
  const EndLevels ends{lower, higher};
  for (const Area& area : battle.areas) {
    const Terrain& terrain = battle.terrain_of(area);
    if (!ends.are_parted_by(terrain.level) || area.holds(firer) || area.holds(target)) continue;
    if (passes_inside(area, firer, target)) return {.blocked_by = &terrain};
  }
  SightLine sight;
  for (std::size_t number = 0; number < battle.terrains.size(); ++number) {
    const Terrain& terrain = battle.terrains[number];
    sight.limits[number] = crossed[number] && (*terrain.see || *terrain.level > 0);
    if (!crossed[number] || !*terrain.see) continue;
    const Length inches = inches_seen_through(battle, line, number, ends);
    if (inches > **terrain.see) return {.blocked_by = &terrain, .crosses = inches};
  }
  return sight;
}

int impact_modifier(const Battle& battle, TerrainSet terrain) {
  int sum = 0;
  for_each_terrain(battle, terrain, [&](const Terrain& one) { sum += *one.impact; });
  return sum;
}

Cited<std::optional<int>> save_number(const Battle& battle, TerrainSet terrain) {
  Cited<std::optional<int>> best;
  for_each_terrain(battle, terrain, [&](const Terrain& one) {
    if (*one.save && (!*best || *one.save < *best)) best = one.save;
  });
  return best;
}

int roll_saves(const Play& play, StandId firer, StandId target, TerrainSet terrain, int hits, Seq& cause) {
  const Cited<std::optional<int>> needs = save_number(play.battle, terrain);
  if (hits == 0 || !*needs) return hits;
  Ruling ruling{.rule = "table.area"_rule, .actor = firer, .subject = target};
  ruling.fact(ruling.rule, "needs"_word, **needs, needs.source);
  const Modified modified = play.modify("save"_word, ruling);
  const Die die = die_needing(play.rules, **needs - modified.plus, "saved"_word, "not saved"_word);
  const Rolled rolled = play.roll({"save"_word, firer, target, die, hits}, ruling, modified, cause);
  const int left = rolled.count("not saved"_word);
  ruling.outcome = left == 0 ? "saved"_word : "not saved"_word;
  cause = play.rule(std::move(ruling), rolled.seq());
  return left;
}

}  // namespace rollcall::fistful_of_tows
