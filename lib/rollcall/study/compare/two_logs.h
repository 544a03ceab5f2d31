#pragma once

#include <array>
#include <vector>

#include "rollcall/study/compare/causes.h"

namespace rollcall {

/// All that two logs alone can tell of how their games differ, and why.
struct TwoLogDiff {
  LogDiff diff;
  std::vector<Causes> causes;  ///< Of the first divergence, if the rules alone bring it about; else empty.
};

/// If the second game is the first one's orders under other rules, the diff also has each order that those rules
/// refused. A set-up is null if its log must be read without its game's code.
TwoLogDiff diff_with_causes(const Log& first, const Log& second, std::array<const Setup*, 2> setups);

}  // namespace rollcall
