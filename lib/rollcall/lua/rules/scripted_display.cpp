#include "rollcall/lua/rules/scripted_display.h"

#include <algorithm>
#include <lua.hpp>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/log/wording.h"
#include "rollcall/lua/rules/cells.h"
#include "rollcall/lua/rules/events.h"
#include "rollcall/lua/rules/handles.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {
namespace {

Wording wording_of(const ScriptedBattle& battle) { return {battle.vocabulary(), battle.frame()}; }

/// What a script's function words; empty if it gives nil.
template <class Push>
std::string ask_for_words(const ScriptedBattle& battle, Call call, Function function, Push push) {
  std::string words;
  battle.program().call(call, function, push, [&](lua_State* state) {
    if (!lua_isnil(state, -1) && lua_isstring(state, -1) == 0)
      throw InputError(fmt::format("this should give a text, not {}", type_at(state, -1)));
    if (!lua_isnil(state, -1)) lua_tolstring(state, -1, nullptr);
    words = sentence_at(state, -1);
  });
  return words;
}

std::string items_of(const ScriptedBattle& battle, const Ruling& ruling) {
  const std::span<const RuleValue> values = battle.base().rule_set().values();
  std::vector<std::string> items;
  for (const Item& item : ruling.items) {
    if (item.source == ValueId{} || item.value.type == ValueType::ratio || index(item.source) > values.size()) {
      items.push_back(wording_of(battle).of(item));
    } else if (const RuleValue& value = values[index(item.source) - 1]; value.standing == Standing::house) {
      items.push_back(fmt::format("{} = {}", value.path, value.text));
    }
  }
  return items.empty() ? "" : fmt::format(" ({})", joined(items, ", "));
}

/// Empty for one that only keeps count of what has been done.
std::string words_for(const ScriptedBattle& battle, const Change& change) {
  const Property* field = battle.declared().field(change.entity.kind, change.field);
  if (field != nullptr && field->resets != Property::Reset::never) return {};
  const Wording wording = wording_of(battle);
  if (change.action != Change::Action::set) return wording.of(change) + '.';
  const auto [kind, row] = change.entity;
  const std::string& name = battle.vocabulary()[kind].fields.at(index(change.field)).name;
  const std::string who =
      field != nullptr && field->of_sides ? battle.frame().sides.items.at(row) : wording.of(change.entity);
  const std::string before = wording.of(kind, change.field, change.before);
  const std::string after = wording.of(kind, change.field, change.after);
  if (name == "status") return fmt::format("{} is {}.", who, after);
  return name == "at" ? fmt::format("{} moves from {} to {}.", who, before, after)
                      : fmt::format("{}: {} {} → {}.", who, name, before, after);
}

/// Whether a ruling has nothing to say but for its changes, which are then told with it.
bool is_bare(const ScriptedBattle& battle, std::span<const Event> episode, const Event& event, const ScriptRule& rule) {
  const Ruling& ruling = *event.get<Ruling>();
  return battle.vocabulary()[ruling.outcome] == "applies" && rule.tell == Function{} &&
         roll_of(episode, event) == nullptr && items_of(battle, ruling).empty();
}

std::string tell_changes(const ScriptedBattle& battle, const Telling& telling, const ScriptRule& rule) {
  bool has_changes = false;
  std::vector<std::string> sentences;
  for (const Event& event : telling.episode) {
    if (event.cause != telling.event.seq || event.get<Change>() == nullptr) continue;
    has_changes = true;
    if (std::string words = words_for(battle, *event.get<Change>()); !words.empty())
      sentences.push_back(std::move(words));
  }
  return has_changes ? joined(sentences, " ") : rule.id + " applies.";
}

std::string tell_change(const ScriptedBattle& battle, const Telling& telling, const Change& change) {
  const Event* cause = cause_of(telling.episode, telling.event);
  const Ruling* ruling = cause != nullptr ? cause->get<Ruling>() : nullptr;
  const ScriptRule* rule = ruling != nullptr ? battle.declared().rule(ruling->rule) : nullptr;
  if (rule != nullptr) return is_bare(battle, telling.episode, *cause, *rule) ? "" : words_for(battle, change);
  return battle.declared().field(change.entity.kind, change.field) != nullptr ? "" : battle.base().tell(telling);
}

std::string tell_ruling(const ScriptedBattle& battle, const Telling& telling, const Ruling& ruling,
                        const ScriptRule& rule) {
  const Wording wording = wording_of(battle);
  const Roll* roll = roll_of(telling.episode, telling.event);
  if (ruling.outcome == house::waived && !ruling.items.empty())
    return fmt::format("{} is waived for {}.", battle.vocabulary()[ruling.items.front().rule].id,
                       wording.of(ruling.subject));
  if (ruling.outcome == house::rolls_again && roll != nullptr)
    return fmt::format("The {} roll of {} is made again.", battle.vocabulary()[roll->asked.purpose],
                       to_string(roll->faces));
  if (is_bare(battle, telling.episode, telling.event, rule)) return tell_changes(battle, telling, rule);
  if (rule.tell != Function{}) {
    const auto push = [&](lua_State* state) {
      push_event(state, telling.event, roll != nullptr ? &roll->faces : nullptr);
    };
    if (std::string own = ask_for_words(battle, Call(battle, telling.position, rule), rule.tell, push); !own.empty())
      return own;
  }
  const bool only_applies = battle.vocabulary()[ruling.outcome] == "applies";
  const std::string items = items_of(battle, ruling);
  std::string who = ruling.actor ? wording.of(ruling.actor) : "";
  if (ruling.subject && ruling.subject != ruling.actor) who += (who.empty() ? "" : " on ") + wording.of(ruling.subject);
  std::string what = roll != nullptr ? fmt::format("{} roll of {}", rule.id, to_string(roll->faces)) : rule.id;
  if (!only_applies || roll == nullptr) what += (only_applies ? " " : ", ") + battle.vocabulary()[ruling.outcome];
  return fmt::format("{}{}{}{}.", who, who.empty() ? "" : ": ", what, items);
}

std::string tell_victory(const ScriptedBattle& battle, const Ruling& ruling) {
  std::vector<std::string> sentences;
  for (std::size_t place = 0; place < ruling.items.size(); ++place) {
    const Item& item = ruling.items[place];
    const ScriptRule* rule = battle.declared().rule(item.rule);
    if (rule == nullptr || item.label != rule->words.front()) continue;
    if (item.effect == Effect::fact) sentences.push_back(fmt::format("The rule {} ends it.", rule->id));
    if (item.effect == Effect::plus && place + 1 < ruling.items.size())
      sentences.push_back(fmt::format("{} scores {} by the rule {}.",
                                      wording_of(battle).of(ruling.items[place + 1].value), item.value.cell, rule->id));
  }
  return joined(sentences, " ");
}

/// A game's own words may pass over what a modifier did.
std::string with_modifiers(const ScriptedBattle& battle, const Ruling& ruling, std::string sentence) {
  std::vector<std::string> untold;
  for (const Item& item : ruling.items) {
    if (is_house(item.rule) && sentence.find(battle.vocabulary()[item.label]) == std::string::npos)
      untold.push_back(wording_of(battle).of(item));
  }
  if (untold.empty()) return sentence;
  if (sentence.ends_with('.')) sentence.pop_back();
  return fmt::format("{}{}({})", sentence, sentence.empty() ? "" : " ", joined(untold, ", "));
}

std::string note_of(const ScriptedBattle& battle, const Property& field, Cell cell) {
  if (field.type == ValueType::flag) return cell != 0 ? field.name : "not " + field.name;
  return fmt::format("{} {}", field.name, wording_of(battle).of(field.kind, field.field, cell));
}

void describe_unit(const ScriptedBattle& battle, const Position& position, Scene::Counter& counter) {
  const Declarations& declared = battle.declared();
  std::vector<std::string> figures;
  for (const Property& factor : declared.factors) {
    const Cell cell = battle.factor(counter.entity, factor).cell;
    const std::string value = factor.type == ValueType::choice ? factor.choices.at(static_cast<std::size_t>(cell))
                                                               : wording_of(battle).of(Value(factor.type, cell));
    if (factor.part == Part::game && factor.type == ValueType::number) {
      figures.push_back(value);
    } else if (cell != battle.usual(counter.entity, factor).cell) {
      counter.notes.push_back(factor.type == ValueType::flag && cell != 0 ? factor.name
                                                                          : fmt::format("{} {}", factor.name, value));
    }
  }
  for (const Property& field : declared.fields) {
    if (field.of_battle) continue;
    const Cell cell = position.cell(counter.entity, field.field);
    if (cell != field.usual || battle.usual(counter.entity, field).source != ValueId{})
      counter.notes.push_back(note_of(battle, field, cell));
  }
  if (!declared.game) return;
  counter.factors =
      declared.game->label == Function{}
          ? joined(figures, "-")
          : ask_for_words(battle, Call(battle, position, "label", declared.game->origin), declared.game->label,
                          [&](lua_State* state) { push_entity(state, counter.entity); });
}

Scene::Marker describe_marker(const ScriptedBattle& battle, const Position& position, const MarkerKind& kind,
                              Entity entity) {
  Scene::Marker marker{.mark = kind.mark};
  if (const auto at = battle.place_of(position, entity)) marker.places = {*at};
  std::vector<std::string> notes;
  for (const Property& field : kind.fields) {
    const Cell cell = position.cell(entity, field.field);
    if (field.type == ValueType::side && !marker.side) {
      marker.side = Codec<std::optional<Side>>::decode(cell);
    } else if (field.name != "at" && (field.type == ValueType::number || cell != field.usual)) {
      notes.push_back(note_of(battle, field, cell));
    }
  }
  marker.label = joined(notes, ", ");
  return marker;
}

}  // namespace

