#include "rollcall/geometry/hexes.h"

#include <cstdint>
#include <utility>

namespace rollcall::geometry {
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

/// The three steps that make most headway along a line, that which makes least first.
std::array<Offset, 3> strides_along(Offset line) {
  // Each of these, or its opposite, leads forward.
  std::array strides{offset_of(Direction::north), offset_of(Direction::north_east), offset_of(Direction::south_east)};
  for (Offset& stride : strides) stride = along(line, stride) < 0 ? stride * -1 : stride;
  const auto put_in_order = [&](Offset& first, Offset& second) {
    if (along(line, first) > along(line, second)) std::swap(first, second);
  };
  put_in_order(strides[0], strides[1]);
  put_in_order(strides[1], strides[2]);
  put_in_order(strides[0], strides[1]);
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
  const std::array strides = strides_along(line);
  const auto& [least, second, most] = strides;
  // Along a hexside, one of them goes straight across and so is never taken.
  const bool has_three = along(line, least) > 0;
  Crossings crossings;
  for (Offset here; here != line;) {
    const auto stays_on = [&, off = aside(line, here)](Offset stride) {
      return std::abs(off + aside(line, stride)) < width;
    };
    if (has_three && stays_on(least)) {
      here = here + least;
    } else if (stays_on(second)) {
      here = here + second;
    } else if (stays_on(most)) {
      here = here + most;
    } else {  // It leaves by a corner, and runs between the two hexes ahead.
      crossings.push_back({from + (here + second), from + (here + most)});
      here = here + second + most;
    }
    if (const Hex hex = from + here; here != line) crossings.push_back({hex, hex});
  }
  return crossings;
}

}  // namespace rollcall::geometry
