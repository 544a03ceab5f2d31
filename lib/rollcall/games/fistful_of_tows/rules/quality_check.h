#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/games/fistful_of_tows/rules/play.h"

namespace rollcall::fistful_of_tows {

/// Makes the next quality check that is due as this phase ends; a step is the row to look on from.
NextStep make_next_quality_check(const Play& play, Step step);

}  // namespace rollcall::fistful_of_tows
