#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "rollcall/session/open_log.h"
#include "rollcall/session/open_rules.h"
#include "rollcall/study/compare/smallest_position.h"
#include "rollcall/study/compare/two_logs.h"
#include "rollcall/study/compare/what_if.h"

namespace rollcall {

// Two logs

struct DiffLogsRequest {
  std::array<std::string, 2> logs;
};

struct DiffLogsResult {
  std::array<std::string, 2> names;
  std::array<Log, 2> logs;
  TwoLogDiff found;
};

DiffLogsResult answer(Host& host, const DiffLogsRequest& request);

// One log, played again under other rules

struct WhatIfRequest {
  std::string log;
  RuleOptions against;
  WhatIfOptions options;
};

struct WhatIfResult {
  std::array<std::string, 2> names;
  Log as_played;
  WhatIf found;
};

WhatIfResult answer(Host& host, const WhatIfRequest& request);

// Two rule sets

struct DiffRulesRequest {
  std::string game;
  RuleOptions rules;
  RuleOptions against;
  SmallestPositionOptions options;
};

struct TwoRuleSets {
  std::array<std::string, 2> names;
  std::array<SharedRules, 2> rules;
};

/// A difference between two rule sets, with a position that shows it if one was found.
struct Revision {
  RuleChange change;
  Search search;
};

struct DiffRulesResult {
  TwoRuleSets sets;
  std::vector<RuleChange> changes;
  std::vector<Revision> revisions;  ///< one for each change
};

/// Each search takes a while, so `so_far` hears of the result before the first, and after each.
DiffRulesResult answer(Host& host, const DiffRulesRequest& request,
                       const std::function<void(const DiffRulesResult&)>& so_far = {});

}  // namespace rollcall
