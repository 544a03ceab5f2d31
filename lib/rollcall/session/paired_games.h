#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "rollcall/session/host.h"
#include "rollcall/study/compare/many_games.h"

namespace rollcall {

/// How the games of `compare` or `sweep` are to be played.
struct PairedGames {
  std::size_t games = ComparisonOptions{}.games;
  Seed seed{};
  std::vector<std::string> bots;  ///< as `bots_named` takes them; a side with none gets the tactical one
  bool no_bots = false;
  int jobs = 0;
};

/// Those games while they are played. The user may stop them.
class ComparisonRun {
 public:
  ComparisonRun(Host& host, const PairedGames& games, std::span<const Variant> variants);

  const ComparisonOptions& options() const { return options_; }
  /// Says if the comparison was cut short. Gives the refusal of an order that no game allowed.
  Verdict finish(const Comparison& comparison);

 private:
  Host& host_;
  LongWork work_;
  ComparisonOptions options_;
};

/// The refusal of the first variant's scenario that its rules forbid.
Verdict refused_variant(std::span<const Variant> variants);

}  // namespace rollcall
