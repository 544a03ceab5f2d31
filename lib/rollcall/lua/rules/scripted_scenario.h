#pragma once

#include "rollcall/lua/rules/battle.h"

/// What declarations add to scenarios. Each of these does what the member of `Setup` does.
namespace rollcall::lua_rules {

void read_position(const ScriptedBattle& battle, const Entry& scenario, Position& position);
Node write_setup(const ScriptedBattle& battle);
void write_position(const ScriptedBattle& battle, const Position& position, Node& scenario);
Verdict judge_scenario(const ScriptedBattle& battle, const Entry& scenario);
void remark_on_scenario(const ScriptedBattle& battle, const Entry& scenario, std::vector<Problem>& remarks);
std::vector<Override> overrides(const ScriptedBattle& battle);
Node factors_of(const ScriptedBattle& battle, Entity piece);

}  // namespace rollcall::lua_rules
