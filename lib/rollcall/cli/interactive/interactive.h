#pragma once

#include <vector>

#include "rollcall/cli/session_output.h"

namespace rollcall::cli {

/// Plays the written lines, then takes more at a prompt until the game is over or the player leaves.
Exit play_at_prompt(const Context& context, GameSession& session, SessionOutput& output, std::vector<Line> written);

}  // namespace rollcall::cli
