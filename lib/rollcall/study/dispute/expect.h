#pragma once

#include <vector>

#include "rollcall/engine/scenario.h"

namespace rollcall {

/// What came of a scenario's `[expect]`.
struct Tested {
  int expectations = 0;
  std::vector<Problem> failures;
};

/// Checks each expectation, and that the log of any game played for them verifies. Rolls that neither thrown dice
/// nor a seed settle come from seed 0. Throws `InputError` if `[expect]` is malformed, missing or empty.
Tested test_expectations(const Scenario& scenario, const Games& games);

}  // namespace rollcall
