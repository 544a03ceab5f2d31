#include "rollcall/games/fistful_of_tows/scenario/areas.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rollcall/core/limits.h"

namespace rollcall::fistful_of_tows {
namespace {

std::optional<std::size_t> read_terrain_of(const Entry& entry, std::span<const std::string_view> known,
                                           const RuleSet& values, Battle& battle) {
  const std::size_t place = entry.choice(known, known.size());
  if (place == known.size()) return std::nullopt;
  const auto used = std::ranges::find(battle.terrains, known[place], &Terrain::name);
  if (used != battle.terrains.end()) return static_cast<std::size_t>(used - battle.terrains.begin());
  if (battle.terrains.size() == limits::terrains_on_a_table) {
    entry.complain(fmt::format("one table may have at most {} types of terrain", limits::terrains_on_a_table));
    return std::nullopt;
  }
  battle.terrains.push_back(read_terrain(values, known[place]));
  return battle.terrains.size() - 1;
}

std::optional<Area> read_polygon(const Entry& entry, std::size_t terrain) {
  std::vector<Point> corners;
  for (const Entry& item : entry.items(limits::corners_of_an_area)) {
    const Point corner = item.point(no_point);
    if (corner == no_point) return std::nullopt;
    if (corners.empty() || corner != corners.back()) corners.push_back(corner);
  }
  // People often close a polygon by giving its first corner again.
  if (corners.size() > 1 && corners.front() == corners.back()) corners.pop_back();
  if (corners.size() < 3) {
    entry.complain("an area needs at least three corners, as in points = [[0, 0], [4, 0], [2, 3]]");
    return std::nullopt;
  }
  if (const auto edges = crossing_edges(corners)) {
    const auto edge = [&](std::size_t from) {
      return fmt::format("from {} to {}", corners[from], corners[(from + 1) % corners.size()]);
    };
    entry.complain(
        fmt::format("this area crosses itself: its edge {} meets the edge {}; list the corners in order "
                    "around it",
                    edge(edges->first), edge(edges->second)));
    return std::nullopt;
  }
  return Area::polygon(terrain, std::move(corners));
}

std::optional<Area> read_circle(const Entry& area, std::size_t terrain) {
  const Point centre = area.required("at").point();
  const Entry given = area.required("radius");
  const Length radius = given.length({0, limits::table_inches}, Length::inches(1));
  if (radius > Length{}) return Area::circle(terrain, centre, radius);
  given.complain("a radius must be more than 0");
  return std::nullopt;
}

}  // namespace

void read_areas(const Entry& list, const RuleSet& values, Battle& battle) {
  if (!list) return;
  const std::vector<std::string> terrains = values.names_under("terrain");
  const std::vector<std::string_view> known(terrains.begin(), terrains.end());
  for (const Entry& entry : list.items(limits::areas)) {
    entry.allow_only({"terrain", "points", "at", "radius"});
    const auto terrain = read_terrain_of(entry.required("terrain"), known, values, battle);
    const Entry points = entry["points"];
    if (static_cast<bool>(points) == (entry["at"] || entry["radius"])) {
      entry.complain("an area needs either `points`, its corners, or `at` and `radius`");
      continue;
    }
    auto area = points ? read_polygon(points, terrain.value_or(0)) : read_circle(entry, terrain.value_or(0));
    if (area && terrain) battle.areas.push_back(*std::move(area));
  }
}

Node write_area(const Battle& battle, const Area& area) {
  Node node = Node::Table{{"terrain", battle.terrain_of(area).name}};
  if (area.is_circle()) {
    node["at"] = area.points.front();
    node["radius"] = area.radius;
  } else {
    node["points"] = Node::List(area.points.begin(), area.points.end());
  }
  return node;
}

}  // namespace rollcall::fistful_of_tows
