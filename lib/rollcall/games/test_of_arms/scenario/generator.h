#pragma once

#include <vector>

#include "rollcall/dice/choices.h"
#include "rollcall/engine/rule_set.h"

namespace rollcall::test_of_arms {

/// A small, crowded scenario. It does not look at terrain, or count a stack: `flaws_on` does.
Node generate_scenario(Choices& choices, const RuleSet& rules);

/// Scenarios that are each one step simpler, the boldest first.
std::vector<Node> simpler_scenarios(const Node& scenario);

}  // namespace rollcall::test_of_arms
