#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/games/fistful_of_tows/model/board.h"

namespace rollcall::fistful_of_tows {

/// As `Setup::arguments_to_try`: weapons, or a sample of points on a grid of whole inches.
ArgumentsToTry arguments_for(const Board& board, const Order& so_far);
/// A stand's fire orders where it or the target has no `at`, in the words for each range and arc.
std::vector<Order> shots_by_tape(const Board& board, StandId firer);

}  // namespace rollcall::fistful_of_tows
