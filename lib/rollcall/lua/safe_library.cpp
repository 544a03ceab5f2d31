#include "rollcall/lua/safe_library.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <lua.hpp>
#include <numeric>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "rollcall/lua/frozen.h"
#include "rollcall/lua/pattern_cost.h"
#include "rollcall/lua/sandbox.h"
#include "rollcall/lua/watched_tables.h"

namespace rollcall {
namespace {

/// The most steps that a call of a library function could take, from its arguments.
using LuaCost = double (*)(lua_State*);

std::string_view text_argument(lua_State* state, int number) {
  std::size_t size = 0;
  const char* text = lua_type(state, number) == LUA_TSTRING ? lua_tolstring(state, number, &size) : "";
  return {text, size};
}

double cost_of_reading(lua_State* state) {
  double steps = 0;
  for (int number = 1; number <= lua_gettop(state); ++number)
    steps += 1 + (static_cast<double>(text_argument(state, number).size()) / 8);
  return steps;
}

double length_of_list(lua_State* state) { return lua_istable(state, 1) ? static_cast<double>(luaL_len(state, 1)) : 0; }
double cost_of_inserting(lua_State* state) { return lua_gettop(state) > 2 ? length_of_list(state) / 8 : 1; }
double cost_of_removing(lua_State* state) { return lua_gettop(state) > 1 ? length_of_list(state) / 8 : 1; }
double cost_of_sorting(lua_State* state) { return length_of_list(state) * std::log2(length_of_list(state) + 2); }
double cost_of_repeating(lua_State* state) { return std::max(lua_tonumber(state, 2), 1.0); }

constexpr double characters_in_a_step = 64;

double size_of_subject(lua_State* state) {
  luaL_checkstring(state, 1);  // A number becomes text.
  return static_cast<double>(text_argument(state, 1).size());
}

template <MatchStart Start>
double cost_of_matching(lua_State* state) {
  const double length = size_of_subject(state);
  const std::string_view pattern = text_argument(state, 2);
  const double steps = most_matching_work(pattern, static_cast<std::size_t>(length), Start) / characters_in_a_step;
  if (steps > LuaSandbox::most_steps)
    luaL_error(state, "a claim may take at most %I steps, and this pattern could take more on a text of %I bytes",
               lua_Integer{LuaSandbox::most_steps}, static_cast<lua_Integer>(length));
  return steps + static_cast<double>(pattern.size());
}

double cost_of_finding(lua_State* state) {
  const bool plain = lua_toboolean(state, 4) != 0;
  if (!plain) return cost_of_matching<MatchStart::at_an_anchor>(state);
  return size_of_subject(state) * static_cast<double>(text_argument(state, 2).size() + 1) / characters_in_a_step;
}

template <LuaCost Cost>
int charged_call(lua_State* state) {
  LuaSandbox::charge(state, Cost(state));
  const int results = lua_tocfunction(state, lua_upvalueindex(1))(state);
  LuaSandbox::charge(state, results);
  return results;
}

/// The wrapper has Lua's own function as its upvalue.
void keep_wrapped(lua_State* state, const char* name, lua_CFunction wrapper) {
  lua_getfield(state, -2, name);
  lua_pushcclosure(state, wrapper, 1);
  lua_setfield(state, -2, name);
}

template <LuaCost Cost = cost_of_reading>
void keep(lua_State* state, std::initializer_list<const char*> functions) {
  for (const char* name : functions) keep_wrapped(state, name, charged_call<Cost>);
}

/// Lua cuts the place where a search or a piece of text starts to a `size_t`, which may have only 32 bits.
template <LuaCost Cost, int Start>
int call_with_start(lua_State* state) {
  constexpr lua_Integer past_any_text = LuaSandbox::longest_string;
  if (lua_tointeger(state, Start) > past_any_text) {
    lua_pushinteger(state, past_any_text);
    lua_replace(state, Start);
  }
  return charged_call<Cost>(state);
}

/// Opens a library, and leaves it under an empty table for what is to be kept of it.
void open_aside(lua_State* state, lua_CFunction open) {
  lua_pushcfunction(state, open);
  lua_call(state, 0, 1);
  lua_newtable(state);
}

void publish(lua_State* state, const char* name) {
  lua_setglobal(state, name);
  lua_pop(state, 1);
}

int next_in_order(lua_State* state) {
  const lua_Integer place = lua_tointeger(state, lua_upvalueindex(2)) + 1;
  lua_pushinteger(state, place);
  lua_replace(state, lua_upvalueindex(2));
  if (lua_rawgeti(state, lua_upvalueindex(1), place) == LUA_TNIL) return 1;
  lua_pushvalue(state, -1);
  lua_gettable(state, 1);
  return 2;
}

using LuaKey = std::variant<lua_Integer, std::string_view>;

void gather_keys(lua_State* state, int table, std::vector<LuaKey>& keys) {
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
    if (lua_islightuserdata(state, -2)) continue;  // A record's own workings.
    if (lua_isinteger(state, -2) != 0) {
      keys.emplace_back(lua_tointeger(state, -2));
    } else if (lua_type(state, -2) == LUA_TSTRING) {
      keys.emplace_back(text_argument(state, -2));
    } else {
      luaL_error(state, "pairs takes tables whose keys are whole numbers or texts; key a unit by its id");
    }
    LuaSandbox::charge(state, 4 + (static_cast<double>(text_argument(state, -2).size()) / 8));
  }
}

/// Lua's own order of keys changes from run to run. This one has numbers, and then texts, each ascending.
int ordered_pairs(lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  lua_settop(state, 1);
  std::vector<LuaKey> keys;
  gather_keys(state, 1, keys);
  push_record_keys(state, 1);
  if (lua_istable(state, 2) || push_frozen_contents(state, 1)) gather_keys(state, lua_gettop(state), keys);
  std::ranges::sort(keys);
  lua_createtable(state, static_cast<int>(keys.size()), 0);
  for (lua_Integer place = 1; const auto& key : keys) {
    if (const auto* text = std::get_if<std::string_view>(&key)) {
      lua_pushlstring(state, text->data(), text->size());
    } else {
      lua_pushinteger(state, std::get<lua_Integer>(key));
    }
    lua_rawseti(state, -2, place++);
  }
  lua_pushinteger(state, 0);
  lua_pushcclosure(state, next_in_order, 2);
  lua_pushvalue(state, 1);
  return 2;
}

/// An address would differ from run to run.
int plain_tostring(lua_State* state) {
  luaL_checkany(state, 1);
  if (lua_istable(state, 1) || lua_isfunction(state, 1)) {
    lua_pushstring(state, luaL_typename(state, 1));
  } else {
    luaL_tolstring(state, 1, nullptr);
  }
  return 1;
}

double cost_of_formatting(lua_State* state) {
  for (int number = 2; number <= lua_gettop(state); ++number) {
    luaL_argexpected(state, !lua_istable(state, number) && !lua_isfunction(state, number), number, "text or number");
  }
  return cost_of_reading(state);
}

/// Has `%p` give a text itself, where Lua would give its address. For a number it gives the same on every run.
void replace_addresses(lua_State* state) {
  std::string format(text_argument(state, 1));
  int argument = 1;
  for (std::size_t at = 0; (at = format.find('%', at)) != std::string::npos; ++at) {
    at = format.find_first_not_of("-+ #.0123456789", at + 1);
    if (at == std::string::npos) break;
    if (format[at] == '%') continue;
    if (++argument > lua_gettop(state)) break;
    if (format[at] == 'p' && (lua_type(state, argument) == LUA_TSTRING || lua_type(state, argument) == LUA_TUSERDATA))
      format[at] = 's';
  }
  if (format == text_argument(state, 1)) return;
  lua_pushlstring(state, format.data(), format.size());
  lua_replace(state, 1);
}

int repeatable_format(lua_State* state) {
  replace_addresses(state);
  return charged_call<cost_of_formatting>(state);
}

/// Sorts by merging, which keeps ties in their order, and is safe whatever the comparison answers.
template <class Less>
void merge_sort(std::vector<lua_Integer>& items, Less less) {
  std::vector<lua_Integer> merged(items.size());
  for (std::size_t run = 1; run < items.size(); run *= 2) {
    const auto at = [&](std::size_t place) { return items.data() + std::min(place, items.size()); };
    for (std::size_t first = 0; first < items.size(); first += 2 * run)
      std::merge(at(first), at(first + run), at(first + run), at(first + (2 * run)), &merged[first], less);
    items.swap(merged);
  }
}

/// In a long list Lua's own sort may choose its pivots by the clock, and so put ties in any order.
int repeatable_sort(lua_State* state) {
  constexpr double longest_with_fixed_pivots = 128;
  if (length_of_list(state) <= longest_with_fixed_pivots) return charged_call<cost_of_sorting>(state);
  LuaSandbox::charge(state, cost_of_sorting(state));
  lua_settop(state, 2);
  if (!lua_isnil(state, 2)) luaL_checktype(state, 2, LUA_TFUNCTION);
  std::vector<lua_Integer> places(static_cast<std::size_t>(length_of_list(state)));
  std::iota(places.begin(), places.end(), 1);
  constexpr int unsorted = 3;
  lua_createtable(state, static_cast<int>(places.size()), 0);
  for (const lua_Integer place : places) {
    lua_geti(state, 1, place);
    lua_rawseti(state, unsorted, place);
  }
  merge_sort(places, [&](lua_Integer first, lua_Integer second) {
    lua_settop(state, unsorted);
    lua_pushvalue(state, 2);
    lua_rawgeti(state, unsorted, first);
    lua_rawgeti(state, unsorted, second);
    if (lua_isnil(state, 2)) return lua_compare(state, -2, -1, LUA_OPLT) != 0;
    lua_call(state, 2, 1);
    return lua_toboolean(state, -1) != 0;
  });
  for (lua_Integer place = 1; const lua_Integer from : places) {
    lua_rawgeti(state, unsorted, from);
    lua_seti(state, 1, place++);
  }
  return 0;
}

}  // namespace

