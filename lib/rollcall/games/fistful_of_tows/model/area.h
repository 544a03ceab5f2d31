#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/games/fistful_of_tows/model/geometry.h"
#include "rollcall/games/fistful_of_tows/model/stand_type.h"

/// Woods, towns, hills and an owner's own terrain.
namespace rollcall::fistful_of_tows {

struct Terrain {
  std::string name;
  std::array<Cited<std::optional<Length>>, 3> move;  ///< What an inch costs, by `StandKind`; none if it is barred.
  Cited<std::optional<Length>> see;                  ///< None if a line may cross any length of it.
  Cited<int> impact;
  Cited<std::optional<int>> save;
  Cited<int> level;
};

/// The terrain must be among `values.names_under("terrain")`.
Terrain read_terrain(const RuleSet& values, std::string_view name);

/// A simple polygon, or a circle about its one point.
struct Area {
  std::size_t terrain = 0;  ///< among the battle's
  std::vector<Point> points;
  Length radius;
  Rectangle box;  ///< around it

  static Area polygon(std::size_t terrain, std::vector<Point> corners);
  static Area circle(std::size_t terrain, Point centre, Length radius);

  bool is_circle() const { return points.size() == 1; }
  /// Its edge included.
  bool holds(Point point) const;
  bool has_on_its_edge(Point point) const;
};

/// Twice the area of the triangle: above zero if `point` is left of the way from `from` to `to`, below if right.
constexpr std::int64_t side_of(Point from, Point to, Point point) {
  return (std::int64_t{to.x - from.x} * (point.y - from.y)) - (std::int64_t{to.y - from.y} * (point.x - from.x));
}

/// Two edges of a polygon, each by its first corner.
struct EdgePair {
  std::size_t first = 0;
  std::size_t second = 0;
};
/// The first two edges that meet other than at the corner between them. No corner may repeat the one before it.
std::optional<EdgePair> crossing_edges(const std::vector<Point>& corners);

}  // namespace rollcall::fistful_of_tows
