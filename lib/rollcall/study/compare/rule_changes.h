#pragma once

#include <span>
#include <string>
#include <vector>

#include "rollcall/engine/rule_set.h"

namespace rollcall {

/// A part of what sets two rule sets apart, which can be made on its own and leave a rule set whole.
struct RuleChange {
  std::string path;  ///< Of the value, or of the column, table or named type that holds them all.
  std::vector<RuleDifference> values;
};

/// How finely a table is divided. One whose rows differ, or that shares no column, is always one change.
enum class TableDetail : std::uint8_t { cells, tables };

/// Switches first, in the rulebook's order; then the rest by their paths.
std::vector<RuleChange> changes_between(const RuleSet& first, const RuleSet& second, TableDetail grain);

/// `rules`, with the values that `donor` has at the paths of these changes.
SharedRules with_changes(const RuleSet& rules, const RuleSet& donor, std::span<const RuleChange> changes);

/// The weakest standing of a rule set's values at a change's paths.
Standing standing_of(const RuleChange& change, const RuleSet& rules);

/// `stacks: target → random`, or `fire.table: 12 values`.
std::string to_string(const RuleChange& change);

}  // namespace rollcall
