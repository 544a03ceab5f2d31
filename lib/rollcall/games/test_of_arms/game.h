#pragma once

#include <memory>

#include "rollcall/engine/game.h"

namespace rollcall::test_of_arms {

/// Test of Arms (GDW, 1988), with and without Brian R. Train's revisions.
std::shared_ptr<const Game> game();

}  // namespace rollcall::test_of_arms
