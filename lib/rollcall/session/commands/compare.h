#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/session/open_rules.h"
#include "rollcall/session/paired_games.h"

namespace rollcall {

struct CompareRequest {
  std::string scenario;
  std::optional<std::string> second_scenario;
  RuleOptions rules;
  RuleOptions against;
  bool by_switch = false;  ///< Also measure each difference between the rule sets by itself.
  PairedGames games;
  std::vector<Varying> varied;
};

/// Its arms are the two, and then any single changes to the first.
OrRefusal<ExperimentResult> answer(Host& host, const CompareRequest& request);

/// For a comparison that varies nothing: the first ten pairs of games whose winner changed.
std::span<const Flip> first_flips(const ExperimentResult& result);
/// One game of such a pair, played again.
Log game_of(const ExperimentResult& result, const Flip& flip, std::size_t variant);

}  // namespace rollcall
