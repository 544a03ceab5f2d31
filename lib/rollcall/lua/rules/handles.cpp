#include "rollcall/lua/rules/handles.h"

#include <algorithm>
#include <array>
#include <lua.hpp>
#include <memory>

#include "rollcall/core/text.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/log/wording.h"
#include "rollcall/lua/rules/battle.h"
#include "rollcall/lua/rules/cells.h"
#include "rollcall/lua/rules/functions.h"
#include "rollcall/lua/rules/handle_keys.h"
#include "rollcall/lua/rules/lua_data.h"
#include "rollcall/lua/sandbox.h"

namespace rollcall::lua_rules {
namespace {

constexpr const char* handle_type = "unit or marker";
constexpr char piece_handles = 0;

void push_handle(lua_State* state, const Handle& handle) {
  std::construct_at(static_cast<Handle*>(lua_newuserdatauv(state, sizeof(Handle), 0)), handle);
  luaL_setmetatable(state, handle_type);
}

Handle absent_marker(Kind kind, std::span<const Cell> row) {
  Handle handle{.entity{kind}, .is_absent = true};
  std::ranges::copy(row.first(std::min(row.size(), most_marker_fields)), handle.last_row.begin());
  return handle;
}

int handles_are_equal(lua_State* state) {
  const Handle one = handle_at(state, 1);
  const Handle other = handle_at(state, 2);
  lua_pushboolean(state,
                  !one.is_absent && !other.is_absent && one.entity == other.entity && one.side == other.side ? 1 : 0);
  return 1;
}

int handle_as_text(lua_State* state) {
  push_text(state, name_of_handle(state, 1));
  return 1;
}

int join_with_handle(lua_State* state) {
  for (const int place : {1, 2}) {
    if (lua_type(state, place) != LUA_TUSERDATA) continue;
    push_text(state, name_of_handle(state, place));
    lua_replace(state, place);
  }
  lua_concat(state, 2);
  return 1;
}

int ask_side(lua_State* state) {
  const BySide<std::string>& sides = Call::of(state).battle().frame().sides;
  for (const Side side : both_sides) {
    if (text_at(state, 1) == sides[side]) return push_handle(state, {.side = side}), 1;
  }
  throw InputError(fmt::format("side() takes {} or {}, not {}", in_quotes(sides[Side::first]),
                               in_quotes(sides[Side::second]), type_at(state, 1)));
}

}  // namespace

bool is_marker(const Call& call, Entity entity) {
  return call.battle().vocabulary()[entity.kind].lifetime == Lifetime::marker;
}

Handle handle_at(lua_State* state, int place) {
  Handle handle = *static_cast<const Handle*>(lua_touserdata(state, place));
  const Call& call = Call::of(state);
  if (handle.is_absent || !is_marker(call, handle.entity)) return handle;
  const std::span<const Event> events = call.events();
  for (const Event& event : std::span(std::ranges::upper_bound(events, handle.since, {}, &Event::seq), events.end())) {
    LuaSandbox::charge(state, 1);
    const auto* change = event.get<Change>();
    if (change == nullptr || change->action != Change::Action::remove || change->entity.kind != handle.entity.kind)
      continue;
    if (change->entity == handle.entity)
      return absent_marker(handle.entity.kind, {change->row.data(), change->row.size()});
    if (change->entity.row < handle.entity.row) --handle.entity.row;
  }
  return handle;
}

void offer_handles(lua_State* state) {
  static constexpr auto functions = std::to_array<luaL_Reg>({{"__index", guarded<read_key>},
                                                             {"__newindex", guarded<set_key>},
                                                             {"__eq", guarded<handles_are_equal>},
                                                             {"__tostring", guarded<handle_as_text>},
                                                             {"__concat", guarded<join_with_handle>},
                                                             {nullptr, nullptr}});
  luaL_newmetatable(state, handle_type);
  luaL_setfuncs(state, functions.data(), 0);
  lua_newtable(state);
  lua_rawsetp(state, LUA_REGISTRYINDEX, &piece_handles);
  push_handle(state, {});
  lua_setglobal(state, "battle");
  offer<ask_side>(state, "side");
}

void push_entity(lua_State* state, Entity entity, std::optional<Seq> since) {
  if (!entity) return lua_pushnil(state);
  const Call& call = Call::of(state);
  if (is_marker(call, entity)) return push_handle(state, {.entity = entity, .since = since.value_or(call.latest())});
  // One handle for each piece, so that it can be a table's key.
  lua_rawgetp(state, LUA_REGISTRYINDEX, &piece_handles);
  if (lua_rawgeti(state, -1, Codec<Entity>::encode(entity)) == LUA_TNIL) {
    lua_pop(state, 1);
    push_handle(state, {entity});
    lua_pushvalue(state, -1);
    lua_rawseti(state, -3, Codec<Entity>::encode(entity));
  }
  lua_remove(state, -2);
}

void push_absent_marker(lua_State* state, Kind kind, std::span<const Cell> row) {
  push_handle(state, absent_marker(kind, row));
}

void push_value(lua_State* state, Value value) {
  switch (value.type) {
    case ValueType::none: return lua_pushnil(state);
    case ValueType::number: return lua_pushinteger(state, value.cell);
    case ValueType::flag: return lua_pushboolean(state, value.cell);
    case ValueType::length: return push_length(state, {value.cell});
    case ValueType::entity: return push_entity(state, Codec<Entity>::decode(value.cell));
    case ValueType::point: return push_node(state, Codec<Point>::decode(value.cell));
    default: break;
  }
  if ((value.type == ValueType::side || value.type == ValueType::hex) && value.cell == 0) return lua_pushnil(state);
  const ScriptedBattle& battle = Call::of(state).battle();
  push_text(state, Wording(battle.vocabulary(), battle.frame()).of(value));
}

void push_cell(lua_State* state, const FieldInfo& field, Cell cell) {
  if (field.type == ValueType::choice) return push_text(state, field.choices.at(static_cast<std::size_t>(cell)));
  push_value(state, {field.type, cell});
}

const Piece* piece_at(lua_State* state, int place, std::string_view what) {
  if (lua_isnoneornil(state, place)) return nullptr;
  const bool is_handle = lua_type(state, place) == LUA_TUSERDATA;
  const Piece* piece =
      is_handle ? Call::of(state).battle().frame().pieces.find(handle_at(state, place).entity) : nullptr;
  if (piece == nullptr) throw InputError(fmt::format("{} should be a unit, not {}", what, type_at(state, place)));
  return piece;
}

std::optional<Entity> marker_at(lua_State* state, int place, std::string_view what) {
  const Handle handle = lua_type(state, place) == LUA_TUSERDATA ? handle_at(state, place) : Handle{};
  if (!is_marker(Call::of(state), handle.entity))
    throw InputError(fmt::format("{} should be a marker, not {}", what, type_at(state, place)));
  return handle.is_absent ? std::nullopt : std::optional(handle.entity);
}

std::optional<Place> place_at(lua_State* state, int place, std::string_view what) {
  const Call& call = Call::of(state);
  const ScriptedBattle& battle = call.battle();
  const ValueType type = battle.declared().place_type;
  if (type == ValueType::none) throw InputError("this game has no board, and so no places");
  if (lua_isnoneornil(state, place)) return std::nullopt;
  if (const Handle handle = lua_type(state, place) == LUA_TUSERDATA ? handle_at(state, place) : Handle{};
      handle.entity) {
    return handle.is_absent ? battle.place_in(handle.entity.kind, handle.last_row)
                            : battle.place_of(call.position(), handle.entity);
  }
  const Node given = node_at(state, place);
  if (given == Node("off-map")) return std::nullopt;
  if (const auto hex = type == ValueType::hex ? as_hex(given, battle.base().hex_grid()) : std::nullopt) return *hex;
  if (const auto point = type == ValueType::point ? as_point(given) : std::nullopt) return *point;
  throw InputError(fmt::format("{} should be a unit, a marker or {}, not {}", what,
                               type == ValueType::hex ? "a hex such as \"0505\"" : "a point such as {10, 12.5}",
                               type_at(state, place)));
}

Cell cell_at(lua_State* state, int place, const Property& field) {
  const Call& call = Call::of(state);
  const ScriptedBattle& battle = call.battle();
  if (field.type == battle.declared().place_type && (field.name == "at" || !lua_isnoneornil(state, place))) {
    const std::optional<Place> at = place_at(state, place, in_quotes(field.name));
    if (!at || !battle.ground(call.position()).contains(*at))
      throw InputError(fmt::format("{} is not on the board; ask on_board() first", at ? to_string(*at) : "this place"));
    return to_value(*at).cell;
  }
  if (lua_isnoneornil(state, place)) {
    if (field.type == ValueType::entity || (!is_plain(field.type) && field.may_be_nil)) return nil_cell(field.type);
    throw InputError(fmt::format("{} cannot be nil", in_quotes(field.name)));
  }
  const Node given = Node::Table{{field.name, node_at(state, place)}};
  Problems problems;
  const Cell cell =
      read_cell(field, Entry(given, problems).required(field.name), 0, battle.frame(), battle.base().hex_grid());
  problems.throw_if_any();
  return cell;
}

std::string name_of_handle(lua_State* state, int place) {
  const Handle& given = *static_cast<const Handle*>(lua_touserdata(state, place));
  if (!given.entity) return given.side ? Call::of(state).battle().frame().sides[*given.side] : "the battle";
  const ScriptedBattle& battle = Call::of(state).battle();
  const Handle handle = handle_at(state, place);
  return handle.is_absent ? battle.vocabulary()[handle.entity.kind].name
                          : Wording(battle.vocabulary(), battle.frame()).of(handle.entity);
}

}  // namespace rollcall::lua_rules
