#include "rollcall/session/commands/sweep.h"

#include <utility>

#include "rollcall/session/labels.h"

namespace rollcall {

OrRefusal<ExperimentResult> answer(Host& host, const SweepRequest& request) {
  const Scenario scenario = open_scenario(host, request.scenario);
  const RuleSet& rules = scenario.setup->rule_set();
  return run_experiment(host, {{{rules.name() + changes_note(rules), scenario}}, request.varied, &host.files()},
                        request.games);
}

}  // namespace rollcall
