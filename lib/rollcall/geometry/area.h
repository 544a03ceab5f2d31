#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "rollcall/geometry/tabletop.h"

namespace rollcall::geometry {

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
  /// Whether it holds any point of the segment.
  bool meets(Point from, Point to) const;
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

}  // namespace rollcall::geometry
