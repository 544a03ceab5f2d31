#include "rollcall/lua/rules/battle.h"

#include <algorithm>
#include <limits>
#include <lua.hpp>
#include <map>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/rules/cells.h"
#include "rollcall/lua/rules/handles.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {

ScriptedBattle::ScriptedBattle(const Program& program, const Declarations& declared, std::unique_ptr<Setup> base,
                               const Entry& scenario)
    : program_(&program), declared_(&declared), base_(std::move(base)) {
  if (declared.factors.empty()) return;
  const std::vector<Entry> entries = entries_of_pieces(scenario, frame());
  for (const Piece& piece : frame().pieces) {
    if (piece.entity.kind != unit_kind) continue;
    for (const Property& factor : declared.factors) {
      const Factor of_type = usual(piece.entity, factor);
      const Entry given = entry_of_part(entries[frame().pieces.place_of(piece)], factor.part)[factor.name];
      const Cell cell = read_cell(factor, given, of_type.cell, frame());
      factors_.push_back(cell == of_type.cell ? of_type : Factor{cell});
    }
  }
}

const Ground& ScriptedBattle::ground(const Position& position) const {
  return ground_.get([&] { return Ground(base_->scene(position)); });
}

std::optional<Word> ScriptedBattle::word(std::string_view text, Part part) const {
  if (part == Part::game && !declared_->game) return std::nullopt;
  const std::vector<std::string>& words = vocabulary().words;
  const std::size_t end = part == Part::game ? std::min(words.size(), index(house::first_word)) : words.size();
  for (std::size_t place = part == Part::game ? word::common.size() : index(house::first_word); place < end; ++place) {
    if (words[place] == text) return static_cast<Word>(place);
  }
  return std::nullopt;
}

std::optional<Place> ScriptedBattle::place_of(const Position& position, Entity entity) const {
  return base_->is_in_reserve(position, entity) ? std::nullopt : place_in(entity.kind, position.row(entity));
}

std::optional<Place> ScriptedBattle::place_in(Kind kind, std::span<const Cell> row) const {
  const ValueType type = declared_->place_type;
  const std::optional<FieldId> at = vocabulary()[kind].field("at", type);
  if (!at) return std::nullopt;
  const Value value(type, row[index(*at)]);
  return value != Value(no_point) ? to_place(value) : std::nullopt;
}

Factor ScriptedBattle::factor(Entity unit, const Property& factor) const {
  const std::vector<Property>& all = declared_->factors;
  return factors_[(unit.row * all.size()) + static_cast<std::size_t>(&factor - all.data())];
}

Factor ScriptedBattle::usual(Entity unit, const Property& property) const {
  const RuleSet& rules = base_->rule_set();
  const RuleValue* value = property.part == Part::game && unit
                               ? rules.find(fmt::format("types.{}.{}", frame().pieces[unit].sort, property.name))
                               : nullptr;
  if (value == nullptr) return {property.usual};
  const Node text(value->text);
  Problems none = Problems::ignored();
  return {read_cell(property, Entry(text, none), property.usual, frame()),
          static_cast<ValueId>(value - rules.values().data() + 1)};
}

const Node& ScriptedBattle::base_factors(const Piece& piece) const {
  return base_factors_.get([&] {
    std::vector<Node> all;
    const Node setup = base_->write_setup();
    Problems none = Problems::ignored();
    const std::vector<Entry> written = entries_of_pieces(Entry(setup, none), frame());
    for (const Piece& each : frame().pieces) {
      Node factors = base_->factors_of(each.entity);
      for (const Entry& member : written[all.size()].members()) {
        if (member && factors[member.key()].is_null()) factors[member.key()] = *member.node();
      }
      all.push_back(std::move(factors));
    }
    return all;
  })[frame().pieces.place_of(piece)];
}

bool ScriptedBattle::is_of_kind(const Piece& piece, std::string_view kind) const {
  if (kind == piece.sort || kind == vocabulary()[piece.entity.kind].name) return true;
  return std::ranges::any_of(names("kind", "type"), [&](std::string_view key) {
    const Node* name = base_factors(piece).find(key);
    return name != nullptr && as_text(*name) == kind;
  });
}

