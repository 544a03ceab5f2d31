#include "rollcall/session/labels.h"

#include <fmt/format.h>

#include <filesystem>
#include <utility>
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

std::array<std::string, 2> names_of_rules(const RuleSet& first, const RuleSet& second,
                                          std::array<std::string, 2> otherwise) {
  return first.name() != second.name() ? std::array{short_name_of(first), short_name_of(second)} : std::move(otherwise);
}

std::array<std::string, 2> names_of_files(const std::string& first, const std::string& second) {
  const std::array names{std::filesystem::path(first).filename().string(),
                         std::filesystem::path(second).filename().string()};
  return names[0] != names[1] ? names : std::array{first, second};
}

}  // namespace rollcall
