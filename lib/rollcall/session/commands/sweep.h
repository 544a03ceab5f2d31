#pragma once

#include <string>
#include <vector>

#include "rollcall/session/open_scenario.h"
#include "rollcall/session/paired_games.h"
#include "rollcall/study/compare/sweep.h"

namespace rollcall {

struct SweepRequest {
  ScenarioFiles scenario;
  Varying varied;
  PairedGames games;
};

struct SweepResult {
  std::string title;
  Sweep sweep;
};

OrRefusal<SweepResult> answer(Host& host, const SweepRequest& request);

}  // namespace rollcall
