#include "rollcall/lua/rules/scripted_form.h"

#include <fmt/format.h>

#include "rollcall/core/limits.h"
#include "rollcall/engine/game.h"
#include "rollcall/lua/rules/ground.h"

namespace rollcall::lua_rules {
namespace {

void offer_board(const GameForm& game, ScenarioForm& form) {
  using Shape = ScenarioForm::Brush::Shape;
  if (game.board == GameForm::Board::hexes) {
    form.fields = {form_field::number("map.columns", {1, limits::map_hexes}),
                   form_field::number("map.rows", {1, limits::map_hexes})};
    form.blank["map"] = Node::Table{{"columns", 10}, {"rows", 8}};
    for (const std::string& name : game.terrain) form.brushes.push_back({name, Shape::place, "map." + name});
  } else if (game.board == GameForm::Board::table) {
    form.fields = {form_field::length("table.width", {1, limits::table_inches}),
                   form_field::length("table.depth", {1, limits::table_inches})};
    form.blank["table"] = Node::Table{{"width", 36}, {"depth", 24}};
    for (const std::string& name : game.terrain) form.brushes.push_back({name, Shape::area, "area"});
  }
}

ScenarioForm::PieceList bare_units(const Declarations& declared, const GameForm& game, const RuleSet& rules) {
  ScenarioForm::PieceList units{"unit", game.board != GameForm::Board::none};
  for (const std::string& type : rules.names_under("types"))
    units.counters.push_back({type, Node::Table{{"type", type}}});
  if (units.counters.empty()) units.counters.push_back({"unit", Node::table()});
  units.fields = {form_field::choice("status", rules.book().game->statuses().names())};
  if (game.has_facing) units.fields.push_back(form_field::choice("facing", direction_names(declared.place_type)));
  return units;
}

/// None for a side or a place, which are left to the text.
std::optional<ScenarioForm::Field> field_for(const Property& property) {
  std::string key = property.part == Part::game ? property.name : fmt::format("{}.{}", house_key, property.name);
  switch (property.type) {
    case ValueType::number: return form_field::number(std::move(key), property.bounds);
    case ValueType::length: return form_field::length(std::move(key), {0, limits::table_inches});
    case ValueType::flag: return form_field::flag(std::move(key));
    case ValueType::entity: return form_field::piece(std::move(key));
    case ValueType::choice: return ScenarioForm::Field{std::move(key), form_field::Type::choice, {}, property.choices};
    default: return std::nullopt;
  }
}

}  // namespace

void offer_for_scenarios(const Declarations& declared, const RuleSet& rules, ScenarioForm& form) {
  if (declared.game) {
    offer_board(*declared.game, form);
    form.lists = {bare_units(declared, *declared.game, rules)};
  }
  if (form.lists.empty()) return;
  for (const auto* properties : {&declared.factors, &declared.fields}) {
    for (const Property& property : *properties) {
      if (auto field = field_for(property); field && !property.of_sides)
        (property.of_battle ? form.fields : form.lists.front().fields).push_back(*std::move(field));
    }
  }
}

}  // namespace rollcall::lua_rules
