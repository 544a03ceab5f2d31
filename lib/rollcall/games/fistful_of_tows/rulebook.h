#pragma once

#include "rollcall/engine/rulebook.h"

namespace rollcall::fistful_of_tows {

Rulebook rulebook();

/// Describes every value of a rule set.
std::vector<Setting> settings();

}  // namespace rollcall::fistful_of_tows
