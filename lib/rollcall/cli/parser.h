#pragma once

#include <span>
#include <string>
#include <vector>

#include "rollcall/cli/command.h"

namespace rollcall::cli {

/// A command's own flags, then those that all take.
std::vector<Flag> flags_of(const Command& command);

/// Parses the words after a command's name. Throws `UsageError`.
Arguments parse_arguments(const Command& command, std::span<const std::string> words);

}  // namespace rollcall::cli
