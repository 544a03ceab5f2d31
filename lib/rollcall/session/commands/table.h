#pragma once

#include <string>
#include <vector>

#include "rollcall/session/host.h"
#include "rollcall/session/open_scenario.h"
#include "rollcall/study/compare/odds_table.h"

namespace rollcall {

struct TableRequest {
  ScenarioFiles source;
  std::vector<Varying> varied;
  std::string of;  ///< `UNIT STATUS`
  RuleOptions against;
  std::vector<std::string> rises;  ///< keys
  std::vector<std::string> falls;
  int jobs = 0;
};

struct TableResult {
  struct UnderRules {
    std::string name;
    std::vector<OddsCell> cells;
    std::vector<std::vector<TrendBreach>> breaches;  ///< for each trend
  };

  std::string game;  ///< its title
  UnitOutcome outcome;
  std::vector<Varying> keys;
  std::vector<Trend> trends;
  std::vector<UnderRules> answers;  ///< one or two

  bool has_breaches() const;
};

TableResult answer(Host& host, const TableRequest& request);

}  // namespace rollcall
