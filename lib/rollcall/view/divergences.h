#pragma once

#include <array>
#include <string>

#include "rollcall/study/what_if.h"
#include "rollcall/view/printer.h"

/// What `diff` says of two games.
namespace rollcall {

/// Two games as a report names them.
struct TwoGames {
  std::array<std::string, 2> names;
  std::array<const Log*, 2> logs;
};

/// `causes` are those of the first divergences, where they are known.
void print_log_diff(const TwoGames& games, const LogDiff& diff, std::span<const Causes> causes, Printer& out);
Node log_diff_data(const TwoGames& games, const LogDiff& diff, std::span<const Causes> causes);

void print_what_if(const TwoGames& games, const WhatIf& what_if, const WhatIfOptions& options, Printer& out);
Node what_if_data(const TwoGames& games, const WhatIf& what_if, const WhatIfOptions& options);

/// `[{path, first, second}]`.
Node differences_data(std::span<const RuleDifference> differences);

}  // namespace rollcall
