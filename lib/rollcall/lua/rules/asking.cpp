#include <algorithm>
#include <lua.hpp>
#include <string>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/rules/battle.h"
#include "rollcall/lua/rules/cells.h"
#include "rollcall/lua/rules/events.h"
#include "rollcall/lua/rules/functions.h"
#include "rollcall/lua/rules/handles.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {
namespace {

std::string_view name_at(lua_State* state, int place, std::string_view what) {
  if (text_at(state, place).size() > limits::name_bytes) throw InputError(fmt::format("{} is far too long", what));
  if (lua_type(state, place) == LUA_TSTRING) return text_at(state, place);
  throw InputError(fmt::format("{} should be a text in quotes, not {}", what, type_at(state, place)));
}

int ask_unit(lua_State* state) {
  const Piece* piece = Call::of(state).battle().frame().pieces.find(name_at(state, 1, "a unit's id"));
  push_entity(state, piece != nullptr ? piece->entity : Entity{});
  return 1;
}

int ask_units(lua_State* state) {
  const ScriptedBattle& battle = Call::of(state).battle();
  const std::string_view kind = lua_isnoneornil(state, 1) ? "" : name_at(state, 1, "a kind of unit");
  if (!kind.empty()) battle.check_kind(kind);
  LuaSandbox::charge(state, static_cast<double>(battle.frame().pieces.size()));
  lua_createtable(state, static_cast<int>(battle.frame().pieces.size()), 0);
  for (lua_Integer place = 1; const Piece& piece : battle.frame().pieces) {
    if (!kind.empty() && !battle.is_of_kind(piece, kind)) continue;
    push_entity(state, piece.entity);
    lua_rawseti(state, -2, place++);
  }
  return 1;
}

int ask_markers(lua_State* state) {
  const Call& call = Call::of(state);
  const Kind kind = kind_named(call.battle().vocabulary(), name_at(state, 1, "a kind of marker"));
  LuaSandbox::charge(state, static_cast<double>(call.position().rows(kind)));
  lua_newtable(state);
  for (Entity marker{kind}; call.position().has(marker); ++marker.row) {
    push_entity(state, marker);
    lua_rawseti(state, -2, marker.row + 1);
  }
  return 1;
}

int ask_now(lua_State* state) {
  push_clock(state, Call::of(state).position().clock);
  return 1;
}

int ask_sides(lua_State* state) {
  const BySide<std::string>& sides = Call::of(state).battle().frame().sides;
  for (const Side side : both_sides) push_text(state, sides[side]);
  return 2;
}

/// `rule("melee", "2-1", 4)` is `rule("melee.2-1.4")`.
std::string path_in_arguments(lua_State* state) {
  std::string path(name_at(state, 1, "the name of a value"));
  for (int place = 2; place <= lua_gettop(state); ++place) {
    const std::optional<std::string> step = as_text(node_at(state, place));
    if (!step) throw InputError(fmt::format("a row or a column of {} cannot be {}", path, type_at(state, place)));
    path = path_below(path, *step);
  }
  return path;
}

/// A group of values is a table.
void push_rule_value(lua_State* state, Call& call,
                     const std::string& path) {  // NOLINT(misc-no-recursion): paths are short
  const RuleSet& rules = call.rules();
  LuaSandbox::charge(state, 20);
  const RuleValue* found = rules.find(path);
  if (found == nullptr) {
    luaL_checkstack(state, 4, nullptr);
    lua_newtable(state);
    for (const std::string& name : rules.names_under(path)) {
      const auto number = parse_integer(name);
      number ? lua_pushinteger(state, *number) : push_text(state, name);
      push_rule_value(state, call, path_below(path, name));
      lua_rawset(state, -3);
    }
    return;
  }
  Value value;
  if (const auto length = parse_length(found->text)) {
    value = whole_or_length(*length);
  } else if (found->text == "true" || found->text == "false") {
    value = found->text == "true";
  }
  call.cite(path, value, static_cast<ValueId>(found - rules.values().data() + 1));
  value.type != ValueType::none ? push_value(state, value) : push_text(state, found->text);
}

int ask_rule(lua_State* state) {
  Call& call = Call::of(state);
  const RuleSet& rules = call.rules();
  const std::string path = path_in_arguments(state);
  if (rules.find(path) == nullptr && (path.empty() || rules.names_under(path).empty())) {
    std::vector<std::string_view> known;
    for (const Property& value : call.house_values()) {
      if (known.emplace_back(value.name) == path) return lua_pushinteger(state, value.usual), 1;
    }
    for (const RuleValue& value : rules.values()) known.emplace_back(value.path);
    throw InputError(fmt::format("the rules have no value {}{}", in_quotes(path), suggestion(path, known)));
  }
  push_rule_value(state, call, path);
  return 1;
}

int ask_setup(lua_State* state) {
  push_node(state, Call::of(state).battle().base().write_setup());
  return 1;
}

int ask_beside(lua_State* state) {
  constexpr Length near_on_a_table = Length::inches(1);
  const Call& call = Call::of(state);
  const ScriptedBattle& battle = call.battle();
  const Piece* piece = piece_at(state, 1, "the first argument of beside");
  const std::string_view kind = name_at(state, 2, "a kind of unit");
  battle.check_kind(kind);
  LuaSandbox::charge(state, static_cast<double>(battle.frame().pieces.size()));
  const std::optional<Place> here = place_at(state, 1, "");
  const auto is_beside = [&](const Piece& other) {
    if (&other == piece || other.side != piece->side || !battle.is_in_play(call.position(), other.entity)) return false;
    const auto carrier = battle.vocabulary()[other.entity.kind].field("in", ValueType::entity);
    if ((carrier && call.position().cell(other.entity, *carrier) != 0) || !battle.is_of_kind(other, kind)) return false;
    const std::optional<Place> there = battle.place_of(call.position(), other.entity);
    return there &&
           (std::holds_alternative<Hex>(*here) ? there == here : distance_between(*here, *there) <= near_on_a_table);
  };
  lua_pushboolean(state, here && std::ranges::any_of(battle.frame().pieces, is_beside) ? 1 : 0);
  return 1;
}

Watch& watch_of(lua_State* state) {
  Watch* watch = Call::of(state).watch;
  if (watch == nullptr) throw InputError("only an invariant may call premise() and broken()");
  return *watch;
}

int note_premise(lua_State* state) {
  watch_of(state).premise();
  return 0;
}

int report_broken(lua_State* state) {
  LuaSandbox::charge(state, 100);
  watch_of(state).broken("{}", sentence_at(state, 1, "it does not hold"));
  return 0;
}

int pick_number(lua_State* state) {
  Choices* choices = Call::of(state).choices;
  if (choices == nullptr) throw InputError("only a game's `generate` may call pick(); a rule uses roll { }");
  const int low = number_at(state, 1, {-limits::number, limits::number}, "the least that pick may give");
  lua_pushinteger(state,
                  choices->between(low, number_at(state, 2, {low, limits::number}, "the most that pick may give")));
  return 1;
}

}  // namespace

