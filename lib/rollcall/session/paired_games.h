#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rollcall/session/host.h"
#include "rollcall/study/compare/robustness.h"

namespace rollcall {

/// How the games of `compare` or `sweep` are to be played.
struct PairedGames {
  std::size_t games = ComparisonOptions{}.games;
  Seed seed{};
  std::vector<std::string> bots;  ///< as `bots_named` takes them; a side with none gets the tactical one
  bool no_bots = false;
  int jobs = 0;
  bool robust = false;  ///< Play them again with other bots and other stand-ins.
};

struct ExperimentResult {
  std::string title;
  std::vector<Variant> variants;
  Experiment experiment;
  std::optional<Robustness> robustness;
};

/// The user may stop it. It is refused if the rules forbid a scenario, or if no game allows one of its orders.
OrRefusal<ExperimentResult> run_experiment(Host& host, Design design, const PairedGames& games);

}  // namespace rollcall
