#pragma once

#include <memory>

#include "rollcall/main.h"

namespace volley {

/// A game with no map: squads throw pools of dice at each other.
std::shared_ptr<const rollcall::Game> game();

}  // namespace volley
