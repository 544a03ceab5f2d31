#include "rollcall/lua/claim_memory.h"

#include <bit>
#include <cstdint>
#include <lua.hpp>
#include <utility>

#include "rollcall/core/varint.h"
#include "rollcall/lua/watched_tables.h"

namespace rollcall {
namespace {

/// Its address is the key of a list in the registry: the tables and functions, by their numbers.
constexpr char numbered_objects = 0;

enum class Saved : char { nothing, truth, falsehood, whole, fraction, text, address, object, record };

void put_kind(std::string& bytes, Saved kind) { bytes.push_back(static_cast<char>(kind)); }

int push_numbered_objects(lua_State* state) {
  lua_rawgetp(state, LUA_REGISTRYINDEX, &numbered_objects);
  return lua_gettop(state);
}

/// Makes the table of a number that has none yet.
void push_saved(lua_State* state, int objects, std::string_view bytes) {
  const auto kind = static_cast<Saved>(bytes.front());
  bytes.remove_prefix(1);
  switch (kind) {
    case Saved::nothing: return lua_pushnil(state);
    case Saved::truth:
    case Saved::falsehood: return lua_pushboolean(state, kind == Saved::truth ? 1 : 0);
    case Saved::whole: return lua_pushinteger(state, take_signed_varint(bytes));
    case Saved::fraction: return lua_pushnumber(state, std::bit_cast<double>(take_varint(bytes)));
    case Saved::text: return void(lua_pushlstring(state, bytes.data(), bytes.size()));
    case Saved::address:
      return lua_pushlightuserdata(state, std::bit_cast<void*>(static_cast<std::uintptr_t>(take_varint(bytes))));
    case Saved::object:
    case Saved::record: break;
  }
  const auto place = static_cast<lua_Integer>(take_varint(bytes)) + 1;
  if (lua_rawgeti(state, objects, place) != LUA_TNIL) return;
  lua_pop(state, 1);
  lua_newtable(state);
  if (kind == Saved::record) make_record(state);
  lua_pushvalue(state, -1);
  lua_rawseti(state, objects, place);
}

void set_slot(lua_State* state, int objects, std::uint64_t object, std::string_view key, std::string_view value) {
  lua_rawgeti(state, objects, static_cast<lua_Integer>(object) + 1);
  push_saved(state, objects, key);
  push_saved(state, objects, value);
  lua_istable(state, -3) ? lua_rawset(state, -3)
                         : void(lua_setupvalue(state, -3, static_cast<int>(lua_tointeger(state, -2))));
  lua_settop(state, objects);
}

}  // namespace

/// Goes through all that the globals lead to, and numbers each table and function as it first comes to it.
class ClaimMemory::Reader {
 public:
  Reader(lua_State* state, const std::map<const void*, std::size_t>& known)
      : state_(state), objects_(push_numbered_objects(state)), known_(known) {}

  std::size_t objects() const { return known_.size() + found.size(); }

  Slots slots_of(std::size_t object) {
    Slots slots;
    lua_rawgeti(state_, objects_, static_cast<lua_Integer>(object) + 1);
    const int holder = lua_gettop(state_);
    lua_istable(state_, holder) ? read_table(holder, slots) : read_function(holder, slots);
    lua_settop(state_, objects_);
    return slots;
  }

  /// Of the value on top of the stack, which it pops.
  std::string take_value() {
    std::string bytes;
    const int type = lua_type(state_, -1);
    type == LUA_TTABLE || type == LUA_TFUNCTION ? put_object(bytes) : put_plain(-1, bytes);
    lua_pop(state_, 1);
    return bytes;
  }

  std::map<const void*, std::size_t> found;

 private:
  void read_table(int table, Slots& slots) {
    for (lua_pushnil(state_); lua_next(state_, table) != 0; lua_pop(state_, 1)) {
      std::string key;
      put_plain(-2, key);
      slots.try_emplace(std::move(key));
    }
    // Lua's own order of keys changes from run to run, and the numbers must not.
    for (auto& [key, value] : slots) {
      push_saved(state_, objects_, key);
      lua_rawget(state_, table);
      value = take_value();
    }
  }

  void read_function(int function, Slots& slots) {
    for (int number = 1; lua_getupvalue(state_, function, number) != nullptr; ++number) {
      // The library's own functions hold only another function, or an address, and never change it.
      if (lua_iscfunction(state_, function) != 0 &&
          (lua_iscfunction(state_, -1) != 0 || lua_islightuserdata(state_, -1)))
        continue;
      std::string key;
      put_kind(key, Saved::whole);
      put_signed_varint(key, number);
      slots[key] = take_value();
    }
  }

