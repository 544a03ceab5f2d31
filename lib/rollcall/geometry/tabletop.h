#pragma once

#include <array>
#include <cstdint>

#include "rollcall/core/measures.h"
#include "rollcall/core/terms.h"

/// Measuring on a table, exactly.
namespace rollcall::geometry {

constexpr std::int64_t squared_distance(Point a, Point b) {
  const std::int64_t east = b.x - a.x;
  const std::int64_t north = b.y - a.y;
  return (east * east) + (north * north);
}

/// The limit included. Nothing is near to `no_point`.
constexpr bool within(Point a, Point b, Length limit) {
  return squared_distance(a, b) <= std::int64_t{limit.hundredths} * limit.hundredths && a != no_point && b != no_point;
}

/// Rounded up to a hundredth, so it is within a limit exactly when the true distance is.
Length distance(Point a, Point b);

/// The way from one point to another, as the same pair of numbers however far apart they are. They must differ.
Point direction(Point from, Point to);

/// Clockwise from north.
inline constexpr std::array compass_directions{Point(0, 100),  Point(100, 100),   Point(100, 0),  Point(100, -100),
                                               Point(0, -100), Point(-100, -100), Point(-100, 0), Point(-100, 100)};
inline constexpr auto compass_names = names("N", "NE", "E", "SE", "S", "SW", "W", "NW");

/// The angles that whole numbers can measure without error.
enum class Angle : std::uint8_t { thirty, forty_five, sixty, ninety };
constexpr auto names_of(Angle /*tag*/) { return names("30", "45", "60", "90"); }

/// Whether `other` lies within an angle, the limit included, of the way that a stand at `at` faces, or on `at` itself.
bool in_arc(Point at, Point facing, Angle angle, Point other);

struct Rectangle {
  Point from;  ///< south-west corner
  Point to;    ///< north-east corner

  static Rectangle between(Point corner, Point opposite);
  /// Edges included.
  bool holds(Point point) const { return from.x <= point.x && point.x <= to.x && from.y <= point.y && point.y <= to.y; }
  /// If only at an edge.
  bool meets(const Rectangle& other) const {
    return from.x <= other.to.x && other.from.x <= to.x && from.y <= other.to.y && other.from.y <= to.y;
  }
  /// Whether the segment passes through the inside. Running along an edge, or touching a corner, is not that.
  bool crossed_by(Point a, Point b) const;
};

}  // namespace rollcall::geometry
