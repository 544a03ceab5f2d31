#pragma once

#include <variant>

#include "rollcall/geometry/hexes.h"
#include "rollcall/geometry/tabletop.h"

namespace rollcall::geometry {

/// Both are hexes, or both points. A hex counts as an inch.
inline Length distance_between(const Place& from, const Place& to) {
  if (const auto* hex = std::get_if<Hex>(&from)) return Length::inches(distance(*hex, std::get<Hex>(to)));
  return distance(std::get<Point>(from), std::get<Point>(to));
}

}  // namespace rollcall::geometry
