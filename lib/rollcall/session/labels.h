#pragma once

#include <array>
#include <string>

#include "rollcall/engine/rule_set.h"

/// What a result calls a rule set or a file. An edition's bare name is kept for the edition as it is.
namespace rollcall {

/// ` (changed: stacks = random)`, for a rule set that has its edition's name but not all its values; else empty.
std::string changes_note(const RuleSet& rules);

/// `revised`, `Club rules`, or `revised (changed)`: for the head of a column.
std::string short_name_of(const RuleSet& rules);

/// Two rule sets' own names; or, if those are the same, the names given.
std::array<std::string, 2> names_of_rules(const RuleSet& first, const RuleSet& second,
                                          std::array<std::string, 2> otherwise);

/// Two files' names; with their folders only if they would else be the same.
std::array<std::string, 2> names_of_files(const std::string& first, const std::string& second);

}  // namespace rollcall
