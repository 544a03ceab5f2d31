#include "rollcall/lua/rules/handles.h"

#include <algorithm>
#include <array>
#include <lua.hpp>
#include <memory>
#include <set>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/log/wording.h"
#include "rollcall/lua/rules/battle.h"
#include "rollcall/lua/rules/cells.h"
#include "rollcall/lua/rules/functions.h"
#include "rollcall/lua/rules/lua_data.h"
#include "rollcall/lua/sandbox.h"

namespace rollcall::lua_rules {
namespace {

constexpr const char* handle_type = "unit or marker";
constexpr char piece_handles = 0;

/// `Entity{}` is the battle, or a side.
struct Handle {
  Entity entity;
  std::optional<Side> side;
  Seq since{};  ///< A marker had this row after that event.
  bool is_absent = false;
  std::array<Cell, most_marker_fields> last_row{};
};

void push_handle(lua_State* state, const Handle& handle) {
  std::construct_at(static_cast<Handle*>(lua_newuserdatauv(state, sizeof(Handle), 0)), handle);
  luaL_setmetatable(state, handle_type);
}

Handle absent_marker(Kind kind, std::span<const Cell> row) {
  Handle handle{.entity{kind}, .is_absent = true};
  std::ranges::copy(row.first(std::min(row.size(), most_marker_fields)), handle.last_row.begin());
  return handle;
}

bool is_marker(const Call& call, Entity entity) {
  return call.battle().vocabulary()[entity.kind].lifetime == Lifetime::marker;
}

/// A handle as things stand now: removing a marker moves up those after it.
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

std::span<const Cell> row_of(const Call& call, const Handle& handle) {
  return handle.is_absent ? handle.last_row : call.position().row(handle.entity);
}

std::optional<FieldId> field_named(const KindInfo& kind, std::string_view name) {
  const auto found = std::ranges::find(kind.fields, name, &FieldInfo::name);
  return found != kind.fields.end() ? std::optional(static_cast<FieldId>(found - kind.fields.begin())) : std::nullopt;
}

std::string_view key_at(lua_State* state) {
  if (lua_type(state, 2) == LUA_TSTRING) return text_at(state, 2);
  throw InputError(fmt::format("{} is no list, and its keys are names", name_of_handle(state, 1)));
}

void add_keys(const Node& table, std::vector<std::string>& keys) {
  const auto* members = table.get<Node::Table>();
  for (const Node::Member& member : members != nullptr ? std::span(*members) : std::span<const Node::Member>())
    keys.push_back(member.key);
}

/// With those of any piece, since an event's subject may be a unit, a battery or a marker.
std::vector<std::string> keys_like(const Call& call, const Handle& handle) {
  const ScriptedBattle& battle = call.battle();
  const Entity entity = handle.entity;
  std::vector<std::string> keys;
  if (!entity) {
    if (!handle.side) add_keys(battle.base().conditions(call.position()), keys);
    for (const Property& field : battle.declared().fields) {
      if (field.of_battle && field.of_sides == handle.side.has_value()) keys.push_back(field.name);
    }
    return keys;
  }
  keys = {"id", "class", "kind", "side", "in_play"};
  for (const KindInfo& kind : battle.vocabulary().kinds) {
    if (kind.lifetime == Lifetime::marker && &kind != &battle.vocabulary()[entity.kind]) continue;
    for (const FieldInfo& field : kind.fields) keys.push_back(field.name);
  }
  keys.emplace_back("type");
  for (const std::string_view key : call.rules().book().type_keys) keys.emplace_back(key);
  for (const Property& factor : battle.declared().factors) keys.push_back(factor.name);
  for (const Piece& piece : battle.frame().pieces) add_keys(battle.base_factors(piece), keys);
  return keys;
}

void check_key(lua_State* state, const Handle& handle, std::string_view key) {
  const std::vector<std::string> keys = keys_like(Call::of(state), handle);
  LuaSandbox::charge(state, static_cast<double>(keys.size()));
  if (std::ranges::count(keys, key) > 0) return;
  const std::set<std::string_view> known(keys.begin(), keys.end());
  throw InputError(fmt::format("{} has no {}{}", name_of_handle(state, 1), in_quotes(key),
                               suggestion(key, std::vector(known.begin(), known.end()))));
}

Entity holder_of(const Property& field, std::optional<Side> side) {
  return {field.kind, static_cast<std::uint16_t>(side.value_or(Side::first))};
}

const Property* battle_field(const Call& call, std::optional<Side> side, std::string_view key) {
  const std::vector<Property>& fields = call.battle().declared().fields;
  const auto found = std::ranges::find_if(fields, [&](const Property& field) {
    return field.of_battle && field.of_sides == side.has_value() && field.name == key;
  });
  return found != fields.end() ? &*found : nullptr;
}

bool push_of_battle(lua_State* state, std::optional<Side> side, std::string_view key) {
  const Call& call = Call::of(state);
  if (const Property* field = battle_field(call, side, key)) {
    push_cell(state, info_of(*field), call.position().cell(holder_of(*field, side), field->field));
    return true;
  }
  const Node conditions = side ? Node() : call.battle().base().conditions(call.position());
  if (conditions.find(key) != nullptr) push_node(state, *conditions.find(key));
  return conditions.find(key) != nullptr;
}

bool push_of_piece(lua_State* state, const Piece& piece, std::string_view key) {
  Call& call = Call::of(state);
  const ScriptedBattle& battle = call.battle();
  const std::vector<Property>& factors = battle.declared().factors;
  const auto factor = piece.entity.kind == unit_kind ? std::ranges::find(factors, key, &Property::name) : factors.end();
  if (factor != factors.end()) {
    const auto [cell, source] = battle.factor(piece.entity, *factor);
    if (source != ValueId{})
      call.cite(key, factor->type != ValueType::choice ? Value(factor->type, cell) : Value(), source);
    push_cell(state, info_of(*factor), cell);
  } else if (key == "side") {
    push_text(state, battle.frame().sides[piece.side]);
  } else if (key == "kind") {
    push_text(state, piece.sort);
  } else if (const Node* value = battle.base_factors(piece).find(key)) {
    push_node(state, *value);
  } else {
    return false;
  }
  return true;
}

bool push_of_entity(lua_State* state, const Handle& handle, std::string_view key) {
  const Call& call = Call::of(state);
  const ScriptedBattle& battle = call.battle();
  const KindInfo& kind = battle.vocabulary()[handle.entity.kind];
  const Piece* piece = is_marker(call, handle.entity) ? nullptr : battle.frame().pieces.find(handle.entity);
  if (const auto field = field_named(kind, key)) {
    push_cell(state, kind.fields[index(*field)], row_of(call, handle)[index(*field)]);
  } else if (key == "id") {
    push_text(state, name_of_handle(state, 1));
  } else if (key == "in_play") {
    lua_pushboolean(state, !handle.is_absent && battle.is_in_play(call.position(), handle.entity) ? 1 : 0);
  } else if (key == "class" || (key == "kind" && piece == nullptr)) {
    push_text(state, kind.name);
  } else {
    return piece != nullptr && push_of_piece(state, *piece, key);
  }
  return true;
}

int read_key(lua_State* state) {
  const std::string_view key = key_at(state);
  const Handle handle = handle_at(state, 1);
  if (handle.entity ? push_of_entity(state, handle, key) : push_of_battle(state, handle.side, key)) return 1;
  check_key(state, handle, key);
  return 0;
}

void set_condition(lua_State* state, std::string_view key) {
  Call& call = Call::of(state);
  const Setup& base = call.battle().base();
  const Node changed = Node::Table{{std::string(key), node_at(state, 3)}};
  if (changed.find(key)->is_null()) throw InputError(fmt::format("{} cannot be nil", in_quotes(key)));
  if (*changed.find(key) == *base.conditions(call.position()).find(key)) return;
  Problems problems;
  base.change_conditions(call.ledger(), Entry(changed, problems), call.cause_of_change());
  problems.throw_if_any();
}

int set_key(lua_State* state) {
  Call& call = Call::of(state);
  const ScriptedBattle& battle = call.battle();
  const std::string_view key = key_at(state);
  const Handle handle = handle_at(state, 1);
  call.ledger();
  const Property* of_battle = handle.entity ? nullptr : battle_field(call, handle.side, key);
  const Entity entity = of_battle != nullptr ? holder_of(*of_battle, handle.side) : handle.entity;
  const KindInfo& kind = battle.vocabulary()[entity.kind];
  const std::optional<FieldId> field = entity ? field_named(kind, key) : std::nullopt;
  if (!field) {
    check_key(state, handle, key);
    if (handle.entity)
      throw InputError(
          fmt::format("{} is fixed for {}: only a field can change", in_quotes(key), name_of_handle(state, 1)));
    set_condition(state, key);
    return 0;
  }
  const Property* own = battle.declared().field(entity.kind, *field);
  const Cell cell =
      own != nullptr ? cell_at(state, 3, *own) : cell_at(state, 3, property_of(kind.fields[index(*field)]));
  // What is out of play stays as it is.
  if (handle.is_absent || !battle.is_in_play(call.position(), entity)) return 0;
  const Cell before = call.position().cell(entity, *field);
  if (cell != before) make_change(call, {.field = *field, .entity = entity, .before = before, .after = cell});
  return 0;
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

void push_place(lua_State* state, const Place& place) {
  std::visit([&](auto at) { push_value(state, at); }, place);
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
    return std::visit([](auto where) { return Value(where).cell; }, *at);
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

void make_change(Call& call, const Change& change) {
  const ScriptedBattle& battle = call.battle();
  const Seq cause = call.cause_of_change();
  if (battle.declared().field(change.entity.kind, change.field) == nullptr)
    return battle.base().change_for_script(call.ledger(), change, cause);
  switch (change.action) {
    case Change::Action::set: return call.ledger().set(change.entity, change.field, change.after, cause);
    case Change::Action::create: call.ledger().create_row(change.entity.kind, change.row, cause); return;
    case Change::Action::remove: return call.ledger().remove(change.entity, cause);
  }
}

}  // namespace rollcall::lua_rules
