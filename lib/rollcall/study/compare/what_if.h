#pragma once

#include <string>
#include <vector>

#include "rollcall/study/compare/causes.h"
#include "rollcall/study/compare/rematch.h"
#include "rollcall/study/search/parallel.h"

/// A logged game, with the same orders and dice, under other rules.
namespace rollcall {

/// How a game ends over many spare seeds, from 0 up.
struct Shares {
  struct OfPiece {
    std::string name;
    std::vector<std::size_t> seeds;  ///< for each status
  };

  Statuses statuses;
  std::size_t seeds = 0;
  std::size_t unchanged = 0;  ///< Seeds with which every piece ends in the state that the log gives it.
  BySide<std::size_t> wins;
  std::size_t draws = 0;
  std::vector<OfPiece> pieces;  ///< Those that, with some seed, end otherwise than in the log.
};

struct WhatIfOptions {
  Seed spare{};              ///< Supplies rolls that a table never made, and the place within a thrown face's slice.
  bool each = false;         ///< Judge every order from the logged position, so that differences do not compound.
  std::size_t seeds = 1000;  ///< for the shares
  Workers workers;
  std::function<void(std::size_t seeds_done)> progress;
};

struct WhatIf {
  Log log;  ///< The game under the other rules. With `each` it has no events.
  /// With `each` it has no endings, and a piece's fate is that after the first order which treats it differently.
  LogDiff diff;
  Verdict refusal;             ///< If the other rules forbid the scenario itself; it is played all the same.
  std::vector<Causes> causes;  ///< Of the first divergence; with `each`, of every one.
  Shares shares;               ///< Of no seeds, unless the spare seed had a say.
};

/// `scenario` is that which the log began from. Throws `InputError` if the log does not come of its own rules, or
/// if the others cannot set it up.
WhatIf what_if(const Log& log, const Scenario& scenario, const SharedRules& rules, const WhatIfOptions& options = {});

/// `rules`, with the types of unit that only `own` has, without which its scenario could not be set up.
SharedRules with_own_types(const RuleSet& rules, const RuleSet& own);

}  // namespace rollcall
