#include "rollcall/core/limits.h"
#include "rollcall/engine/scenario_form.h"
#include "rollcall/games/fistful_of_tows/scenario/scenario.h"

namespace rollcall::fistful_of_tows {
namespace {

std::vector<ScenarioForm::Field> stand_value_fields() {
  using namespace form_field;
  return {choice("kind", names_of(StandKind{})),
          length("move", reach_bounds),
          length("close", reach_bounds),
          length("medium", reach_bounds),
          length("long", reach_bounds),
          number("penetration", penetration_bounds),
          number("rate", rate_bounds),
          number("front", armour_bounds),
          number("flank", armour_bounds),
          number("front_heat", armour_bounds),
          number("flank_heat", armour_bounds),
          number("carries", carries_bounds),
          text("weapons")};
}

ScenarioForm::PieceList stands_offered(const RuleSet& values) {
  using namespace form_field;
  ScenarioForm::PieceList stands{"unit"};
  for (const std::string& type : values.names_under("stands"))
    stands.counters.push_back({type, Node::Table{{"type", type}}});
  stands.fields = {choice("facing", compass_names),
                   choice("quality", names_of(Quality{})),
                   choice("status", names("ok", "destroyed")),
                   piece("in"),
                   number("arrives", {1, limits::turns}),
                   number("hits", {0, limits::dice_in_a_pool}),
                   flag("overwatch"),
                   flag("ambush"),
                   flag("fired"),
                   flag("moved")};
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
  form.die_sides = Rules(values).sides;
}

}  // namespace rollcall::fistful_of_tows
