#include "rollcall/audit/copied_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "rollcall/core/text.h"

namespace rollcall {

CopiedRules::CopiedRules(const Header& header) : rulebook(header.rulebook) {
  std::ranges::copy_if(header.rule_values, std::back_inserter(values),
                       [](const RuleValue& value) { return value.standing == Standing::rulebook; });
}

std::string CopiedRules::summary() const {
  std::vector<std::string> parts;
  if (!values.empty()) parts.push_back(counted(values.size(), "value"));
  if (!rulebook.confirmed.empty()) parts.push_back(counted(rulebook.confirmed.size(), "rule"));
  return fmt::format("{} {} from \"{}\", on the owner's word", listed(parts),
                     values.size() + rulebook.confirmed.size() == 1 ? "is" : "are", rulebook.title);
}

}  // namespace rollcall
