#pragma once

#include <optional>

#include "rollcall/study/odds/odds.h"

namespace rollcall {

/// Exact odds for each piece by itself, from only the steps that can affect it. Those past the budget are listed in
/// `not_exact`. None if it cannot even tell what affects what, or if the question is of one order of a log.
std::optional<ExactOdds> separate_odds(const OddsQuestion& question, const OddsBudget& budget = {});

}  // namespace rollcall
