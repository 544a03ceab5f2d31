#pragma once

#include "rollcall/games/fistful_of_tows/rules/shot.h"

namespace rollcall::fistful_of_tows {

/// Rolls for a shot at a stand without armour.
void fire_at_soft(const Play& play, const Shot& shot);

}  // namespace rollcall::fistful_of_tows
