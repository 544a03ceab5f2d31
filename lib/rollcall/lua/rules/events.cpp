#include "rollcall/lua/rules/events.h"

#include <algorithm>
#include <lua.hpp>
#include <string>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/input/spelling.h"
#include "rollcall/log/wording.h"
#include "rollcall/lua/game_data.h"
#include "rollcall/lua/rules/battle.h"
#include "rollcall/lua/rules/functions.h"
#include "rollcall/lua/rules/handles.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {
namespace {

constexpr const char* event_type = "event";
constexpr auto event_keys = names("kind", "turn", "side", "phase", "verb", "text", "by", "actors", "arguments", "rule",
                                  "actor", "subject", "outcome", "items", "action", "field", "from", "to");

int missing_event_key(lua_State* state) {
  const std::string_view key = text_at(state, 2);
  if (std::ranges::count(event_keys, key) > 0) return 0;
  if (key == "faces")
    throw InputError("a rule cannot read the faces of a roll that it did not make: use `outcome`, or cites()");
  throw InputError(fmt::format("an event has no {}{}", in_quotes(key), suggestion(key, event_keys)));
}

void set_text(lua_State* state, const char* key, std::string_view text) {
  push_text(state, text);
  lua_setfield(state, -2, key);
}

template <class Items, class Push>
void set_list(lua_State* state, const char* key, const Items& items, Push push) {
  lua_createtable(state, static_cast<int>(items.size()), 0);
  for (lua_Integer place = 1; const auto& item : items) {
    push(item);
    lua_rawseti(state, -2, place++);
  }
  lua_setfield(state, -2, key);
}

void push_item(lua_State* state, const Item& item) {
  const Call& call = Call::of(state);
  const Vocabulary& vocabulary = call.battle().vocabulary();
  lua_createtable(state, 0, 5);
  set_text(state, "rule", vocabulary[item.rule].id);
  set_text(state, "label", vocabulary[item.label]);
  set_text(state, "effect", name_of(item.effect));
  if (item.source != ValueId{}) set_text(state, "source", call.rules().values()[index(item.source) - 1].path);
  push_value(state, item.value);
  lua_setfield(state, -2, "value");
}

void describe_ruling(lua_State* state, const Ruling& ruling, Seq seq) {
  const Vocabulary& vocabulary = Call::of(state).battle().vocabulary();
  set_text(state, "rule", vocabulary[ruling.rule].id);
  if (ruling.outcome != word::none) set_text(state, "outcome", vocabulary[ruling.outcome]);
  push_entity(state, ruling.actor, seq);
  lua_setfield(state, -2, "actor");
  push_entity(state, ruling.subject, seq);
  lua_setfield(state, -2, "subject");
  set_list(state, "items", ruling.items, [&](const Item& item) { push_item(state, item); });
}

void describe_change(lua_State* state, const Change& change, Seq seq) {
  const Call& call = Call::of(state);
  set_text(state, "action", GameData::actions.at(index(change.action)));
  // An invariant is shown a change before it is made.
  const bool is_yet_to_come = change.action == Change::Action::create && call.watch != nullptr;
  if (change.action == Change::Action::remove || is_yet_to_come) {
    push_absent_marker(state, change.entity.kind, {change.row.data(), change.row.size()});
  } else {
    push_entity(state, change.entity, seq);
  }
  lua_setfield(state, -2, "subject");
  if (change.action != Change::Action::set) return;
  const FieldInfo& field = call.battle().vocabulary()[change.entity.kind].fields.at(index(change.field));
  set_text(state, "field", field.name);
  push_cell(state, field, change.before);
  lua_setfield(state, -2, "from");
  push_cell(state, field, change.after);
  lua_setfield(state, -2, "to");
}

/// A name at a `*` may be missing, as it is while `diff` tries a script without the table that goes with it.
void check_citable(const Call& call, const std::string& name) {
  const auto is_below = [&](const Setting& setting) {
    std::string_view pattern = setting.path;
    for (std::string_view rest = name; !rest.empty() && (!pattern.empty() || setting.type != Setting::Type::table);) {
      const std::string_view wanted = take_step(pattern);
      if (take_step(rest) != wanted && wanted != "*") return false;
    }
    return true;
  };
  const Rulebook& book = call.rules().book();
  if (call.battle().vocabulary().rule(name) || std::ranges::any_of(book.settings, is_below)) return;
  std::vector<std::string_view> known;
  for (const Rule& rule : book.catalogue) known.push_back(rule.id);
  for (const RuleValue& value : call.rules().values()) known.push_back(path_above(value.path));
  throw InputError(fmt::format("these rules have no rule or value {}{}", in_quotes(name), suggestion(name, known)));
}

/// `cites(e, "results.R")`: whether an item is under that rule, or from a value at or below that path.
int cites(lua_State* state) {
  const Call& call = Call::of(state);
  const std::string name(text_at(state, 2));
  if (!lua_istable(state, 1) || name.empty())
    throw InputError(R"(cites takes a ruling and a name: cites(e, "results.R"))");
  const auto is_below = [&](std::string_view path) { return path == name || path.starts_with(name + '.'); };
  check_citable(call, name);
  bool found = false;
  const bool has_items = lua_getfield(state, 1, "items") == LUA_TTABLE;
  for (lua_Integer place = 1; has_items && !found && lua_geti(state, -1, place) == LUA_TTABLE; ++place) {
    LuaSandbox::charge(state, 4);
    lua_getfield(state, -1, "rule");
    lua_getfield(state, -2, "source");
    found = text_at(state, -2) == name || is_below(text_at(state, -1));
    lua_pop(state, 3);
  }
  lua_pushboolean(state, found ? 1 : 0);
  return 1;
}

}  // namespace

