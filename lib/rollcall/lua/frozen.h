#pragma once

struct lua_State;

/// Leaves a script no memory of its own: what it made as it was read can no longer change.
namespace rollcall {

/// Freezes each table that the value on top of the stack leads to, and pops it. Notes each local variable that its
/// functions share, since Lua has no way to stop an assignment to one.
void freeze(lua_State* state);
/// Raises an error if one of those variables has changed.
void check_frozen(lua_State* state);
/// If the table at this index is frozen, pushes the one that holds its contents.
bool push_frozen_contents(lua_State* state, int table);

}  // namespace rollcall
