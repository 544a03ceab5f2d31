#pragma once

#include <algorithm>

#include "rollcall/dice/choices.h"
#include "rollcall/games/fistful_of_tows/model/geometry.h"

/// Picking points of the table, for bots and for generated scenarios.
namespace rollcall::fistful_of_tows {

/// The point of an area that is nearest to these coordinates.
inline Point nearest_point_in(const Rectangle& area, int x, int y) {
  return {std::clamp<int>(x, area.from.x, area.to.x), std::clamp<int>(y, area.from.y, area.to.y)};
}

/// Of the steps from one point to each of two others.
inline std::int64_t dot_product(Point from, Point one, Point another) {
  return (std::int64_t{one.x - from.x} * (another.x - from.x)) + (std::int64_t{one.y - from.y} * (another.y - from.y));
}

/// The point as far along a line as a length allows; its end, if that is within reach.
Point point_toward(Point from, Point to, Length length);
/// A point at exactly this distance where whole numbers allow one, or a hair to either side of it.
/// It may be off the table.
Point point_at_distance(Point centre, Length length, Choices& choices);

}  // namespace rollcall::fistful_of_tows
