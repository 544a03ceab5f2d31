#include "rollcall/geometry/tabletop.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>

#include "rollcall/core/limits.h"

namespace rollcall::geometry {

Length distance(Point a, Point b) {
  const std::int64_t square = squared_distance(a, b);
  // The floating-point root is only a first guess; whole numbers settle the answer.
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
  while (root * root > square) --root;
  while (root * root < square) ++root;
  return {static_cast<std::int32_t>(root)};
}

Point direction(Point from, Point to) {
  const int common = std::max(1, std::gcd(to.x - from.x, to.y - from.y));
  const int east = (to.x - from.x) / common;
  const int north = (to.y - from.y) / common;
  // In whole inches where they fit, since that reads better: 3,4 rather than 0.03,0.04.
  const int unit = std::max(std::abs(east), std::abs(north)) <= limits::table_inches ? 100 : 1;
  return {east * unit, north * unit};
}

bool in_arc(Point at, Point facing, Angle angle, Point other) {
  const std::int64_t east = other.x - at.x;
  const std::int64_t north = other.y - at.y;
  const std::int64_t forward = (east * facing.x) + (north * facing.y);
  if (forward < 0) return false;
  const auto ahead = static_cast<std::uint64_t>(forward);
  const auto aside = static_cast<std::uint64_t>(std::abs((east * facing.y) - (north * facing.x)));
  switch (angle) {
    case Angle::thirty: return 3 * aside * aside <= ahead * ahead;
    case Angle::forty_five: return aside <= ahead;
    case Angle::sixty: return aside * aside <= 3 * ahead * ahead;
    case Angle::ninety: break;
  }
  return true;
}

Rectangle Rectangle::between(Point corner, Point opposite) {
  return {{std::min(corner.x, opposite.x), std::min(corner.y, opposite.y)},
          {std::max(corner.x, opposite.x), std::max(corner.y, opposite.y)}};
}

bool Rectangle::crossed_by(Point a, Point b) const {
  const Rectangle span = between(a, b);
  if (span.to.x <= from.x || span.from.x >= to.x || span.to.y <= from.y || span.from.y >= to.y) return false;
  if (from.x == to.x || from.y == to.y) return false;
  if (a == b) return true;
  // They overlap both ways, so it misses only if no two corners lie strictly on opposite sides of it.
  const auto side = [&](int x, int y) {
    return (std::int64_t{b.x - a.x} * (y - a.y)) - (std::int64_t{b.y - a.y} * (x - a.x));
  };
  const auto [least, most] =
      std::minmax({side(from.x, from.y), side(from.x, to.y), side(to.x, from.y), side(to.x, to.y)});
  return least < 0 && most > 0;
}

}  // namespace rollcall::geometry
