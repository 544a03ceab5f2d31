#include "rollcall/lua/rules/keys.h"

#include <algorithm>
#include <lua.hpp>

#include "rollcall/input/spelling.h"
#include "rollcall/lua/frozen.h"
#include "rollcall/lua/rules/handles.h"
#include "rollcall/lua/rules/lua_data.h"
#include "rollcall/lua/sandbox.h"

namespace rollcall::lua_rules {

SmallVector<std::string_view, 8> keys_at(lua_State* state, int place, std::string_view what) {
  if (!lua_istable(state, place))
    throw InputError(fmt::format("{} takes a table of keys, not {}", what, type_at(state, place)));
  const int top = lua_gettop(state);
  const int table = push_frozen_contents(state, place) ? lua_gettop(state) : lua_absindex(state, place);
  SmallVector<std::string_view, 8> keys;
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
    if (lua_type(state, -2) != LUA_TSTRING)
      throw InputError(fmt::format("{} takes keys with values, as name = 1", what));
    keys.push_back(text_at(state, -2));
  }
  LuaSandbox::charge(state, static_cast<double>(keys.size()));
  lua_settop(state, top);
  std::ranges::sort(keys);
  return keys;
}

void allow_only_keys(lua_State* state, int place, std::string_view what, std::span<const std::string_view> allowed) {
  for (const std::string_view key : keys_at(state, place, what)) {
    if (std::ranges::count(allowed, key) == 0)
      throw InputError(fmt::format("{} has no key {}{}", what, in_quotes(key), suggestion(key, allowed)));
  }
}

bool push_key(lua_State* state, const char* key) { return lua_getfield(state, 1, key) != LUA_TNIL; }

void read_parties(lua_State* state, Ruling& ruling) {
  if (push_key(state, "by")) ruling.actor = piece_at(state, -1, "`by`")->entity;
  if (push_key(state, "on")) ruling.subject = piece_at(state, -1, "`on`")->entity;
}

}  // namespace rollcall::lua_rules
