#pragma once

#include "rollcall/lua/rules/battle.h"

/// Bots under scripts. Each of these does what the member of `Setup` does; `setup` is the battle's own.
namespace rollcall::lua_rules {

std::optional<Order> random_order(const ScriptedBattle& battle, const Setup& setup, const Position& view, Side side,
                                  Word verb, Choices& choices);
/// A game in code plays as it always does, within what scripts forbid. A game in Lua attacks if it can, and else closes
/// in.
std::optional<Order> best_order(const ScriptedBattle& battle, const Position& view, Side side, Stance stance,
                                Choices& choices);
std::optional<Order> best_order_for(const ScriptedBattle& battle, const Position& view, Entity piece, Stance stance,
                                    Choices& choices);

}  // namespace rollcall::lua_rules