void offer_events(lua_State* state) {
  luaL_newmetatable(state, event_type);
  lua_pushcfunction(state, guarded<missing_event_key>);
  lua_setfield(state, -2, "__index");
  offer<cites>(state, "cites");
}

void push_clock(lua_State* state, Clock clock) {
  const ScriptedBattle& battle = Call::of(state).battle();
  lua_createtable(state, 0, 8);
  luaL_setmetatable(state, event_type);
  lua_pushinteger(state, clock.turn);
  lua_setfield(state, -2, "turn");
  set_text(state, "side", battle.frame().sides[clock.side]);
  set_text(state, "phase", battle.vocabulary()[clock.phase]);
}

void push_order(lua_State* state, const Order& order) {
  const Call& call = Call::of(state);
  const ScriptedBattle& battle = call.battle();
  push_clock(state, call.position().clock);
  set_text(state, "kind", "order");
  set_text(state, "verb", battle.vocabulary()[order.verb]);
  set_text(state, "text", Wording(battle.vocabulary(), battle.frame()).of(order));
  if (!order.actors.empty())
    set_text(state, "by", battle.frame().sides[battle.frame().pieces[order.actors.front()].side]);
  set_list(state, "actors", order.actors, [&](Entity actor) { push_entity(state, actor); });
  set_list(state, "arguments", order.arguments, [&](Value argument) { push_value(state, argument); });
}

void push_event(lua_State* state, const Event& event, const Faces* faces) {
  if (const auto* given = event.get<Given>()) return push_order(state, given->order);
  push_clock(state, Call::of(state).position().clock);
  set_text(state, "kind", event.kind());
  if (const auto* ruling = event.get<Ruling>()) describe_ruling(state, *ruling, event.seq);
  if (const auto* change = event.get<Change>()) describe_change(state, *change, event.seq);
  if (faces != nullptr) set_list(state, "faces", *faces, [&](Face face) { lua_pushinteger(state, face.value); });
}

}  // namespace rollcall::lua_rules