std::string tell(const ScriptedBattle& battle, const Telling& telling) {
  const Declarations& declared = battle.declared();
  if (const auto* change = telling.event.get<Change>()) return tell_change(battle, telling, *change);
  if (const auto* ruling = telling.event.get<Ruling>()) {
    if (ruling->outcome == word::win || ruling->outcome == word::draw) return tell_victory(battle, *ruling);
    const ScriptRule* rule = declared.rule(ruling->rule);
    return rule != nullptr ? tell_ruling(battle, telling, *ruling, *rule)
                           : with_modifiers(battle, *ruling, battle.base().tell(telling));
  }
  if (const auto* given = telling.event.get<Given>();
      given != nullptr && declared.rule_of_verb(given->order.verb) != nullptr)
    return fmt::format("Order: {}.", wording_of(battle).of(given->order));
  const auto* roll = telling.event.get<Roll>();
  return roll != nullptr && is_house(roll->asked.purpose) ? "" : battle.base().tell(telling);
}

Scene scene(const ScriptedBattle& battle, const Position& position) {
  Scene scene = battle.base().scene(position);
  for (Scene::Counter& counter : scene.counters) {
    if (counter.entity.kind == unit_kind) describe_unit(battle, position, counter);
  }
  for (const MarkerKind& kind : battle.declared().markers) {
    for (Entity marker{kind.kind}; position.has(marker); ++marker.row)
      scene.markers.push_back(describe_marker(battle, position, kind, marker));
  }
  for (const Property& field : battle.declared().fields) {
    for (Entity holder{field.kind}; field.of_battle && position.has(holder); ++holder.row) {
      const Cell cell = position.cell(holder, field.field);
      if (cell == field.usual && (field.part == Part::house || field.type == ValueType::flag)) continue;
      scene.conditions.push_back((field.of_sides ? battle.frame().sides.items.at(holder.row) + "'s " : "") +
                                 note_of(battle, field, cell));
    }
  }
  return scene;
}

}  // namespace rollcall::lua_rules
