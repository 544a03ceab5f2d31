#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

namespace rollcall::test_of_arms {

/// If the unit is in an objective, its side was the last to be there.
void take_objective(Play& play, UnitId counter, Seq cause);
BySide<int> victory_points(const Board& board);
/// Whether a game with objectives has a side that began with units and has none left.
bool a_side_is_wiped_out(const Board& board);
std::optional<Item> defeat_by_wipe_out(const Board& board, Side side);

}  // namespace rollcall::test_of_arms
