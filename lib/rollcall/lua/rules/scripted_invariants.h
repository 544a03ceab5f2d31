#pragma once

#include "rollcall/lua/rules/battle.h"

namespace rollcall::lua_rules {

/// The game's own, which take what house rules do as given; `script-effects`, which counts that; and those declared.
std::vector<Claim> claims(const ScriptedBattle& battle);

}  // namespace rollcall::lua_rules
