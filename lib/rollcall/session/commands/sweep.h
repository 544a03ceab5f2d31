#pragma once

#include <string>
#include <vector>

#include "rollcall/session/open_scenario.h"
#include "rollcall/session/paired_games.h"
#include "rollcall/study/compare/experiment.h"

namespace rollcall {

struct SweepRequest {
  ScenarioFiles scenario;
  std::vector<Varying> varied;  ///< At least one. Crossings are sought along the first.
  PairedGames games;
};

OrRefusal<ExperimentResult> answer(Host& host, const SweepRequest& request);

}  // namespace rollcall
