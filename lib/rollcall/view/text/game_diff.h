#pragma once

#include <span>

#include "rollcall/study/compare/what_if.h"
#include "rollcall/view/text/game_diff_words.h"

/// What `diff` says of two games.
namespace rollcall {

/// `causes` are those of the first divergences, where they are known.
void print_log_diff(const TwoGames& games, const LogDiff& diff, std::span<const Causes> causes, Printer& out);

void print_what_if(const TwoGames& games, const WhatIf& what_if, const WhatIfOptions& options, Printer& out);

}  // namespace rollcall
