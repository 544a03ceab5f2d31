#pragma once

#include <string>

#include "rollcall/engine/game.h"
#include "rollcall/games/fistful_of_tows/model/battle.h"

namespace rollcall::fistful_of_tows {

/// A line of the account of the battle. Rulings carry the story, so other events have none.
std::string account_of(const Battle& battle, const Vocabulary& vocabulary, const Telling& telling);

}  // namespace rollcall::fistful_of_tows
