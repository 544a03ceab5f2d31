#include "rollcall/lua/rules/handle_keys.h"

#include <algorithm>
#include <lua.hpp>
#include <set>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/rules/battle.h"
#include "rollcall/lua/rules/cells.h"
#include "rollcall/lua/rules/handles.h"
#include "rollcall/lua/rules/lua_data.h"
#include "rollcall/lua/sandbox.h"

namespace rollcall::lua_rules {
namespace {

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

}  // namespace

int read_key(lua_State* state) {
  const std::string_view key = key_at(state);
  const Handle handle = handle_at(state, 1);
  if (handle.entity ? push_of_entity(state, handle, key) : push_of_battle(state, handle.side, key)) return 1;
  check_key(state, handle, key);
  return 0;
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