  void put_plain(int place, std::string& bytes) const {
    std::size_t size = 0;
    switch (lua_type(state_, place)) {
      case LUA_TNIL: return put_kind(bytes, Saved::nothing);
      case LUA_TBOOLEAN: return put_kind(bytes, lua_toboolean(state_, place) != 0 ? Saved::truth : Saved::falsehood);
      case LUA_TNUMBER:
        put_kind(bytes, lua_isinteger(state_, place) != 0 ? Saved::whole : Saved::fraction);
        return lua_isinteger(state_, place) != 0
                   ? put_signed_varint(bytes, lua_tointeger(state_, place))
                   : put_varint(bytes, std::bit_cast<std::uint64_t>(lua_tonumber(state_, place)));
      case LUA_TSTRING: {
        const char* text = lua_tolstring(state_, place, &size);
        put_kind(bytes, Saved::text);
        return void(bytes.append(text, size));
      }
      case LUA_TLIGHTUSERDATA:
        put_kind(bytes, Saved::address);
        return put_varint(bytes, std::bit_cast<std::uintptr_t>(lua_touserdata(state_, place)));
      default:
        luaL_error(state_,
                   "prove cannot follow a claim that keeps what gmatch returns, or that has a table as a key; key a "
                   "unit by its id");
    }
  }

  void put_object(std::string& bytes) {
    const void* address = lua_topointer(state_, -1);
    if (const auto known = known_.find(address); known != known_.end()) {
      put_kind(bytes, Saved::object);
      return put_varint(bytes, known->second);
    }
    if (!known_.empty() && lua_isfunction(state_, -1))
      luaL_error(state_, "prove cannot follow a claim that keeps a function made in play; keep plain values");
    const auto [entry, is_new] = found.try_emplace(address, objects());
    if (is_new) {
      lua_pushvalue(state_, -1);
      lua_rawseti(state_, objects_, static_cast<lua_Integer>(entry->second) + 1);
    }
    // A claim can give no table a metatable, so one that has it was given to the claim as a record.
    const bool is_record = !known_.empty() && lua_getmetatable(state_, -1) != 0;
    if (is_record) lua_pop(state_, 1);
    put_kind(bytes, is_record ? Saved::record : Saved::object);
    put_varint(bytes, entry->second);
  }

  lua_State* state_;
  int objects_;
  const std::map<const void*, std::size_t>& known_;
};

ClaimMemory::ClaimMemory(lua_State* state) {
  lua_newtable(state);
  lua_rawsetp(state, LUA_REGISTRYINDEX, &numbered_objects);
  Reader reader(state, numbers_);
  lua_pushglobaltable(state);
  reader.take_value();
  while (at_first_.size() < reader.objects()) at_first_.push_back(reader.slots_of(at_first_.size()));
  numbers_ = std::move(reader.found);
}

const std::string& ClaimMemory::save(lua_State* state) {
  present_.clear();
  Reader reader(state, numbers_);
  const Slots none;
  for (std::size_t object = 0; object < reader.objects(); ++object) {
    const Slots& before = object < at_first_.size() ? at_first_[object] : none;
    Slots now = reader.slots_of(object);
    if (now == before) continue;
    for (const auto& [key, value] : before) now.try_emplace(key, 1, static_cast<char>(Saved::nothing));
    for (const auto& [key, value] : now) {
      if (const auto same = before.find(key); same != before.end() && same->second == value) continue;
      put_varint(present_, object);
      put_text(present_, key);
      put_text(present_, value);
    }
  }
  return present_;
}

void ClaimMemory::restore(lua_State* state, std::string_view memory) {
  if (memory == present_) return;
  const int objects = push_numbered_objects(state);
  const std::string nothing(1, static_cast<char>(Saved::nothing));
  for (std::string_view changes = present_; !changes.empty();) {
    const auto object = static_cast<std::size_t>(take_varint(changes));
    const std::string_view key = take_text(changes);
    take_text(changes);
    if (object >= at_first_.size()) continue;
    const auto before = at_first_[object].find(key);
    set_slot(state, objects, object, key, before != at_first_[object].end() ? before->second : nothing);
  }
  for (auto place = static_cast<lua_Integer>(lua_rawlen(state, objects)); std::cmp_greater(place, at_first_.size());
       --place) {
    lua_pushnil(state);
    lua_rawseti(state, objects, place);
  }
  for (present_ = memory; !memory.empty();) {
    const std::uint64_t object = take_varint(memory);
    const std::string_view key = take_text(memory);
    set_slot(state, objects, object, key, take_text(memory));
  }
}

}  // namespace rollcall
