#include "rollcall/lua/frozen.h"

#include <bit>
#include <cstdint>
#include <lua.hpp>
#include <set>

namespace rollcall {
namespace {

constexpr const char* advice = "a script remembers nothing by itself, so keep what changes in a field: see add_field";
/// Its address is the key of a list in the registry: for each variable a function, the upvalue's number, and its value.
constexpr char shared_variables = 0;

int refuse_assignment(lua_State* state) {
  if (lua_type(state, 2) != LUA_TSTRING) return luaL_error(state, "this table cannot change in play: %s", advice);
  return luaL_error(state, "`%s` cannot be set in play: write `local` before a new variable; %s",
                    lua_tostring(state, 2), advice);
}

int frozen_length(lua_State* state) {
  lua_pushvalue(state, lua_upvalueindex(1));
  return 1;
}

/// Walks with a list, since a script's tables may nest to any depth.
class Freezer {
 public:
  explicit Freezer(lua_State* state) : state_(state), queue_(lua_gettop(state) + 1), variables_(queue_ + 1) {
    lua_newtable(state);
    lua_newtable(state);
  }

  void freeze_from(int root) && {
    queue(root);
    for (lua_Integer next = 1; next <= queued_; ++next) {
      lua_rawgeti(state_, queue_, next);
      lua_istable(state_, -1) ? freeze_table(lua_gettop(state_)) : note_variables(lua_gettop(state_));
      lua_settop(state_, variables_);
    }
    lua_rawsetp(state_, LUA_REGISTRYINDEX, &shared_variables);
  }

 private:
  void queue(int value) {
    if (!lua_istable(state_, value) && !lua_isfunction(state_, value)) return;
    if (!seen_.insert(lua_topointer(state_, value)).second) return;
    lua_pushvalue(state_, value);
    lua_rawseti(state_, queue_, ++queued_);
  }

  /// Lua asks a metatable only about keys that a table lacks, so the contents move to another.
  void freeze_table(int table) {
    lua_newtable(state_);
    const int contents = lua_gettop(state_);
    for (lua_pushnil(state_); lua_next(state_, table) != 0;) {
      queue(-2);
      queue(-1);
      lua_pushvalue(state_, -2);
      lua_insert(state_, -2);
      lua_rawset(state_, contents);
      lua_pushvalue(state_, -1);
      lua_pushnil(state_);
      lua_rawset(state_, table);
    }
    if (lua_getmetatable(state_, table) != 0) lua_setmetatable(state_, contents);
    lua_createtable(state_, 0, 3);
    lua_pushvalue(state_, contents);
    lua_setfield(state_, -2, "__index");
    lua_pushcfunction(state_, refuse_assignment);
    lua_setfield(state_, -2, "__newindex");
    // Up to the first hole. What Lua itself would say of a list with holes depends on its random hashing.
    lua_Integer length = 0;
    for (; lua_rawgeti(state_, contents, length + 1) != LUA_TNIL; lua_pop(state_, 1)) ++length;
    lua_pop(state_, 1);
    lua_pushinteger(state_, length);
    lua_pushcclosure(state_, frozen_length, 1);
    lua_setfield(state_, -2, "__len");
    lua_setmetatable(state_, table);
  }

  void note_variables(int function) {
    for (int number = 1; lua_getupvalue(state_, function, number) != nullptr; ++number) {
      if (lua_iscfunction(state_, function) != 0) {
        // The library's own wrappers hold a function and nothing else.
        if (!lua_isfunction(state_, -1))
          luaL_error(state_, "a script may not keep what pairs or gmatch returns: %s", advice);
      } else if (seen_.insert(lua_upvalueid(state_, function, number)).second) {
        queue(-1);
        lua_pushvalue(state_, function);
        lua_rawseti(state_, variables_, ++noted_);
        lua_pushinteger(state_, number);
        lua_rawseti(state_, variables_, ++noted_);
        lua_pushvalue(state_, -1);
        lua_rawseti(state_, variables_, ++noted_);
      }
      lua_pop(state_, 1);
    }
  }

  lua_State* state_;
  int queue_;
  int variables_;
  lua_Integer queued_ = 0;
  lua_Integer noted_ = 0;
  std::set<const void*> seen_;
};

/// Lua calls 1 and 1.0 equal, and 0.0 and -0.0, though a script can tell them apart.
bool is_same_value(lua_State* state, int one, int other) {
  if (lua_type(state, one) != LUA_TNUMBER || lua_type(state, other) != LUA_TNUMBER)
    return lua_rawequal(state, one, other) != 0;
  if (lua_isinteger(state, one) != lua_isinteger(state, other)) return false;
  if (lua_isinteger(state, one) != 0) return lua_rawequal(state, one, other) != 0;
  return std::bit_cast<std::uint64_t>(lua_tonumber(state, one)) ==
         std::bit_cast<std::uint64_t>(lua_tonumber(state, other));
}

}  // namespace

void freeze(lua_State* state) {
  const int root = lua_gettop(state);
  Freezer(state).freeze_from(root);
  lua_settop(state, root - 1);
}

void check_frozen(lua_State* state) {
  lua_rawgetp(state, LUA_REGISTRYINDEX, &shared_variables);
  const int variables = lua_gettop(state);
  for (lua_Integer place = 1; lua_rawgeti(state, variables, place) != LUA_TNIL; place += 3) {
    lua_rawgeti(state, variables, place + 1);
    const char* name = lua_getupvalue(state, -2, static_cast<int>(lua_tointeger(state, -1)));
    lua_rawgeti(state, variables, place + 2);
    if (!is_same_value(state, -2, -1)) luaL_error(state, "`%s` has been changed in play: %s", name, advice);
    lua_settop(state, variables);
  }
  lua_settop(state, variables - 1);
}

bool push_frozen_contents(lua_State* state, int table) {
  if (luaL_getmetafield(state, table, "__newindex") == LUA_TNIL) return false;
  const bool is_frozen = lua_tocfunction(state, -1) == refuse_assignment;
  lua_pop(state, 1);
  if (is_frozen) luaL_getmetafield(state, table, "__index");
  return is_frozen;
}

}  // namespace rollcall
