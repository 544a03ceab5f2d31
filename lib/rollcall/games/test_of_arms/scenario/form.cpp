#include <array>

#include "rollcall/core/limits.h"
#include "rollcall/engine/scenario_form.h"
#include "rollcall/games/test_of_arms/rules/combat.h"
#include "rollcall/games/test_of_arms/scenario/factors.h"
#include "rollcall/games/test_of_arms/scenario/map.h"
#include "rollcall/games/test_of_arms/scenario/scenario.h"

namespace rollcall::test_of_arms {
namespace {

using FormField = ScenarioForm::Field;

std::vector<std::string_view> weapons_mounted(const Rules& rules, Mounting mounting) {
  std::vector<std::string_view> found;
  for (const Weapon& weapon : rules.artillery.types) {
    if (weapon.mounting == mounting || weapon.mounting == Mounting::either) found.emplace_back(weapon.name);
  }
  return found;
}

std::vector<FormField> factor_fields(const Rules& rules) {
  using namespace form_field;
  return {choice("kind", names_of(UnitKind{})),
          number("attack", factor_bounds),
          number("range", factor_bounds),
          number("defence", {1, factor_bounds.most}),
          number("move", factor_bounds),
          number("attack_soft", factor_bounds).called("attack on soft"),
          number("range_soft", factor_bounds).called("range on soft"),
          number("carries", factor_bounds),
          number("built", year_bounds).called("year built"),
          choice("sight", names_of(Sight{})),
          choice("mortar", weapons_mounted(rules, Mounting::mortar)),
          flag("missile"),
          flag("enclosed"),
          flag("chem_suits").called("gas suits")};
}

ScenarioForm::Counter stand_in_counter(std::string name, UnitKind kind, std::array<int, 4> factors) {
  const auto [attack, range, defence, move] = factors;
  return {
      std::move(name),
      Node::Table{{"kind", name_of(kind)}, {"attack", attack}, {"range", range}, {"defence", defence}, {"move", move}}};
}

ScenarioForm::PieceList units_offered(const Rules& rules) {
  using namespace form_field;
  ScenarioForm::PieceList units{"unit"};
  units.counters = {stand_in_counter("tank", UnitKind::afv, {6, 6, 8, 6}),
                    stand_in_counter("truck", UnitKind::soft_vehicle, {0, 0, 2, 8}),
                    stand_in_counter("rifles", UnitKind::troop, {3, 2, 3, 2}),
                    stand_in_counter("missiles", UnitKind::troop, {8, 9, 2, 2})};
  units.counters.back().values["missile"] = true;
  for (const UnitKind kind : {UnitKind::leader, UnitKind::observer})
    units.counters.push_back({std::string(name_of(kind)), Node::Table{{"kind", name_of(kind)}}});
  units.fields = factor_fields(rules);
  units.fields.insert(units.fields.begin(), {choice("status", names("ok", "pinned", "damaged", "destroyed")),
                                             piece("in").called("riding in")});
  units.fields.insert(units.fields.end(),
                      {text("platoon"), flag("fired").called("has fired"), flag("moved").called("has moved")});
  return units;
}

ScenarioForm::PieceList batteries_offered(const Rules& rules) {
  using namespace form_field;
  const std::vector<std::string_view> types = weapons_mounted(rules, Mounting::battery);
  ScenarioForm::PieceList batteries{.key = "battery", .on_board = false};
  for (const std::string_view type : types)
    batteries.counters.push_back({std::string(type) + "-battery", Node::Table{{"type", type}}});
  batteries.fields = {choice("type", types), choice("status", names("ok", "suppressed", "destroyed")),
                      flag("used").called("has fired")};
  for (const Munition shell : shells)
    batteries.fields.push_back(number("salvoes." + std::string(name_of(shell)), factor_bounds));
  return batteries;
}

std::vector<ScenarioForm::Brush> brushes_offered(const Rules& rules) {
  using Shape = ScenarioForm::Brush::Shape;
  std::vector<ScenarioForm::Brush> brushes;
  // Clear is what is left.
  for (const Rules::Ground& ground : std::span(rules.terrain).subspan(1))
    brushes.push_back({ground.name, Shape::place, "map." + ground.name});
  brushes.push_back({"road", Shape::path, "map.roads"});
  for (const Rules::Hexside& hexside : rules.hexside)
    brushes.push_back({hexside.name, Shape::hexside, "map.hexsides." + hexside.name});
  for (const std::string level : {"1", "2"}) brushes.push_back({"level " + level, Shape::place, "map.levels." + level});
  brushes.push_back({"mines", Shape::place, "map.mines"});
  brushes.push_back({"objective", Shape::place, "objectives"});
  return brushes;
}

}  // namespace

void offer_for_scenarios(const RuleSet& values, ScenarioForm& form) {
  using namespace form_field;
  const Rules rules(values);
  form.lists = {units_offered(rules),
                batteries_offered(rules),
                {"aircraft", false, {{"aircraft", Node::Table{{"bombs", 2}}}}, {number("bombs", factor_bounds)}}};
  form.brushes = brushes_offered(rules);
  form.fields = {number("map.columns", {1, limits::map_hexes}),
                 number("map.rows", {1, limits::map_hexes}),
                 choice("map.numbering", numberings),
                 choice("map.low_columns", low_columns),
                 number("year", year_bounds),
                 choice("weather.wind_toward", names_of(Direction{})),
                 flag("weather.night"),
                 flag("weather.rain")};
  form.type_fields = factor_fields(rules);
  form.blank["map"] = Node::Table{{"columns", 10}, {"rows", 8}};
  form.caveat = "The factors on these counters are stand-ins of ours. Change them to those on your own.";
  form.die_sides = die_of_table(rules).sides;
}

}  // namespace rollcall::test_of_arms
