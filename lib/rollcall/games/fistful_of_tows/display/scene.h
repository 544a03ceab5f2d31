#pragma once

#include "rollcall/engine/scene.h"
#include "rollcall/games/fistful_of_tows/model/board.h"
#include "rollcall/log/event.h"

namespace rollcall::fistful_of_tows {

Scene scene_of(const Board& board);
std::optional<SceneUpdate> scene_update_of(const Board& board, const Change& change);

}  // namespace rollcall::fistful_of_tows
