#pragma once

#include "rollcall/cli/inputs.h"

namespace rollcall::cli {

/// Plays a scenario's own orders, then takes more at a prompt, for one side against a bot or for both.
/// `so_far` is the log to go on from, or null; `source` is the name of that or of the scenario.
Exit play_at_prompt(const Context& context, const Scenario& scenario, LogReader* so_far, const std::string& source);

}  // namespace rollcall::cli