void ScriptedBattle::check_kind(std::string_view kind) const {
  const std::vector<std::string>& known = kinds_.get([&] {
    const Rulebook& book = base_->game().book();
    std::vector<std::string> all(book.sorts.begin(), book.sorts.end());
    for (const KindInfo& info : vocabulary().kinds) all.push_back(info.name);
    // The rows of tables of types, and the choices of their kinds.
    for (const RuleValue& value : base_->rule_set().values()) {
      const std::vector<std::string_view> steps = split(value.path, '.');
      if (steps.size() > 2) all.emplace_back(steps[steps.size() - 2]);
      if (steps.back() == "kind") all.push_back(value.text);
    }
    return all;
  });
  const auto answers = [&](const Piece& piece) { return is_of_kind(piece, kind); };
  if (std::ranges::count(known, kind) > 0 || std::ranges::any_of(frame().pieces, answers)) return;
  std::vector<std::string_view> near(known.begin(), known.end());
  for (const Piece& piece : frame().pieces) near.emplace_back(piece.sort);
  // It may be a type that other scenarios bring, unless it is so like one that is known.
  if (const std::string hint = suggestion(kind, near); hint.ends_with('?'))
    throw InputError(fmt::format("there is no kind of unit {}{}", in_quotes(kind), hint));
}

bool ScriptedBattle::applies(const ScriptRule& rule, const Position& position, const Ruling& ruling,
                             std::optional<Length> range) const {
  const Function when = rule.modifier.value().when;
  if (when == Function{}) return true;
  // A salvo stands for the piece that fired it.
  Entity firer = ruling.actor;
  if (firer && frame().pieces.find(firer) == nullptr) {
    const std::vector<FieldInfo>& fields = vocabulary()[firer.kind].fields;
    const auto by = std::ranges::find(fields, ValueType::entity, &FieldInfo::type);
    firer = by != fields.end()
                ? Codec<Entity>::decode(position.row(firer)[static_cast<std::size_t>(by - fields.begin())])
                : Entity{};
  }
  const auto from = firer ? place_of(position, firer) : std::nullopt;
  const auto to = ruling.subject ? place_of(position, ruling.subject) : std::nullopt;
  if (!range && from && to) range = distance_between(*from, *to);
  bool holds = false;
  Call call(*this, position, rule);
  const auto push = [&](lua_State* state) {
    push_entity(state, firer);
    push_entity(state, ruling.subject);
    range ? push_length(state, *range) : lua_pushnil(state);
  };
  program_->call(call, when, push, [&](lua_State* state) { holds = truth_at(state, -1); });
  return holds;
}

Modified ScriptedBattle::modify(const Position& position, Word purpose, Ruling& ruling,
                                std::optional<Length> range) const {
  Modified modified;
  for (const ScriptRule& rule : declared_->rules) {
    if (!rule.modifier || std::ranges::count(rule.modifier->purposes, purpose) == 0 ||
        !applies(rule, position, ruling, range))
      continue;
    for (const Item& item : rule.modifier->items) {
      ruling.with(item);
      if (modified.add(item)) continue;
      throw LuaError(rule.origin,
                     fmt::format("with `{}`, the modifiers of one attack multiply or divide it by more than {}",
                                 rule.id, Modified::most_times));
    }
    for (const Word outcome : rule.modifier->rerolls) modified.rerolls.push_back({rule.number, outcome});
  }
  return modified;
}

std::optional<RuleId> ScriptedBattle::waiver(const Position& position, RuleId rule, Entity piece) const {
  for (const ScriptRule& by : declared_->rules) {
    for (const Waiver& waiver : by.waivers) {
      if (waiver.of != rule) continue;
      bool holds = false;
      Call call(*this, position, by);
      program_->call(
          call, waiver.applies, [&](lua_State* state) { push_entity(state, piece); },
          [&](lua_State* state) { holds = truth_at(state, -1); });
      if (holds) return by.number;
    }
  }
  return std::nullopt;
}

std::vector<std::string> terrain_names(const Declarations& declared, const RuleSet& rules) {
  std::vector<std::string> all = declared.game ? declared.game->terrain : rules.names_under("terrain");
  if (!declared.game && declared.place_type == ValueType::point) all.emplace_back("cover");
  if (std::ranges::count(all, "clear") == 0) all.emplace_back("clear");
  return all;
}

std::vector<Entry> entries_of_pieces(const Entry& scenario, const Frame& frame) {
  std::map<std::string, Entry> by_id;
  for (const Entry& member : scenario.members()) {
    if (!member || (member.node()->get<Node::List>() == nullptr && member.node()->find("id") == nullptr)) continue;
    for (const Entry& item : member.items(std::numeric_limits<int>::max())) {
      if (item && item.node()->get<Node::Table>() != nullptr && item["id"]) by_id.emplace(item["id"].name(), item);
    }
  }
  std::vector<Entry> entries;
  for (const Piece& piece : frame.pieces) {
    const auto found = by_id.find(piece.name);
    entries.push_back(found != by_id.end() ? found->second : scenario[""]);
  }
  return entries;
}

}  // namespace rollcall::lua_rules
