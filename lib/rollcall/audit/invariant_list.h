#pragma once

#include <string>
#include <vector>

#include "rollcall/engine/game.h"

namespace rollcall {

struct ListedInvariant {
  std::string name;
  std::string sentence;
  bool claimed = true;
};

/// A game's invariants, and whether a rule set claims each, with no scenario to hand.
std::vector<ListedInvariant> invariants_under(const SharedRules& rules);

}  // namespace rollcall
