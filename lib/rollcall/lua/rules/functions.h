#pragma once

#include <lua.hpp>

#include "rollcall/lua/rules/call.h"

/// The functions that a script may call.
namespace rollcall::lua_rules {

/// A function of ours as Lua may call it.
template <int (*Answer)(lua_State*)>
int guarded(lua_State* state) {
  return Call::guard(state, [&] { return Answer(state); });
}

template <int (*Answer)(lua_State*)>
void offer(lua_State* state, const char* name) {
  lua_register(state, name, guarded<Answer>);
}

/// Throws `InputError`, with the nearest.
Kind kind_named(const Vocabulary& vocabulary, std::string_view name);

/// `unit`, `units`, `markers`, `now`, `sides`, `rule`, `setup`, `beside`, and what an invariant reports with.
void offer_asking(lua_State* state);
/// `distance`, `terrain` and the rest of the board's geometry.
void offer_measuring(lua_State* state);
void offer_rolling(lua_State* state);
/// `ruling`, `mark` and `remove`.
void offer_acting(lua_State* state);

}  // namespace rollcall::lua_rules
