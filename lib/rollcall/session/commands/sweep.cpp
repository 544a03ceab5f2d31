#include "rollcall/session/commands/sweep.h"

#include <utility>

#include "rollcall/session/labels.h"

namespace rollcall {

OrRefusal<SweepResult> answer(Host& host, const SweepRequest& request) {
  const Scenario scenario = open_scenario(host, request.scenario);
  const std::vector<Variant> variants = variants_for(Variations(scenario, {request.varied}, host.files()));
  if (Verdict refusal = refused_variant(variants)) return *std::move(refusal);

  ComparisonRun run(host, request.games, variants);
  Sweep sweep = play_sweep(request.varied.key, variants, run.options());
  if (Verdict refusal = run.finish(sweep.comparison)) return *std::move(refusal);

  const Setup& setup = *scenario.setup;
  std::string title =
      fmt::format("{}: {}, against {}", setup.frame().title.empty() ? setup.game().book().title : setup.frame().title,
                  setup.rule_set().name() + changes_note(setup.rule_set()), sweep.key);
  return SweepResult{std::move(title), std::move(sweep)};
}

}  // namespace rollcall
