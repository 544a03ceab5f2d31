#pragma once

#include <vector>

#include "rollcall/cli/command.h"

namespace rollcall::cli {

/// In the order of the help. Each is in a file of its name.
std::vector<Command> all_commands();

// Play
Command new_command();
Command play_command();
Command orders_command();
Command rules_command();
Command cost_command();

// Look
Command replay_command();
Command state_command();
Command report_command();
Command export_command();

// Settle a dispute
Command judge_command();
Command verify_command();
Command explain_command();
Command odds_command();
Command luck_command();

// Test rules
Command test_command();
Command check_command();
Command prove_command();
Command shrink_command();

// Compare rules
Command diff_command();
Command table_command();
Command compare_command();
Command sweep_command();

}  // namespace rollcall::cli
