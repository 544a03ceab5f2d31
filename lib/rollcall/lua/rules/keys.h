#pragma once

#include <span>
#include <string_view>

#include "rollcall/log/event.h"

struct lua_State;

/// The table of keys with which `roll`, `ruling` and `mark` are called. Each of these throws `InputError`.
namespace rollcall::lua_rules {

/// Those of the table at a place of the stack, in order.
SmallVector<std::string_view, 8> keys_at(lua_State* state, int place, std::string_view what);
void allow_only_keys(lua_State* state, int place, std::string_view what, std::span<const std::string_view> allowed);
/// Pushes a key of the first argument, and says whether it was given.
bool push_key(lua_State* state, const char* key);
/// `by` and `on`.
void read_parties(lua_State* state, Ruling& ruling);

}  // namespace rollcall::lua_rules
