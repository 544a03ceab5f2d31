#pragma once

#include "rollcall/lua/rules/call.h"

struct lua_State;

/// Reading and setting the keys of a handle: `u.status`, `battle.night`.
namespace rollcall::lua_rules {

/// A handle's `__index` and `__newindex`.
int read_key(lua_State* state);
int set_key(lua_State* state);

/// Makes a change through the ledger, and through the game's code if the cells are its own.
void make_change(Call& call, const Change& change);

}  // namespace rollcall::lua_rules
