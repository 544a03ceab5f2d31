#pragma once

#include <string>
#include <vector>

#include "rollcall/session/host.h"
#include "rollcall/study/search/counterexample.h"

namespace rollcall {

struct ShrinkRequest {
  std::string log;
  UserInvariants asked_for;  ///< With none, any that the log's rules promise.
  bool keep_rules = false;   ///< Keep even a switch that has no effect.
  int jobs = 0;
};

struct ShrinkResult {
  std::vector<Counterexample> found;  ///< one for each invariant that is broken
  std::vector<ClaimWarnings> claim_warnings;
};

ShrinkResult answer(Host& host, const ShrinkRequest& request);

/// Options that show each smaller game as progress, and stop when the user says. `work` must outlive them.
ShrinkOptions shrinking_as(const LongWork& work, int jobs);

}  // namespace rollcall
