#include <fmt/format.h>

#include "rollcall/core/limits.h"
#include "rollcall/engine/scenario_form.h"
#include "rollcall/games/fistful_of_tows/scenario/scenario.h"

namespace rollcall::fistful_of_tows {
namespace {

std::vector<ScenarioForm::Field> stand_value_fields() {
  using namespace form_field;
  return {choice("kind", names_of(StandKind{})),
          length("move", reach_bounds),
          length("close", reach_bounds).called("close range"),
          length("medium", reach_bounds).called("medium range"),
          length("long", reach_bounds).called("long range"),
          number("penetration", penetration_bounds),
          number("rate", rate_bounds).called("rate of fire"),
          number("front", armour_bounds).called("front armour"),
          number("flank", armour_bounds).called("flank armour"),
          number("front_heat", armour_bounds).called("front against HEAT"),
          number("flank_heat", armour_bounds).called("flank against HEAT"),
          number("carries", carries_bounds),
          text("weapons").called("weapons, by name")};
}

ScenarioForm::PieceList stands_offered(const RuleSet& values) {
  using namespace form_field;
  ScenarioForm::PieceList stands{"unit"};
  for (const std::string& type : values.names_under("stands")) {
    ScenarioForm::Counter& counter =
        stands.counters.emplace_back(ScenarioForm::Counter{type, Node::Table{{"type", type}}});
    for (const ScenarioForm::Field& field : stand_value_fields()) {
      if (const RuleValue* value = values.find(fmt::format("stands.{}.{}", type, field.key)))
        counter.of_its_type[field.key] = value->text;
    }
  }
  stands.fields = {choice("facing", compass_names),
                   choice("quality", names_of(Quality{})),
                   choice("status", names("ok", "destroyed")),
                   piece("in").called("riding in"),
                   number("arrives", {1, limits::turns}).called("arrives in turn"),
                   number("hits", {0, limits::dice_in_a_pool}),
                   flag("overwatch"),
                   flag("ambush"),
                   flag("fired").called("has fired"),
                   flag("moved").called("has moved")};
  std::ranges::move(stand_value_fields(), std::back_inserter(stands.fields));
  return stands;
}

}  // namespace

void offer_for_scenarios(const RuleSet& values, ScenarioForm& form) {
  using Shape = ScenarioForm::Brush::Shape;
  form.lists = {stands_offered(values), {"battery", false, {{"battery", Node::table()}}}};
  form.brushes = {{"cover", Shape::rectangle, "cover"}};
  for (const std::string& terrain : values.names_under("terrain"))
    form.brushes.push_back({terrain, Shape::area, "area"});
  form.brushes.push_back({"objective", Shape::place, "objectives"});
  form.fields = {form_field::length("table.width", {1, limits::table_inches}),
                 form_field::length("table.depth", {1, limits::table_inches})};
  form.type_fields = stand_value_fields();
  form.blank["table"] = Node::Table{{"width", 36}, {"depth", 24}};
  form.caveat = "Some values of these stands are stand-ins of ours. Each ruling says which it used.";
  form.die_sides = values.read_as<Rules>().sides;
}

}  // namespace rollcall::fistful_of_tows
