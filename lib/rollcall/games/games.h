#pragma once

#include "rollcall/engine/game.h"

namespace rollcall {

/// The games that come with rollcall.
Games all_games();

}  // namespace rollcall
