#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "rollcall/core/measures.h"
#include "rollcall/core/small_vector.h"
#include "rollcall/core/terms.h"

/// Geometry, all in whole numbers. Columns run top to bottom, and every other one sits half a hex lower.
namespace rollcall::geometry {

enum class Direction : std::uint8_t { north, north_east, south_east, south, south_west, north_west };
constexpr auto names_of(Direction /*tag*/) { return names("N", "NE", "SE", "S", "SW", "NW"); }
inline constexpr std::array directions{Direction::north, Direction::north_east, Direction::south_east,
                                       Direction::south, Direction::south_west, Direction::north_west};

using Hexes = SmallVector<Hex, 12>;

/// From one hex to another: the same wherever on the map the pair is moved to.
struct Offset {
  int east = 0;   ///< in columns
  int south = 0;  ///< in half hexes

  constexpr Offset operator*(int times) const { return {east * times, south * times}; }
  constexpr Offset operator+(Offset other) const { return {east + other.east, south + other.south}; }
  bool operator==(const Offset&) const = default;
};

constexpr Offset offset_of(Direction direction) {
  constexpr std::array<Offset, 6> offsets{{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}};
  return offsets[index(direction)];
}

/// By how many half hexes a column of this hex's map lies below its own: -1, 0 or 1.
constexpr int drop_to(int column, Hex from) {
  const int if_even_are_low = (from.column & 1) - (column & 1);
  return from.grid.odd_columns_low ? -if_even_are_low : if_even_are_low;
}

constexpr Offset operator-(Hex to, Hex from) {
  return {to.column - from.column, (2 * (to.row - from.row)) + drop_to(to.column, from)};
}

constexpr Hex operator+(Hex from, Offset offset) {
  const int column = from.column + offset.east;
  return {column, from.row + ((offset.south - drop_to(column, from)) / 2), from.grid};
}

constexpr Hex step(Hex from, Direction direction, int hexes = 1) { return from + (offset_of(direction) * hexes); }

inline int distance(Hex a, Hex b) {
  const Offset apart = b - a;
  const int across = std::abs(apart.east);
  return across + (std::max(0, std::abs(apart.south) - across) / 2);
}

/// Hexes in a row along one of the six directions.
struct Row {
  Hex first;
  Direction direction{};
  int length = 0;

  Hex operator[](int place) const { return step(first, direction, place); }
  bool contains(Hex hex) const {
    if (std::abs(hex.column - first.column) >= length) return false;
    const int place = distance(first, hex);
    return place < length && (*this)[place] == hex;
  }
};

/// The row with these ends, if they lie along one of the six directions.
std::optional<Row> row_between(Hex first, Hex last);

/// The hexes no further than `radius` from a centre, column by column.
Hexes hexes_within(Hex centre, int radius);

/// Where a line passes: through a hex, which is then both of these, or along the side between two.
struct Crossing {
  Hex left;
  Hex right;
};
using Crossings = SmallVector<Crossing, 32>;

/// What the line from centre to centre passes strictly between its ends. A corner that it only touches is left out.
Crossings line_between(Hex from, Hex to);

}  // namespace rollcall::geometry
