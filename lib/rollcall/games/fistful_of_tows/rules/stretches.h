#pragma once

#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/games/fistful_of_tows/model/area.h"

/// How much of a straight line lies in which terrain. It is all whole numbers, so every machine agrees.
namespace rollcall::fistful_of_tows {

using TerrainSet = std::bitset<limits::terrains_on_a_table>;

/// A length in parts of a hundredth of an inch so small that sums of them round as the true lengths would.
class FineLength {
 public:
  static constexpr int fraction_bits = 32;
  __extension__ using Parts = __int128;

  FineLength() = default;
  explicit FineLength(Parts parts) : parts_(parts) {}

  FineLength& operator+=(FineLength other) { return parts_ += other.parts_, *this; }
  /// What it costs, given the cost of an inch.
  FineLength at_cost(Length inch) const { return FineLength(parts_ * inch.hundredths / Length::inches(1).hundredths); }
  /// To a hundredth. An excess of under a ten-millionth of an inch is the error of measuring, and is dropped.
  Length rounded_up() const;

 private:
  Parts parts_ = 0;
};

/// A part of a line along which the terrain does not change. The two sides differ only where it follows an edge.
struct Stretch {
  FineLength length;
  TerrainSet left;
  TerrainSet right;

  TerrainSet inside() const { return left & right; }
};

/// The same from either end. None if the line passes no area.
std::vector<Stretch> stretches_of(std::span<const Area> areas, Point from, Point to);

}  // namespace rollcall::fistful_of_tows
