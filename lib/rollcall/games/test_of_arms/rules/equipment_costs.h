#pragma once

#include <vector>

#include "rollcall/engine/game.h"
#include "rollcall/games/test_of_arms/rules/play.h"

/// Design-your-own: what equipment costs, and from when it may be had.
namespace rollcall::test_of_arms {

std::vector<Charge> bill_for(const Battle& battle, const RuleSet& set);
/// Whether a unit's sight had come in by the scenario's year.
Verdict judge_date(const Battle& battle, const UnitCard& card, const Refuse& refuse);
Verdict judge_budget(const Battle& battle, const RuleSet& set, Side side, const Refuse& refuse);

}  // namespace rollcall::test_of_arms
