#pragma once

#include <string>

#include "rollcall/engine/rule_set.h"

/// How a heading names a rule set. An edition's bare name is kept for the edition as it is.
namespace rollcall {

/// ` (changed: stacks = random)`, for a rule set that has its edition's name but not all its values; else empty.
std::string changes_note(const RuleSet& rules);

/// `revised`, `Club rules`, or `revised (changed)`: for the head of a column.
std::string short_name_of(const RuleSet& rules);

}  // namespace rollcall
