#include "rollcall/lua/rules/scripted_scenario.h"

#include <algorithm>
#include <map>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/rules/cells.h"
#include "rollcall/lua/rules/scripted_orders.h"

namespace rollcall::lua_rules {
namespace {

/// Calls `visit` with each field of the battle, or of a unit.
template <class Visit>
void for_each_field(const Declarations& declared, bool of_battle, Visit visit) {
  for (const auto* fields : {&declared.fields, &declared.begun}) {
    for (const Property& field : *fields) {
      if (field.of_battle == of_battle) visit(field);
    }
  }
}

Node& table_of_part(Node& table, Part part) { return part == Part::game ? table : table[house_key]; }

/// For each unit, its table in what `write_setup` gave.
std::vector<Node*> tables_of_units(Node& scenario, const Frame& frame) {
  std::vector<Node*> tables(frame.pieces.size());
  for (Node::Member& member : *scenario.get<Node::Table>()) {
    auto* items = member.value.get<Node::List>();
    for (Node& item : items != nullptr ? std::span(*items) : std::span<Node>()) {
      const Node* id = item.find("id");
      const Piece* piece =
          id != nullptr && id->get<std::string>() != nullptr ? frame.pieces.find(*id->get<std::string>()) : nullptr;
      if (piece != nullptr && piece->entity.kind == unit_kind) tables[piece->entity.row] = &item;
    }
  }
  std::erase(tables, nullptr);
  return tables;
}

/// The keys that `house` may have, in a unit or in the scenario.
std::vector<std::string_view> house_keys(const Declarations& declared, bool of_battle) {
  std::vector<std::string_view> keys;
  const auto add = [&](const auto& declaration) {
    if (declaration.part == Part::house) keys.emplace_back(declaration.name);
  };
  for_each_field(declared, of_battle, add);
  if (of_battle) std::ranges::for_each(declared.markers, add);
  if (!of_battle) std::ranges::for_each(declared.factors, add);
  return keys;
}

/// Calls `visit` with each key under `house` that no script has declared, and with the nearest that one has.
template <class Visit>
void for_each_stray_key(const ScriptedBattle& battle, const Entry& scenario, Visit visit) {
  const auto look_in = [&](const Entry& table, const std::vector<std::string_view>& known) {
    for (const Entry& member : table[house_key].members()) {
      if (!place_of_word(member.key(), known)) visit(member, suggestion(member.key(), known));
    }
  };
  look_in(scenario, house_keys(battle.declared(), true));
  const std::vector<Entry> entries = entries_of_pieces(scenario, battle.frame());
  const std::vector<std::string_view> of_units = house_keys(battle.declared(), false);
  for (const Piece& piece : battle.frame().pieces)
    look_in(entries[battle.frame().pieces.place_of(piece)],
            piece.entity.kind == unit_kind ? of_units : std::vector<std::string_view>());
}

Cell read_field(const ScriptedBattle& battle, const Position& position, const Property& field, const Entry& entry,
                Cell usual) {
  const Cell cell = read_cell(field, entry, usual, battle.frame(), battle.base().hex_grid());
  if (const auto place = to_place({field.type, cell}); entry && place && !battle.ground(position).contains(*place))
    entry.complain(fmt::format("{} is off the board", to_string(*place)));
  return cell;
}

void read_markers(const ScriptedBattle& battle, const MarkerKind& kind, const Entry& list, Position& position) {
  std::vector<std::string_view> keys(kind.fields.size());
  std::ranges::transform(kind.fields, keys.begin(), &Property::name);
  for (const Entry& table : list.items(limits::markers)) {
    table.allow_only(keys);
    std::vector<Cell> row;
    row.reserve(keys.size());
    for (const Property& field : kind.fields)
      row.push_back(read_field(battle, position, field, field.name == "at" ? table.required("at") : table[field.name],
                               field.usual));
    position.insert({kind.kind, static_cast<std::uint16_t>(position.rows(kind.kind))}, row);
  }
}

}  // namespace

void read_position(const ScriptedBattle& battle, const Entry& scenario, Position& position) {
  const Declarations& declared = battle.declared();
  battle.base().read_position(scenario, position);
  for (const std::optional<Kind> kind : declared.battle_kinds) {
    if (kind) position.insert({*kind}, {});
  }
  for (const std::optional<Kind> kind : declared.side_kinds) {
    for (std::size_t sides = kind ? both_sides.size() : 0; sides > 0; --sides) position.insert({kind.value()}, {});
  }
  const BySide<std::string>& sides = battle.frame().sides;
  for_each_field(declared, true, [&](const Property& field) {
    const Entry given = entry_of_part(scenario, field.part)[field.name];
    if (field.of_sides) given.allow_only({sides[Side::first], sides[Side::second]});
    for (Entity holder{field.kind}; position.has(holder); ++holder.row)
      position.cell(holder, field.field) =
          read_field(battle, position, field, field.of_sides ? given[sides.items.at(holder.row)] : given, field.usual);
  });
  const std::vector<Entry> entries = entries_of_pieces(scenario, battle.frame());
  for (const Piece& piece : battle.frame().pieces) {
    if (piece.entity.kind != unit_kind || !position.has(piece.entity)) continue;
    for_each_field(declared, false, [&](const Property& field) {
      const Entry given = entry_of_part(entries[battle.frame().pieces.place_of(piece)], field.part)[field.name];
      position.cell(piece.entity, field.field) =
          read_field(battle, position, field, given, battle.usual(piece.entity, field).cell);
    });
  }
  for (const MarkerKind& kind : declared.markers)
    read_markers(battle, kind, entry_of_part(scenario, kind.part)[kind.name], position);
  // A key that is like none may be another script's, so that one scenario serves with each.
  for_each_stray_key(battle, scenario, [](const Entry& member, const std::string& hint) {
    if (hint.ends_with('?')) member.complain(fmt::format("no script adds {}{}", in_quotes(member.key()), hint));
  });
}

Node write_setup(const ScriptedBattle& battle) {
  Node scenario = battle.base().write_setup();
  if (battle.declared().factors.empty() || scenario.get<Node::Table>() == nullptr) return scenario;
  for (Entity unit{unit_kind}; Node * table : tables_of_units(scenario, battle.frame())) {
    for (const Property& factor : battle.declared().factors) {
      const Cell cell = battle.factor(unit, factor).cell;
      if (cell != battle.usual(unit, factor).cell)
        table_of_part(*table, factor.part)[factor.name] = write_cell(factor, cell, battle.frame());
    }
    ++unit.row;
  }
  return scenario;
}

void write_position(const ScriptedBattle& battle, const Position& position, Node& scenario) {
  const Declarations& declared = battle.declared();
  battle.base().write_position(position, scenario);
  if (scenario.get<Node::Table>() == nullptr) scenario = Node::table();
  const auto write = [&](Node& table, Entity entity, const Property& field, Cell usual) {
    const Cell cell = position.cell(entity, field.field);
    if (cell == usual) return;
    Node& value = table_of_part(table, field.part)[field.name];
    (field.of_sides ? value[battle.frame().sides.items.at(entity.row)] : value) =
        write_cell(field, cell, battle.frame());
  };
  for (Entity unit{unit_kind}; Node * table : tables_of_units(scenario, battle.frame())) {
    for_each_field(declared, false,
                   [&](const Property& field) { write(*table, unit, field, battle.usual(unit, field).cell); });
    ++unit.row;
  }
  for_each_field(declared, true, [&](const Property& field) {
    for (Entity holder{field.kind}; position.has(holder); ++holder.row) write(scenario, holder, field, field.usual);
  });
  for (const MarkerKind& kind : declared.markers) {
    for (Entity marker{kind.kind}; position.has(marker); ++marker.row) {
      Node& table = table_of_part(scenario, kind.part)[kind.name].push(Node::table());
      for (const Property& field : kind.fields) {
        if (Node value = write_cell(field, position.cell(marker, field.field), battle.frame()); !value.is_null())
          table[field.name] = std::move(value);
      }
    }
  }
}

Verdict judge_scenario(const ScriptedBattle& battle, const Entry& scenario) {
  if (Verdict refusal = battle.base().judge_scenario(scenario)) return refusal;
  const Refuse refuse(battle.base().game().book(), Refuse::Reasons::worded);
  std::optional<Position> position;
  for (const ScriptRule& rule : battle.declared().rules) {
    if (rule.forbids_setup == Function{}) continue;
    if (!position) read_position(battle, scenario, position.emplace(battle.vocabulary().kinds));
    Verdict refusal =
        ask_if_forbidden(battle, *position, rule, rule.forbids_setup, refuse, [](lua_State* /*state*/) {});
    if (refusal) return refusal->origin = scenario.origin().at(0), refusal;
  }
  return std::nullopt;
}

void remark_on_scenario(const ScriptedBattle& battle, const Entry& scenario, std::vector<Problem>& remarks) {
  battle.base().remark_on_scenario(scenario, remarks);
  for_each_stray_key(battle, scenario, [&](const Entry& member, const std::string& /*hint*/) {
    remarks.push_back({member.origin(), fmt::format("{} is left out, since no script of these rules adds it here",
                                                    in_quotes(member.key()))});
  });
}

std::vector<Override> overrides(const ScriptedBattle& battle) {
  std::vector<Override> all = battle.base().overrides();
  for (const Piece& piece : battle.frame().pieces) {
    for (const Property& factor : battle.declared().factors) {
      if (piece.entity.kind != unit_kind) break;
      const Factor usual = battle.usual(piece.entity, factor);
      const Cell cell = battle.factor(piece.entity, factor).cell;
      if (usual.source != ValueId{} && cell != usual.cell)
        all.push_back({piece.entity, piece.sort, factor.name, write_cell(factor, cell, battle.frame()),
                       write_cell(factor, usual.cell, battle.frame())});
    }
  }
  return all;
}

Node factors_of(const ScriptedBattle& battle, Entity piece) {
  Node factors = battle.base().factors_of(piece);
  if (piece.kind != unit_kind) return factors;
  for (const Property& factor : battle.declared().factors)
    factors[factor.name] = write_cell(factor, battle.factor(piece, factor).cell, battle.frame());
  return factors;
}

}  // namespace rollcall::lua_rules
