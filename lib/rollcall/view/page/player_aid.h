#pragma once

#include <string>

#include "rollcall/engine/rule_set.h"

namespace rollcall {

/// A page to print and keep beside the map: this rule set's sequence of play, its tables and its rules.
std::string player_aid(const RuleSet& rules);

}  // namespace rollcall
