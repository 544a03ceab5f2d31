#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/games/fistful_of_tows/model/board.h"

namespace rollcall::fistful_of_tows {

/// As `Setup::arguments_to_try`: a sample, on a grid of whole inches.
ArgumentsToTry points_to_try(const Board& board, const Order& so_far);

}  // namespace rollcall::fistful_of_tows
