#pragma once

#include <span>

#include "rollcall/cli/command.h"

namespace rollcall::cli {

void print_overview(std::span<const Command> commands, const Games& games, Printer& out);
void print_usage(const Command& command, Printer& out);
void print_help(const Command& command, Printer& out);

}  // namespace rollcall::cli
