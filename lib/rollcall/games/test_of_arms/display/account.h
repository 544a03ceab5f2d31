#pragma once

#include <string>

#include "rollcall/engine/game.h"
#include "rollcall/games/test_of_arms/model/board.h"

namespace rollcall::test_of_arms {

/// A line of the account of the battle. Rulings carry the story, so other events have none.
std::string account_of(const Battle& battle, const Telling& telling, const Setup& setup);

}  // namespace rollcall::test_of_arms
