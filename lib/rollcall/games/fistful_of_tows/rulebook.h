#pragma once

#include <vector>

#include "rollcall/engine/rulebook.h"

namespace rollcall::fistful_of_tows {

Rulebook rulebook();

/// The switches between editions, and between readings.
std::vector<Setting> switches();
/// Every value of a rule set: the switches, then the numbers and tables.
std::vector<Setting> settings();

}  // namespace rollcall::fistful_of_tows
