#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/games/test_of_arms/rules/play.h"

namespace rollcall::test_of_arms {

/// As `Setup::arguments_to_try`, and complete. The likeliest to be wanted come first.
ArgumentsToTry hexes_to_try(const Board& board, const Order& so_far);

}  // namespace rollcall::test_of_arms
