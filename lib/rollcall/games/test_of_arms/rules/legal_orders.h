#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/games/test_of_arms/rules/play.h"

namespace rollcall::test_of_arms {

/// As `Setup::arguments_to_try`, and complete. The likeliest to be wanted come first.
ArgumentsToTry hexes_to_try(const Board& board, const Order& so_far, const Refuse& refuse);
/// A lone neighbour in a move means the direct step. These go round to those that a cheaper way reaches.
std::vector<Order> detours_to_neighbours(const Board& board, UnitId unit);

}  // namespace rollcall::test_of_arms
