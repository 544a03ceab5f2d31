#pragma once

#include <vector>

#include "rollcall/engine/scenario.h"

namespace rollcall::fuzz {

const Games& games();
/// Each game's starter scenario.
const std::vector<Scenario>& starters();
/// Short games of each game and edition, which between them use most rules.
const std::vector<Log>& honest_logs();

/// Runs what may refuse its input, and says whether it took it.
template <class Read>
bool accepted(Read read) {
  try {
    read();
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace rollcall::fuzz
