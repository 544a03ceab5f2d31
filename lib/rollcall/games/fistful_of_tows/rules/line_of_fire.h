#pragma once

#include "rollcall/games/fistful_of_tows/model/battle.h"

/// Cover: what it blocks, and whom it protects.
namespace rollcall::fistful_of_tows {

/// The first area of cover that blocks a line of fire, or null.
const Rectangle* blocking_cover(const Battle& battle, Point firer, Point target);
bool in_cover(const Battle& battle, Point point);

}  // namespace rollcall::fistful_of_tows
