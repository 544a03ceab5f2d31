#pragma once

#include "rollcall/engine/scene.h"
#include "rollcall/games/test_of_arms/model/board.h"

namespace rollcall::test_of_arms {

Scene scene_of(const Board& board);

}  // namespace rollcall::test_of_arms
