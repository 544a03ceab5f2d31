#pragma once

#include <string>

#include "rollcall/engine/game.h"
#include "rollcall/games/fistful_of_tows/rules/board.h"

/// What a player sees of a game. `Setup` says what each of these must do.
namespace rollcall::fistful_of_tows {

std::string tell(const Battle& battle, const Vocabulary& vocabulary, const Telling& telling);
Scene scene(const Board& board);
SceneUpdate scene_update(const Board& board, const Change& change);

}  // namespace rollcall::fistful_of_tows