void open_safe_library(lua_State* state) {
  // The basic functions open into the table of globals, so that is swapped for one with only those that are kept.
  open_aside(state, luaopen_base);
  keep(state, {"assert", "error", "ipairs", "select", "tonumber", "type"});
  lua_rawseti(state, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
  lua_pop(state, 1);
  lua_register(state, "pairs", ordered_pairs);
  lua_register(state, "tostring", plain_tostring);

  open_aside(state, luaopen_math);
  keep(state, {"abs", "ceil", "floor", "max", "min", "sqrt", "tointeger", "type"});
  lua_pushnumber(state, HUGE_VAL);
  lua_setfield(state, -2, "huge");
  publish(state, "math");

  open_aside(state, luaopen_table);
  keep<length_of_list>(state, {"concat"});
  keep<cost_of_inserting>(state, {"insert"});
  keep<cost_of_removing>(state, {"remove"});
  keep_wrapped(state, "sort", repeatable_sort);
  publish(state, "table");

  open_aside(state, luaopen_string);
  keep(state, {"len", "lower", "reverse", "upper"});
  keep_wrapped(state, "sub", call_with_start<cost_of_reading, 2>);
  keep_wrapped(state, "format", repeatable_format);
  keep<cost_of_repeating>(state, {"rep"});
  keep_wrapped(state, "find", call_with_start<cost_of_finding, 3>);
  keep<cost_of_matching<MatchStart::at_an_anchor>>(state, {"gsub"});
  keep_wrapped(state, "match", call_with_start<cost_of_matching<MatchStart::at_an_anchor>, 3>);
  keep_wrapped(state, "gmatch", call_with_start<cost_of_matching<MatchStart::anywhere>, 3>);
  // Methods of strings are looked up here too, and not in the whole library.
  lua_pushliteral(state, "");
  lua_getmetatable(state, -1);
  lua_pushvalue(state, -3);
  lua_setfield(state, -2, "__index");
  lua_pop(state, 2);
  publish(state, "string");
}

}  // namespace rollcall
