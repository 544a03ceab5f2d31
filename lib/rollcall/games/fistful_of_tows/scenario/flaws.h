#pragma once

#include <vector>

#include "rollcall/engine/game.h"
#include "rollcall/games/fistful_of_tows/model/board.h"

namespace rollcall::fistful_of_tows {

/// The rules measure from a point, but a model needs room: so much between the points of two stands.
inline constexpr Length room_for_a_stand{50};
inline constexpr Length smallest_table = Length::inches(8);

/// All that a player who came upon this position, or had to set it up, would object to.
std::vector<Flaw> flaws_on(const Board& board);

}  // namespace rollcall::fistful_of_tows
