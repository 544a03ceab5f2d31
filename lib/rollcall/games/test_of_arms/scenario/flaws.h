#pragma once

#include <vector>

#include "rollcall/engine/game.h"
#include "rollcall/games/test_of_arms/model/board.h"

namespace rollcall::test_of_arms {

/// All that a player who came upon this position would object to.
std::vector<Flaw> flaws_on(const Board& board, const Rulebook& book);

}  // namespace rollcall::test_of_arms
