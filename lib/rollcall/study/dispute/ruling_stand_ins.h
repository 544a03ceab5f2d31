#pragma once

#include "rollcall/study/dispute/judge.h"

namespace rollcall {

/// Hears the orders again under each stand-in's neighbours. The answer is which orders are legal, and how the claimed
/// units end; with no claims, how all do. None if too many dice are open for so many hearings.
std::optional<StandIns> stand_ins_of(const Scenario& scenario, std::optional<Seed> seed, const Judgement& judgement);

}  // namespace rollcall
