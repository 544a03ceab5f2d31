#pragma once

#include <optional>

#include "rollcall/games/test_of_arms/rules/play.h"

/// The map: its edge, its terrain, and lines of fire across it.
namespace rollcall::test_of_arms {

Verdict judge_on_map(const Board& board, Hex hex, const Refuse& refuse);

/// None if the unit cannot enter.
const NumberOrNone& cost_of_entering(const Board& board, UnitId mover, Hex hex);
/// The columns by which an attack on a hex shifts left.
Number cover_in(const Board& board, Hex hex);

/// Where terrain blocks the line between two hexes, if it does.
std::optional<Crossing> obstacle_between(const Board& board, Hex from, Hex to);

}  // namespace rollcall::test_of_arms
