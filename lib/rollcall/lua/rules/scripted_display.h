#pragma once

#include "rollcall/lua/rules/battle.h"

/// The account and the picture, from what is declared. Each of these does what the member of `Setup` does.
namespace rollcall::lua_rules {

std::string tell(const ScriptedBattle& battle, const Telling& telling);
Scene scene(const ScriptedBattle& battle, const Position& position);

}  // namespace rollcall::lua_rules
