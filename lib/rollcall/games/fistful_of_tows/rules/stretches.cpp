#include "rollcall/games/fistful_of_tows/rules/stretches.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace rollcall::fistful_of_tows {
namespace {

using Wide = FineLength::Parts;

/// A share of the way along a line is counted in these.
constexpr int share_bits = 50;
constexpr Wide whole_line = Wide{1} << share_bits;

/// The square root in the parts of a `FineLength`, rounded down. The square is below 2^62.
Wide fine_root(Wide square) {
  const Wide scaled = square << (2 * FineLength::fraction_bits);
  // The floating-point root is only a first guess; whole numbers settle the answer.
  auto root = static_cast<Wide>(std::sqrt(static_cast<double>(scaled)));
  root = (root + (scaled / root)) / 2;
  while (root * root > scaled) --root;
  return root;
}

/// Where a line, moved a hair to one side, enters or leaves an area.
struct Crossing {
  Wide share = 0;
  std::size_t terrain = 0;
  bool on_the_left = false;
  bool enters = false;
};

void add_circle(const Area& area, Point from, Point to, std::vector<Crossing>& crossings) {
  const Point centre = area.points.front();
  const Wide square = squared_distance(from, to);
  const Wide aside = side_of(from, to, centre);
  const Wide half_chord = (square * area.radius.hundredths * area.radius.hundredths) - (aside * aside);
  if (half_chord <= 0) return;
  const Wide ahead = (Wide{centre.x - from.x} * (to.x - from.x)) + (Wide{centre.y - from.y} * (to.y - from.y));
  const Wide reach = fine_root(half_chord) << (share_bits - FineLength::fraction_bits);
  for (const bool on_the_left : {true, false}) {
    crossings.push_back({((ahead * whole_line) - reach) / square, area.terrain, on_the_left, true});
    crossings.push_back({((ahead * whole_line) + reach) / square, area.terrain, on_the_left, false});
  }
}

void add_polygon(const Area& area, Point from, Point to, bool on_the_left, std::vector<Crossing>& crossings) {
  const auto is_left = [&](Point corner) { return side_of(from, to, corner) >= (on_the_left ? 1 : 0); };
  SmallVector<Wide, 8> shares;
  Point last = area.points.back();
  for (const Point corner : area.points) {
    if (is_left(last) != is_left(corner)) {
      const Wide before = side_of(last, corner, from);
      shares.push_back(before * whole_line / (before - side_of(last, corner, to)));
    }
    last = corner;
  }
  std::ranges::sort(shares);
  for (std::size_t count = 0; count < shares.size(); ++count)
    crossings.push_back({shares[count], area.terrain, on_the_left, count % 2 == 0});
}

std::vector<Crossing> crossings_of(std::span<const Area> areas, Point from, Point to) {
  const Rectangle span = Rectangle::between(from, to);
  std::vector<Crossing> crossings;
  for (const Area& area : areas) {
    if (!area.box.meets(span)) continue;
    if (area.is_circle()) {
      add_circle(area, from, to, crossings);
    } else {
      for (const bool on_the_left : {true, false}) add_polygon(area, from, to, on_the_left, crossings);
    }
  }
  std::ranges::sort(crossings, {}, &Crossing::share);
  return crossings;
}

}  // namespace

Length FineLength::rounded_up() const {
  constexpr Wide hundredth = Wide{1} << fraction_bits;
  constexpr Wide error = hundredth / 100'000;
  return {static_cast<std::int32_t>((parts_ - error + hundredth - 1) / hundredth)};
}

std::vector<Stretch> stretches_of(std::span<const Area> areas, Point from, Point to) {
  if (to < from) std::swap(from, to);
  const std::vector<Crossing> crossings = from != to ? crossings_of(areas, from, to) : std::vector<Crossing>();
  if (crossings.empty()) return {};
  const Wide length = fine_root(squared_distance(from, to));
  std::vector<Stretch> stretches;
  Stretch now;
  Wide reached = 0;
  const auto go_to = [&](Wide share) {
    if (share <= reached) return;
    now.length = FineLength((length * (share - reached)) >> share_bits);
    reached = share;
    stretches.push_back(now);
  };
  // Areas of one terrain may overlap, so these count how many the line is in.
  std::array<int, limits::terrains_on_a_table> left{};
  std::array<int, limits::terrains_on_a_table> right{};
  for (const Crossing& crossing : crossings) {
    go_to(std::min(crossing.share, whole_line));
    int& depth = (crossing.on_the_left ? left : right).at(crossing.terrain);
    depth += crossing.enters ? 1 : -1;
    (crossing.on_the_left ? now.left : now.right).set(crossing.terrain, depth > 0);
  }
  go_to(whole_line);
  return stretches;
}

}  // namespace rollcall::fistful_of_tows
