#pragma once

#include <memory>

#include "rollcall/engine/game.h"

/// A small game with statuses, symbols and a mark of its own.
namespace musket {

rollcall::Rulebook rulebook();
std::shared_ptr<const rollcall::Game> game(rollcall::Rulebook book = rulebook());

}  // namespace musket
