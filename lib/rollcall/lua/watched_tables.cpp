#include "rollcall/lua/watched_tables.h"

#include <array>
#include <cstdint>
#include <lua.hpp>
#include <string>

#include "rollcall/lua/game_data.h"

namespace rollcall {
namespace {

// A record is an empty table, so that every read comes to `__index`. What it holds is under keys that no claim can
// make: the addresses of these.
enum class Hidden : std::uint8_t { members, aliases, holder, metatable, reads };
constexpr std::array<char, 5> hidden_keys{};

const void* key_for(Hidden hidden) { return &hidden_keys.at(index(hidden)); }

std::string_view text_on_stack(lua_State* state, int place) {
  std::size_t size = 0;
  const char* text = lua_type(state, place) == LUA_TSTRING ? lua_tolstring(state, place, &size) : "";
  return {text, size};
}

/// For a metamethod: pushes the value of its key in one hidden table of its record, and says whether there is one.
bool look_in(lua_State* state, Hidden part) {
  if (lua_rawgetp(state, 1, key_for(part)) == LUA_TNIL) return false;
  lua_pushvalue(state, 2);
  return lua_rawget(state, -2) != LUA_TNIL;
}

int read_record(lua_State* state) {
  if (lua_type(state, 2) != LUA_TSTRING) return 0;
  const std::string_view key = text_on_stack(state, 2);
  lua_rawgetp(state, 1, key_for(Hidden::holder));
  const auto holder = static_cast<Holder>(lua_tointeger(state, -1));
  std::string_view topic;
  if (const char* topic_key = holder <= Holder::event ? GameData::topic_key(key) : nullptr) {
    lua_rawgetp(state, 1, key_for(Hidden::members));
    lua_getfield(state, -1, topic_key);
    topic = text_on_stack(state, -1);
  }
  if (!look_in(state, Hidden::members)) look_in(state, Hidden::aliases);
  note_read(state, holder, key, topic);
  return 1;
}

/// What a claim writes is its own, and takes the place of what it was given.
int write_record(lua_State* state) {
  for (const Hidden part : {Hidden::members, Hidden::aliases}) {
    if (!look_in(state, part)) continue;
    lua_pushvalue(state, 2);
    lua_pushnil(state);
    lua_rawset(state, -4);
  }
  lua_settop(state, 3);
  lua_rawset(state, 1);
  return 0;
}

template <Holder Of>
int read_missing(lua_State* state) {
  lua_pushnil(state);
  if (lua_type(state, 2) == LUA_TSTRING) note_read(state, Of, text_on_stack(state, 2));
  return 1;
}

/// Of the table on top of the stack, which it pops.
void watch_missing_keys(lua_State* state, lua_CFunction watcher) {
  lua_createtable(state, 0, 1);
  lua_pushcfunction(state, watcher);
  lua_setfield(state, -2, "__index");
  lua_setmetatable(state, -2);
  lua_pop(state, 1);
}

Holder holder_within(Holder outer, std::string_view key) {
  if (outer == Holder::entity || outer == Holder::setup) return Holder::setup;
  if (key == "items") return Holder::item;
  return key == "bands" ? Holder::band : Holder::entity;
}

// NOLINTBEGIN(misc-no-recursion): trees are of bounded depth
void push_members(lua_State* state, const Node::Table& members, Holder holder, Hidden part) {
  lua_createtable(state, 0, static_cast<int>(members.size()));
  for (const auto& [key, value] : members) {
    if (holder <= Holder::item && key == GameData::aliases) continue;
    push_data(state, value, holder_within(holder, key));
    lua_setfield(state, -2, key.c_str());
  }
  lua_rawsetp(state, -2, key_for(part));
}

void push_record(lua_State* state, const Node& table, Holder holder) {
  const Node* aliases = holder <= Holder::item ? table.find(GameData::aliases) : nullptr;
  lua_createtable(state, 0, aliases != nullptr ? 3 : 2);
  push_members(state, *table.get<Node::Table>(), holder, Hidden::members);
  if (aliases != nullptr) push_members(state, *aliases->get<Node::Table>(), holder, Hidden::aliases);
  lua_pushinteger(state, static_cast<lua_Integer>(holder));
  lua_rawsetp(state, -2, key_for(Hidden::holder));
  make_record(state);
}

}  // namespace

void push_data(lua_State* state, const Node& node, Holder holder) {
  luaL_checkstack(state, 3, nullptr);
  if (const auto* flag = node.get<bool>()) {
    lua_pushboolean(state, *flag ? 1 : 0);
  } else if (const auto* number = node.get<std::int64_t>()) {
    lua_pushinteger(state, *number);
  } else if (const auto* decimal = node.get<Decimal>()) {
    if (lua_stringtonumber(state, decimal->digits.c_str()) == 0) lua_pushnil(state);
  } else if (const auto* text = node.get<std::string>()) {
    lua_pushlstring(state, text->data(), text->size());
  } else if (const auto* items = node.get<Node::List>()) {
    lua_createtable(state, static_cast<int>(items->size()), 0);
    for (lua_Integer place = 1; const Node& item : *items) {
      push_data(state, item, holder);
      lua_rawseti(state, -2, place++);
    }
  } else if (node.get<Node::Table>() != nullptr) {
    push_record(state, node, holder);
  } else {
    lua_pushnil(state);
  }
}
// NOLINTEND(misc-no-recursion)

void watch_reads(lua_State* state, ClaimReads& reads) {
  lua_pushlightuserdata(state, &reads);
  lua_rawsetp(state, LUA_REGISTRYINDEX, key_for(Hidden::reads));
  static constexpr auto methods =
      std::to_array<luaL_Reg>({{"__index", read_record}, {"__newindex", write_record}, {nullptr, nullptr}});
  lua_createtable(state, 0, 2);
  luaL_setfuncs(state, methods.data(), 0);
  lua_rawsetp(state, LUA_REGISTRYINDEX, key_for(Hidden::metatable));
  // Lua looks for a text's keys among the functions for texts.
  lua_getglobal(state, "string");
  watch_missing_keys(state, read_missing<Holder::text>);
  lua_pushglobaltable(state);
  watch_missing_keys(state, read_missing<Holder::globals>);
}

void make_record(lua_State* state) {
  lua_rawgetp(state, LUA_REGISTRYINDEX, key_for(Hidden::metatable));
  lua_setmetatable(state, -2);
}

void push_record_keys(lua_State* state, int record) { lua_rawgetp(state, record, key_for(Hidden::members)); }

void note_read(lua_State* state, Holder holder, std::string_view key, std::string_view topic) {
  lua_Debug reader{};
  // One of our own functions, such as `pairs`, has no line.
  if (lua_getstack(state, 1, &reader) == 0 || lua_getinfo(state, "l", &reader) == 0 || reader.currentline <= 0) return;
  lua_rawgetp(state, LUA_REGISTRYINDEX, key_for(Hidden::reads));
  auto& reads = *static_cast<ClaimReads*>(lua_touserdata(state, -1));
  lua_pop(state, 1);
  const auto note = [&](ValuesRead& values) {
    if (!topic.empty() && !values.topics.contains(topic)) values.topics.emplace(topic);
    switch (lua_type(state, -1)) {
      case LUA_TSTRING: values.add_text(text_on_stack(state, -1)); break;
      case LUA_TNUMBER: values.add_number(lua_tonumber(state, -1)); break;
      case LUA_TBOOLEAN: (lua_toboolean(state, -1) != 0 ? values.was_true : values.was_false) = true; break;
      case LUA_TTABLE: values.was_table = true; break;
      default: values.was_nil = true; break;
    }
  };
  reads.add({reader.currentline, std::string(key), holder}, std::cref(note));
}

}  // namespace rollcall
