#include "rollcall/cli/commands/commands.h"

namespace rollcall::cli {

std::vector<Command> all_commands() {
  // clang-format off
  return {
      // Play
      new_command(),
      play_command(),
      orders_command(),
      rules_command(),
      cost_command(),
      // Look
      replay_command(),
      state_command(),
      report_command(),
      export_command(),
      // Settle a dispute
      judge_command(),
      verify_command(),
      explain_command(),
      odds_command(),
      luck_command(),
      // Test rules
      test_command(),
      check_command(), prove_command(), shrink_command(),
      // Compare rules
      diff_command(), table_command(), compare_command(),
      sweep_command(),
  };
  // clang-format on
}

}  // namespace rollcall::cli
