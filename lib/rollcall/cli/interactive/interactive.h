#pragma once

#include "rollcall/cli/game_file.h"
#include "rollcall/cli/inputs.h"

namespace rollcall::cli {

/// Plays a scenario's own orders, then takes more at a prompt, for one side against a bot or for both.
/// `so_far` is the log to go on from, or null.
Exit play_at_prompt(const Context& context, const Scenario& scenario, LogReader* so_far, GameFile file);

}  // namespace rollcall::cli