Kind kind_named(const Vocabulary& vocabulary, std::string_view name) {
  std::vector<std::string_view> known;
  // An objective is listed as a marker is, though it is never laid or removed.
  const auto is_listed = [](const KindInfo& kind) {
    return kind.lifetime == Lifetime::marker || kind.name == "objective";
  };
  // From the last, so that a script's own kind wins over one that the game has gained since.
  for (std::size_t kind = vocabulary.kinds.size(); kind-- > 1;) {
    if (vocabulary.kinds[kind].name.empty() || !is_listed(vocabulary.kinds[kind])) continue;
    if (known.emplace_back(vocabulary.kinds[kind].name) == name) return static_cast<Kind>(kind);
  }
  throw InputError(fmt::format("this game has no markers {}{}", in_quotes(name), suggestion(name, known)));
}

void offer_asking(lua_State* state) {
  offer<ask_unit>(state, "unit");
  offer<ask_units>(state, "units");
  offer<ask_markers>(state, "markers");
  offer<ask_now>(state, "now");
  offer<ask_sides>(state, "sides");
  offer<ask_rule>(state, "rule");
  offer<ask_setup>(state, "setup");
  offer<ask_beside>(state, "beside");
  offer<note_premise>(state, "premise");
  offer<report_broken>(state, "broken");
  offer<pick_number>(state, "pick");
}

}  // namespace rollcall::lua_rules
