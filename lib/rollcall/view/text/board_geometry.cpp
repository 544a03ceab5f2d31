#include "rollcall/view/text/board_geometry.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <tuple>

namespace rollcall {
namespace {

std::optional<HexPair> pair_of(const Scene::HexMap& map, Hex one, Hex other) {
  const auto from = offset_of(map, one);
  const auto to = offset_of(map, other);
  if (!from || !to) return std::nullopt;
  const int across = std::abs(from->columns - to->columns);
  const int down = std::abs(from->half_rows - to->half_rows);
  if (across > 1 || across + down != 2) return std::nullopt;
  return HexPair(std::min(one, other), std::max(one, other));
}

}  // namespace

std::optional<HexOffset> offset_of(const Scene::HexMap& map, Hex hex) {
  const int columns = hex.column - map.first.column;
  const int rows = hex.row - map.first.row;
  if (columns < 0 || rows < 0 || columns >= map.columns || rows >= map.rows) return std::nullopt;
  const bool staggered = map.columns > 1 && hex_from_first(map, columns, rows).is_low();
  return HexOffset{columns, (2 * rows) + (staggered ? 1 : 0)};
}

Hex hex_from_first(const Scene::HexMap& map, int columns, int rows) {
  return {map.first.column + columns, map.first.row + rows, map.first.grid};
}

std::vector<Hex> hexes_of(const Scene::HexMap& map) {
  std::vector<Hex> hexes;
  for (int column = 0; column < map.columns; ++column) {
    for (int row = 0; row < map.rows; ++row) hexes.push_back(hex_from_first(map, column, row));
  }
  return hexes;
}

std::map<Hex, std::set<std::string_view>> terrain_by_hex(const Scene::HexMap& map) {
  std::map<Hex, std::set<std::string_view>> terrain;
  for (const auto& [hex, name] : map.terrain) {
    if (offset_of(map, hex)) terrain[hex].insert(name);
  }
  return terrain;
}

std::map<HexPair, std::set<std::string_view>> features_by_hexside(const Scene::HexMap& map) {
  std::map<HexPair, std::set<std::string_view>> features;
  for (const auto& [one, other, name] : map.hexsides) {
    if (const auto pair = pair_of(map, one, other)) features[*pair].insert(name);
  }
  return features;
}

std::set<HexPair> road_steps(const Scene::HexMap& map) {
  std::set<HexPair> steps;
  for (const std::vector<Hex>& road : map.roads) {
    for (std::size_t step = 1; step < road.size(); ++step) {
      if (const auto pair = pair_of(map, road[step - 1], road[step])) steps.insert(*pair);
    }
  }
  return steps;
}

std::map<Hex, int> levels_by_hex(const Scene::HexMap& map) {
  std::map<Hex, int> levels;
  for (const auto& [hex, level] : map.heights) {
    if (level != 0 && offset_of(map, hex)) levels[hex] = level;
  }
  return levels;
}

bool has_lines(const Scene::HexMap& map) {
  return !road_steps(map).empty() || !features_by_hexside(map).empty() || !levels_by_hex(map).empty();
}

bool is_circle(const Scene::Tabletop::Area& area) { return area.points.size() == 1; }

bool covers(const Scene::Tabletop::Area& area, Point point) {
  if (is_circle(area)) {
    const std::int64_t east = point.x - area.points.front().x;
    const std::int64_t north = point.y - area.points.front().y;
    const std::int64_t radius = area.radius.hundredths;
    return (east * east) + (north * north) <= radius * radius;
  }
  // Inside, if a ray toward the east crosses an odd number of edges.
  bool inside = false;
  for (std::size_t corner = 0; corner < area.points.size(); ++corner) {
    Point low = area.points[corner];
    Point high = area.points[(corner + 1) % area.points.size()];
    if (low.y > high.y) std::swap(low, high);
    if (point.y < low.y || point.y >= high.y) continue;
    if (std::int64_t{point.x - low.x} * (high.y - low.y) < std::int64_t{high.x - low.x} * (point.y - low.y))
      inside = !inside;
  }
  return inside;
}

Scene::Tabletop::Cover bounds_of(const Scene::Tabletop::Area& area, const Scene::Tabletop& table) {
  const int reach = is_circle(area) ? area.radius.hundredths : 0;
  const auto on_table = [&](int east, int north) {
    return Point(std::clamp(east, 0, table.width.hundredths), std::clamp(north, 0, table.depth.hundredths));
  };
  const auto [west, east] = std::ranges::minmax(area.points, {}, &Point::x);
  const auto [south, north] = std::ranges::minmax(area.points, {}, &Point::y);
  return {on_table(west.x - reach, south.y - reach), on_table(east.x + reach, north.y + reach)};
}

std::vector<const Scene::Tabletop::Area*> areas_from_the_ground_up(const Scene::Tabletop& table) {
  std::vector<const Scene::Tabletop::Area*> areas;
  for (const Scene::Tabletop::Area& area : table.areas) {
    if (!area.points.empty()) areas.push_back(&area);
  }
  std::ranges::stable_sort(areas, {}, [&](const Scene::Tabletop::Area* area) {
    const auto [from, to] = bounds_of(*area, table);
    return std::tuple(area->level == 0, area->level, -(to.x - from.x) * (to.y - from.y));
  });
  return areas;
}

}  // namespace rollcall
