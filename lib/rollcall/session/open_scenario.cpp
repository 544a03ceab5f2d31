#include "rollcall/session/open_scenario.h"

#include "rollcall/input/dice_file.h"
#include "rollcall/log/reader.h"
#include "rollcall/session/sides.h"

namespace rollcall {

Scenario open_scenario(Host& host, const ScenarioFiles& source) {
  if (looks_like_log(source.file, host.files()))
    throw InputError(Origin::in(source.file), "is a log, and a scenario is wanted here; `rollcall export` converts it");
  Scenario scenario = load_scenario(source.file, host.games(), source.rules, host.files());
  host.note_remarks(scenario.setup->rule_set().remarks());
  host.note_remarks(scenario.remarks);
  read_script_files(host, source.script, scenario);
  return scenario;
}

void read_script_files(Host& host, const ScriptFiles& files, Scenario& scenario) {
  Script& script = scenario.script;
  Problems problems;
  Remarks remarks;
  if (const auto& file = files.orders) {
    if (!script.lines.empty())
      remarks.push_back({Origin::in(*file), "these orders take the place of the scenario's own"});
    const auto own_side = side_if_named(files.own_side, scenario.setup->frame(), "--as");
    script.lines = parse_orders(read_text_file(*file, host.files()), *scenario.setup, problems, remarks, own_side);
    if (script.lines.empty()) remarks.push_back({Origin::in(*file), "holds no orders"});
  }
  if (const auto& file = files.dice) {
    if (!script.dice.empty()) remarks.push_back({Origin::in(*file), "these dice take the place of the scenario's own"});
    script.dice = faces_of(read_dice_file(*file, files.sides, problems, remarks, host.files()));
  }
  problems.throw_if_any();
  host.note_remarks(remarks);
}

}  // namespace rollcall
