#pragma once

#include <optional>

#include "rollcall/games/test_of_arms/rules/play.h"

namespace rollcall::test_of_arms {

/// The hexes within `reach` of a hex that hold an enemy of this side.
Hexes enemy_hexes_near(const Board& board, Side side, Hex centre, int reach);

/// What it costs to move between one hex and those around it, going round the enemy and impassable ground.
class CostMap {
 public:
  enum class Way : std::uint8_t { from_centre, to_centre };

  /// The centre is on the map. Looks no further than the budget.
  CostMap(const Battle& battle, Profile profile, Hex centre, Way way, MovePoints budget, const Hexes& barred);

  /// None if it costs more than the budget.
  std::optional<MovePoints> operator[](Hex hex) const {
    return covers(hex) && costs_[place_of(hex)] <= budget_ ? std::optional(costs_[place_of(hex)]) : std::nullopt;
  }

 private:
  bool covers(Hex hex) const {
    return hex.column >= first_.column && hex.column <= last_.column && hex.row >= first_.row && hex.row <= last_.row;
  }
  std::size_t place_of(Hex hex) const {
    return static_cast<std::size_t>(((hex.column - first_.column) * (last_.row - first_.row + 1)) + hex.row -
                                    first_.row);
  }

  MovePoints budget_;
  Hex first_;
  Hex last_;
  SmallVector<MovePoints, 300> costs_;
};

/// The hexes entered on the cheapest path; of equals, the one whose steps come first in the order of the directions.
/// Empty if there is none within the budget.
Hexes cheapest_path(const Board& board, Side side, Profile profile, Hex from, Hex to, MovePoints budget);

}  // namespace rollcall::test_of_arms
