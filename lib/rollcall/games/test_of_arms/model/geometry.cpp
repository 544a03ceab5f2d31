#include "rollcall/games/test_of_arms/model/geometry.h"

#include <cstdint>

namespace rollcall::test_of_arms {
namespace {

// Stretched so that a column is 3 wide and half a hex is 1 high, a hex has its corners at (±2, 0) and (±1, ±1)
// from its centre. Stretching keeps what a line passes through, and makes every test exact.

/// In proportion to how far a hex's centre lies to one side of the line.
std::int64_t aside(Offset line, Offset hex) {
  return 3 * ((std::int64_t{line.east} * hex.south) - (std::int64_t{line.south} * hex.east));
}

/// On the same scale, how far a hex reaches to either side of its centre.
std::int64_t half_width(Offset line) {
  const std::int64_t down = std::abs(line.south);
  return down + std::max(down, std::int64_t{3} * std::abs(line.east));
}

/// In proportion to how far a step goes along the line.
std::int64_t along(Offset line, Offset stride) {
  return (std::int64_t{3} * line.east * stride.east) + (std::int64_t{line.south} * stride.south);
}

/// The two or three steps that make headway along a line, that which makes least first.
SmallVector<Offset, 3> strides_along(Offset line) {
  SmallVector<Offset, 3> strides;
  for (const Direction direction : directions) {
    const Offset stride = offset_of(direction);
    if (along(line, stride) <= 0) continue;
    const auto further = [&](Offset other) { return along(line, other) > along(line, stride); };
    strides.insert(std::ranges::find_if(strides, further), stride);
  }
  return strides;
}

}  // namespace

std::optional<Row> row_between(Hex first, Hex last) {
  const int steps = distance(first, last);
  for (const Direction direction : directions) {
    if (step(first, direction, steps) == last) return Row{first, direction, steps + 1};
  }
  return std::nullopt;
}

Hexes hexes_within(Hex centre, int radius) {
  Hexes hexes;
  for (int east = -radius; east <= radius; ++east) {
    const int reach = (2 * radius) - std::abs(east);
    for (int south = -reach; south <= reach; south += 2) hexes.push_back(centre + Offset{east, south});
  }
  return hexes;
}

Crossings line_between(Hex from, Hex to) {
  const Offset line = to - from;
  const std::int64_t width = half_width(line);
  const SmallVector<Offset, 3> strides = strides_along(line);
  Crossings crossings;
  for (Offset here; here != line;) {
    const auto next =
        std::ranges::find_if(strides, [&](Offset stride) { return std::abs(aside(line, here + stride)) < width; });
    if (next != strides.end()) {
      here = here + *next;
    } else {  // It leaves by a corner, and runs between the two hexes ahead.
      crossings.push_back({from + (here + strides[0]), from + (here + strides[1])});
      here = here + strides[0] + strides[1];
    }
    if (here != line) crossings.push_back({from + here, from + here});
  }
  return crossings;
}

}  // namespace rollcall::test_of_arms
