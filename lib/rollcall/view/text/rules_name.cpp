#include "rollcall/view/text/rules_name.h"

#include <fmt/format.h>

#include <vector>

#include "rollcall/audit/cautions.h"
#include "rollcall/core/text.h"

namespace rollcall {

std::string changes_note(const RuleSet& rules) {
  constexpr std::size_t longest_list = 60;
  if (rules.name() != rules.edition()) return {};
  std::vector<std::string> changes;
  for (const RuleDifference& change : changed_rules(rules))
    changes.push_back(fmt::format("{} = {}", change.path, change.second.value_or("nothing")));
  if (changes.empty()) return {};
  const std::string list = joined(changes, ", ");
  return fmt::format(" (changed: {})", list.size() <= longest_list ? list : counted(changes.size(), "value"));
}

std::string short_name_of(const RuleSet& rules) {
  return changes_note(rules).empty() ? rules.name() : rules.name() + " (changed)";
}

}  // namespace rollcall
