#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "rollcall/study/compare/log_diff.h"
#include "rollcall/study/compare/rule_changes.h"

namespace rollcall {

/// Which changes to the rules bring a divergence about.
struct Causes {
  std::vector<RuleChange> changes;
  bool together = false;           ///< It takes them all. Otherwise each is enough by itself.
  std::vector<RuleChange> others;  ///< Those that, made alone, change the game in some other way.
};

/// Plays the game under a rule set, and gives its first divergence from the log. May throw `InputError`.
using PlayAgain = std::function<std::optional<Divergence>(SharedRules)>;

/// Tries each change from `first` to `second` by itself. If none gives the same divergence, it cuts the whole list
/// down to one from which no change can be left out.
Causes causes_of(const Divergence& divergence, const RuleSet& first, const RuleSet& second, const PlayAgain& trial);

}  // namespace rollcall
