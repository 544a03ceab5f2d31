#pragma once

#include <span>

#include "rollcall/view/text/game_diff.h"

namespace rollcall {

Node log_diff_data(const TwoGames& games, const LogDiff& diff, std::span<const Causes> causes);
Node what_if_data(const TwoGames& games, const WhatIf& what_if, const WhatIfOptions& options);
/// `[{path, first, second}]`.
Node differences_data(std::span<const RuleDifference> differences);

}  // namespace rollcall
