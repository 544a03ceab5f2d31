#include <exception>
#include <iostream>

#include "manual.h"
#include "rollcall/cli/commands/commands.h"
#include "rollcall/core/output_file.h"
#include "rollcall/games/games.h"

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "Usage: rollcall_manual MANUAL_PAGE BASH_COMPLETION\n";
    return 2;
  }
  try {
    const auto commands = rollcall::cli::all_commands();
    const auto games = rollcall::all_games();
    rollcall::write_file(argv[1], rollcall::manual::manual_page(commands, games));
    rollcall::write_file(argv[2], rollcall::manual::bash_completion(commands, games));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
