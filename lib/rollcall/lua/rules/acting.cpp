#include <algorithm>
#include <lua.hpp>
#include <string>
#include <utility>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/rules/battle.h"
#include "rollcall/lua/rules/cells.h"
#include "rollcall/lua/rules/functions.h"
#include "rollcall/lua/rules/handle_keys.h"
#include "rollcall/lua/rules/handles.h"
#include "rollcall/lua/rules/keys.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {
namespace {

/// None for `false`, which leaves the fact out.
std::optional<Value> fact_at(lua_State* state, int place, std::string_view label) {
  switch (lua_type(state, place)) {
    case LUA_TBOOLEAN: return lua_toboolean(state, place) != 0 ? std::optional(Value()) : std::nullopt;
    case LUA_TSTRING: return Call::of(state).word(text_at(state, place));
    case LUA_TUSERDATA: return piece_at(state, place, label)->entity;
    default: break;
  }
  return whole_or_length(length_at(state, place, fmt::format("the fact {}", in_quotes(label))));
}

int act_ruling(lua_State* state) {
  Call& call = Call::of(state);
  Ruling& ruling = call.draft();
  allow_only_keys(state, 1, "ruling", names("outcome", "by", "on", "facts"));
  LuaSandbox::charge(state, 100);
  read_parties(state, ruling);
  if (push_key(state, "outcome")) ruling.outcome = call.word(text_at(state, -1));
  if (push_key(state, "facts")) {
    for (const std::string_view label : keys_at(state, -1, "`facts`")) {
      lua_getfield(state, -1, std::string(label).c_str());
      const Word word = call.word(label);
      const auto is_replaced = [&](const Item& item) {
        return item.label == word && item.effect == Effect::fact && item.source == ValueId{};
      };
      ruling.items.erase(std::ranges::remove_if(ruling.items, is_replaced).begin(), ruling.items.end());
      if (const auto value = fact_at(state, lua_gettop(state), label)) ruling.fact(ruling.rule, word, *value);
      lua_pop(state, 1);
    }
  }
  call.make_ruling();
  return 0;
}

Kind marker_kind_at(lua_State* state) {
  const Vocabulary& vocabulary = Call::of(state).battle().vocabulary();
  const Kind kind = kind_named(vocabulary, text_at(state, 1));
  if (vocabulary[kind].lifetime != Lifetime::marker)
    throw InputError(fmt::format("a {} is no marker, and only a scenario can bring one", vocabulary[kind].name));
  return kind;
}

int act_mark(lua_State* state) {
  Call& call = Call::of(state);
  const ScriptedBattle& battle = call.battle();
  const Kind kind = marker_kind_at(state);
  const std::vector<FieldInfo>& fields = battle.vocabulary()[kind].fields;
  std::vector<std::string_view> keys(fields.size());
  std::ranges::transform(fields, keys.begin(), &FieldInfo::name);
  allow_only_keys(state, 2, "mark", keys);
  LuaSandbox::charge(state, 100);
  Change change{.action = Change::Action::create,
                .entity{kind, static_cast<std::uint16_t>(call.position().rows(kind))}};
  for (const FieldInfo& field : fields) {
    const Property* own = battle.declared().field(kind, static_cast<FieldId>(change.row.size()));
    const bool is_given = lua_getfield(state, 2, field.name.c_str()) != LUA_TNIL;
    if (!is_given &&
        (field.name == "at" || (own == nullptr && field.type != ValueType::choice && field.type != ValueType::entity)))
      throw InputError(fmt::format("a {} needs {}", battle.vocabulary()[kind].name, in_quotes(field.name)));
    const Property property = own != nullptr ? *own : property_of(field);
    change.row.push_back(is_given ? cell_at(state, lua_gettop(state), property) : property.usual);
    lua_pop(state, 1);
  }
  make_change(call, change);
  push_entity(state, call.position().has(change.entity) ? change.entity : Entity{});
  return 1;
}

int act_remove(lua_State* state) {
  Call& call = Call::of(state);
  LuaSandbox::charge(state, 100);
  if (const auto marker = marker_at(state, 1, "what is removed"))
    make_change(call, {.action = Change::Action::remove, .entity = *marker});
  return 0;
}

}  // namespace

void offer_acting(lua_State* state) {
  offer<act_ruling>(state, "ruling");
  offer<act_mark>(state, "mark");
  offer<act_remove>(state, "remove");
}

}  // namespace rollcall::lua_rules
