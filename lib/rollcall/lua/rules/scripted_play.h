#pragma once

#include "rollcall/lua/rules/battle.h"

/// Play, with scripts acting at their points. Each of these does what the member of `Setup` does.
namespace rollcall::lua_rules {

void resolve(const ScriptedBattle& battle, Ledger& ledger, const Order& order);
NextStep open_phase(const ScriptedBattle& battle, Ledger& ledger, Step step);
NextStep close_phase(const ScriptedBattle& battle, Ledger& ledger, Step step);
void end_player_turn(const ScriptedBattle& battle, Ledger& ledger);
bool ends_early(const ScriptedBattle& battle, const Position& position);
BySide<int> score(const ScriptedBattle& battle, const Position& position);
void itemise_victory(const ScriptedBattle& battle, const Position& position, Ruling& ruling);

}  // namespace rollcall::lua_rules
