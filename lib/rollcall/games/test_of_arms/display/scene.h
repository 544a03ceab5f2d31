#pragma once

#include <optional>

#include "rollcall/engine/scene.h"
#include "rollcall/games/test_of_arms/model/board.h"
#include "rollcall/log/event.h"

namespace rollcall::test_of_arms {

Scene scene_of(const Board& board);
std::optional<SceneUpdate> scene_update_of(const Board& board, const Change& change);

}  // namespace rollcall::test_of_arms
