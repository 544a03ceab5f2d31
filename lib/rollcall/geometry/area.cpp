#include "rollcall/geometry/area.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace rollcall::geometry {
namespace {

bool lies_on(Point from, Point to, Point point) {
  return side_of(from, to, point) == 0 && Rectangle::between(from, to).holds(point);
}

/// Whether `a` and `b` are on opposite sides of a line.
bool lie_across(Point from, Point to, Point a, Point b) {
  const auto [least, most] = std::minmax({side_of(from, to, a), side_of(from, to, b)});
  return least < 0 && most > 0;
}

}  // namespace

Area Area::polygon(std::size_t terrain, std::vector<Point> corners) {
  const auto [west, east] = std::ranges::minmax(corners, {}, &Point::x);
  const auto [south, north] = std::ranges::minmax(corners, {}, &Point::y);
  return {terrain, std::move(corners), {}, {{west.x, south.y}, {east.x, north.y}}};
}

Area Area::circle(std::size_t terrain, Point centre, Length radius) {
  const auto corner = [&](int step) {
    constexpr int furthest = std::numeric_limits<std::int16_t>::max();
    return Point(std::clamp(centre.x + step, -furthest, furthest), std::clamp(centre.y + step, -furthest, furthest));
  };
  return {terrain, {centre}, radius, {corner(-radius.hundredths), corner(radius.hundredths)}};
}

bool Area::holds(Point point) const {
  if (!box.holds(point)) return false;
  if (is_circle()) return within(points.front(), point, radius);
  // From inside, a line due east meets the edge an odd number of times.
  bool inside = false;
  Point from = points.back();
  for (const Point to : points) {
    if (lies_on(from, to, point)) return true;
    if ((from.y > point.y) != (to.y > point.y) && (side_of(from, to, point) > 0) == (to.y > from.y)) inside = !inside;
    from = to;
  }
  return inside;
}

bool Area::has_on_its_edge(Point point) const {
  if (is_circle())
    return squared_distance(points.front(), point) == std::int64_t{radius.hundredths} * radius.hundredths;
  Point from = points.back();
  return std::ranges::any_of(points, [&](Point to) { return lies_on(std::exchange(from, to), to, point); });
}

bool Area::meets(Point from, Point to) const {
  if (holds(from) || holds(to)) return true;
  if (is_circle()) {
    const Point centre = points.front();
    const std::int64_t whole = squared_distance(from, to);
    const bool is_abreast = std::abs(squared_distance(from, centre) - squared_distance(to, centre)) < whole;
    __extension__ using Wide = __int128;
    const Wide aside = side_of(from, to, centre);
    return is_abreast && aside * aside <= Wide{whole} * radius.hundredths * radius.hundredths;
  }
  Point last = points.back();
  return std::ranges::any_of(points, [&](Point corner) {
    const Point before = std::exchange(last, corner);
    return lies_on(from, to, corner) || (lie_across(from, to, before, corner) && lie_across(before, corner, from, to));
  });
}

std::optional<EdgePair> crossing_edges(const std::vector<Point>& corners) {
  const std::size_t count = corners.size();
  const auto after = [&](std::size_t corner) { return (corner + 1) % count; };
  // Whether a corner is on an edge that neither begins nor ends with it.
  const auto touches = [&](std::size_t corner, std::size_t edge) {
    return corner != edge && corner != after(edge) && lies_on(corners[edge], corners[after(edge)], corners[corner]);
  };
  const auto straddles = [&](std::size_t edge, std::size_t line) {
    return lie_across(corners[line], corners[after(line)], corners[edge], corners[after(edge)]);
  };
  for (std::size_t first = 0; first < count; ++first) {
    for (std::size_t second = first + 1; second < count; ++second) {
      if (touches(first, second) || touches(second, first) || (straddles(first, second) && straddles(second, first)))
        return EdgePair{first, second};
    }
  }
  return std::nullopt;
}

}  // namespace rollcall::geometry
