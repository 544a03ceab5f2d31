#pragma once

struct lua_State;

namespace rollcall {

/// Gives a sandbox the part of Lua's library that is safe, repeatable and can be charged for.
void open_safe_library(lua_State* state);

}  // namespace rollcall
