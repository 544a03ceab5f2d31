#pragma once

#include "rollcall/lua/rules/battle.h"

namespace rollcall::lua_rules {

/// A game's invariant, made to judge the game's own events alone. It is shown each episode without those of house
/// rules. What they change in the game's cells it sees as an umpire's doing, and cannot object to.
Claim beneath_house_rules(const ScriptedBattle& battle, Claim claim);

}  // namespace rollcall::lua_rules
