#include "rollcall/lua/rules/ground.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "rollcall/core/limits.h"
#include "rollcall/geometry/hexes.h"

namespace rollcall::lua_rules {
namespace {

constexpr int inch = Length::inches(1).hundredths;
constexpr double radians_in_a_degree = std::numbers::pi / 180;

/// Beyond any board, and well within a cell.
Point bounded_point(double east, double north) {
  constexpr double furthest = (limits::table_inches + 20) * inch;
  return {static_cast<int>(std::lround(std::clamp(east, -furthest, furthest))),
          static_cast<int>(std::lround(std::clamp(north, -furthest, furthest)))};
}

/// Half an inch, or as many halves as keep a square of this side to about 17 points across.
int grid_for(int side) {
  constexpr int steps_across = 16;
  return std::max(1, (side + (steps_across * inch / 2) - 1) / (steps_across * inch / 2)) * inch / 2;
}

}  // namespace

std::span<const std::string_view> direction_names(ValueType place_type) {
  static constexpr auto hex_names = names_of(geometry::Direction{});
  return place_type == ValueType::hex ? std::span<const std::string_view>(hex_names) : geometry::compass_names;
}

Ground::Ground(const Scene& scene) {
  if (const auto* map = std::get_if<Scene::HexMap>(&scene.board)) {
    first_ = map->first;
    last_ = {map->first.column + map->columns - 1, map->first.row + map->rows - 1, map->first.grid};
    for (const auto& [hex, terrain] : map->terrain) hex_terrain_.emplace(hex, terrain);
  } else if (const auto* table = std::get_if<Scene::Tabletop>(&scene.board)) {
    table_ = {{}, {table->width.hundredths, table->depth.hundredths}};
    for (const Scene::Tabletop::Area& area : table->areas) {
      areas_.push_back({area.terrain, area.points.size() == 1
                                          ? geometry::Area::circle(0, area.points.front(), area.radius)
                                          : geometry::Area::polygon(0, area.points)});
    }
    for (const auto& [from, to] : table->cover)
      areas_.push_back({"cover", geometry::Area::polygon(0, {from, {to.x, from.y}, to, {from.x, to.y}})});
  }
}

bool Ground::contains(const Place& place) const {
  if (const auto* point = std::get_if<Point>(&place)) return table_ && table_->holds(*point);
  const Hex hex = std::get<Hex>(place);
  return first_ && hex.column >= first_->column && hex.column <= last_.column && hex.row >= first_->row &&
         hex.row <= last_.row;
}

std::vector<std::string_view> Ground::terrain_at(const Place& place) const {
  std::vector<std::string_view> found;
  if (const auto* hex = std::get_if<Hex>(&place)) {
    for (auto [patch, end] = hex_terrain_.equal_range(*hex); patch != end; ++patch) found.emplace_back(patch->second);
  } else {
    for (const auto& [terrain, shape] : areas_) {
      if (shape.holds(std::get<Point>(place))) found.emplace_back(terrain);
    }
  }
  if (found.empty()) found.emplace_back("clear");
  return found;
}

bool Ground::is(Hex hex, std::string_view terrain) const { return std::ranges::count(terrain_at(hex), terrain) > 0; }

bool Ground::has_between(const Place& from, const Place& to, std::string_view terrain) const {
  if (const auto* hex = std::get_if<Hex>(&from)) {
    return contains(from) && contains(to) &&
           std::ranges::any_of(geometry::line_between(*hex, std::get<Hex>(to)),
                               [&](geometry::Crossing at) { return is(at.left, terrain) && is(at.right, terrain); });
  }
  const Point start = std::get<Point>(from);
  const Point end = std::get<Point>(to);
  return std::ranges::any_of(areas_, [&](const NamedArea& area) {
    return area.terrain == terrain && !area.shape.holds(start) && !area.shape.holds(end) &&
           area.shape.meets(start, end);
  });
}

std::vector<Place> Ground::places_near(const std::optional<Place>& centre, std::optional<Length> reach,
                                       std::optional<Length>& grid) const {
  std::vector<Place> places;
  const auto add = [&](const Place& place) {
    if (contains(place) && (!centre || !reach || distance_between(*centre, place) <= *reach)) places.push_back(place);
  };
  if (first_) {
    const Hex middle = centre ? std::get<Hex>(*centre) : *first_;
    const int radius = centre && reach ? std::min(reach->hundredths / inch, limits::map_hexes) : limits::map_hexes;
    for (int column = std::max<int>(first_->column, middle.column - radius);
         column <= std::min<int>(last_.column, middle.column + radius); ++column) {
      for (int row = std::max<int>(first_->row, middle.row - radius);
           row <= std::min<int>(last_.row, middle.row + radius); ++row)
        add(Hex(column, row, first_->grid));
    }
  } else if (table_) {
    const Point middle = centre ? std::get<Point>(*centre) : Point();
    const int side = std::max(table_->to.x, table_->to.y);
    const int radius = centre && reach ? std::clamp(reach->hundredths, 0, side) : side;
    const int step = grid_for(std::min(2 * radius, side));
    grid = Length{step};
    for (int east = -(radius / step) * step; east <= radius; east += step) {
      for (int north = -(radius / step) * step; north <= radius; north += step)
        add(bounded_point(middle.x + east, middle.y + north));
    }
  }
  return places;
}

std::optional<int> bearing_of(const Place& from, const Place& to) {
  if (from == to) return std::nullopt;
  double radians = 0;
  if (const auto* hex = std::get_if<Hex>(&from)) {
    const geometry::Offset apart = geometry::operator-(std::get<Hex>(to), *hex);
    radians = std::atan2(apart.east * std::numbers::sqrt3, -apart.south);
  } else {
    radians =
        std::atan2(std::get<Point>(to).x - std::get<Point>(from).x, std::get<Point>(to).y - std::get<Point>(from).y);
  }
  return within_a_circle(static_cast<int>(std::lround(radians / radians_in_a_degree)));
}

Place place_along(const Place& from, int degrees, Length far) {
  const int bearing = within_a_circle(degrees);
  if (const auto* hex = std::get_if<Hex>(&from)) {
    constexpr int side = 60;
    const auto direction =
        geometry::directions.at(static_cast<std::size_t>((bearing + (side / 2)) % degrees_in_a_circle / side));
    return geometry::step(*hex, direction, std::clamp(far.hundredths / inch, -limits::map_hexes, limits::map_hexes));
  }
  // Libraries differ in a sine's last digit, which must not decide how a half is rounded.
  const auto share = [&](double part) { return far.hundredths * (std::round(part * 1e9) / 1e9); };
  const Point start = std::get<Point>(from);
  return bounded_point(start.x + share(std::sin(bearing * radians_in_a_degree)),
                       start.y + share(std::cos(bearing * radians_in_a_degree)));
}

Place place_toward(const Place& from, const Place& to, Length far) {
  const std::optional<int> bearing = bearing_of(from, to);
  if (!bearing) return from;
  if (std::holds_alternative<Hex>(from)) return place_along(from, *bearing, far);
  const Point start = std::get<Point>(from);
  const Point end = std::get<Point>(to);
  const double share = far.hundredths / std::sqrt(static_cast<double>(geometry::squared_distance(start, end)));
  // Cut toward the start, so that it is never further than was asked.
  return bounded_point(start.x + std::trunc((end.x - start.x) * share),
                       start.y + std::trunc((end.y - start.y) * share));
}

}  // namespace rollcall::lua_rules
