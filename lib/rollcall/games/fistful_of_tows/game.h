#pragma once

#include <memory>

#include "rollcall/engine/game.h"

namespace rollcall::fistful_of_tows {

/// A Fistful of TOWs: platoons of modern armour on an open table.
std::shared_ptr<const Game> game();

}  // namespace rollcall::fistful_of_tows
