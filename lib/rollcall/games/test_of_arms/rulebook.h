#pragma once

#include <vector>

#include "rollcall/engine/rulebook.h"

namespace rollcall::test_of_arms {

Rulebook rulebook();

/// The switches between editions, and between readings.
std::vector<Setting> switches();
/// Every number and table.
std::vector<Setting> numbers();

}  // namespace rollcall::test_of_arms
