#pragma once

#include "rollcall/games/fistful_of_tows/rules/play.h"

namespace rollcall::fistful_of_tows {

/// Puts the active side's reserves of this turn on the table.
void bring_on_reserves(const Play& play);

}  // namespace rollcall::fistful_of_tows
