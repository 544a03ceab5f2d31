#pragma once

#include "rollcall/games/test_of_arms/rules/combat.h"

/// Direct fire.
namespace rollcall::test_of_arms {

Verdict judge_fire(const Board& board, const Order& order, const Refuse& refuse);
void resolve_fire(Play& play, const Order& order);

/// The furthest that a unit can fire.
int reach_of(const Rules& rules, const Factors& firer);
/// The attack that a unit would make on one counter of a hex, having aimed at `named`.
Attack direct_attack(const Board& board, UnitId firer, UnitId named, UnitId victim);

}  // namespace rollcall::test_of_arms
