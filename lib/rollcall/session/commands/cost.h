#pragma once

#include <vector>

#include "rollcall/session/open_scenario.h"

namespace rollcall {

struct CostRequest {
  ScenarioFiles scenario;
};

struct CostResult {
  Frame frame;
  std::vector<Charge> bill;
  Verdict refusal;  ///< of a side that is over its budget, for one
};

CostResult answer(Host& host, const CostRequest& request);

}  // namespace rollcall
