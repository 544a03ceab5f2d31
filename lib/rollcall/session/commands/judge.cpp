#include "rollcall/session/commands/judge.h"

namespace rollcall {

std::optional<Log> JudgeResult::legal_game() const {
  if (scenario.refusal) return std::nullopt;
  return Log{header_of(*scenario.setup, scenario.opening), judgement.review.events};
}

JudgeResult answer(Host& host, const JudgeRequest& request) {
  JudgeResult result{open_scenario(host, request.scenario)};
  result.judgement = judge(result.scenario, request.seed ? request.seed : result.scenario.seed);
  return result;
}

}  // namespace rollcall
