#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rollcall/audit/invariant_list.h"
#include "rollcall/session/open_rules.h"

namespace rollcall {

struct RulesRequest {
  std::string game;
  std::optional<std::string> id;  ///< Of a rule, a value or an invariant, or its first part. By default, all of them.
  RuleOptions rules;
};

struct RulesResult {
  SharedRules rule_set;
  std::vector<RuleId> rules;
  std::vector<const RuleValue*> values;
  std::vector<ListedInvariant> invariants;
};

RulesResult answer(Host& host, const RulesRequest& request);

}  // namespace rollcall
