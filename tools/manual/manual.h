#pragma once

#include <span>
#include <string>

#include "rollcall/cli/command.h"

/// What is made from the table of commands at build time, so that it cannot fall behind them.
namespace rollcall::manual {

std::string manual_page(std::span<const cli::Command> commands, const Games& games);
std::string bash_completion(std::span<const cli::Command> commands, const Games& games);

}  // namespace rollcall::manual
