#pragma once

#include "rollcall/audit/coverage.h"
#include "rollcall/engine/match.h"
#include "rollcall/study/search/parallel.h"

namespace rollcall {

/// Plays a match out with random orders, never the umpire's or vouched ones.
///
/// Each game favours some verbs and lacks others, since no one mix reaches every corner. Now and then it also tries a
/// stray order, stale or altered, that no bot would give: `coverage` hears of the rule that refuses it, and if none
/// does it is played, for the invariants to judge. Returns early if the workers are stopped.
void play_at_random(Match& match, Seed seed, Coverage& coverage, const Workers& workers = {});

}  // namespace rollcall
