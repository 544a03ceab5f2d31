#pragma once

#include <optional>

#include "rollcall/session/open_scenario.h"
#include "rollcall/study/dispute/judge.h"

namespace rollcall {

struct JudgeRequest {
  ScenarioFiles scenario;
  std::optional<Seed> seed;  ///< By default the scenario's. With none, a missing die is left open.
};

struct JudgeResult {
  Scenario scenario;
  Judgement judgement;

  /// The game without its illegal orders, up to any open roll. None if the scenario itself is illegal.
  std::optional<Log> legal_game() const;
};

JudgeResult answer(Host& host, const JudgeRequest& request);

}  // namespace rollcall
