#include "rollcall/session/commands/compare.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include "rollcall/engine/rule_files.h"
#include "rollcall/session/labels.h"
#include "rollcall/session/open_scenario.h"
#include "rollcall/study/compare/rule_changes.h"

namespace rollcall {
namespace {

/// `--against` stands where `--rules` would, so the scenario's `[set]` and `--set` apply under it too.
Scenario second_scenario(Host& host, const CompareRequest& request, const Scenario& first) {
  const std::string file = request.second_scenario.value_or(request.scenario);
  Scenario scenario = request.second_scenario ? open_scenario(host, {file, request.rules}) : first;
  const Game& game = scenario.setup->game();
  if (!is_same_game(game, first.setup->game()))
    throw InputError(Origin::in(file), fmt::format("is a scenario of {}, and the first is of {}", game.book().title,
                                                   first.setup->game().book().title));
  if (const auto& against = request.against.rules) {
    // Read apart, so that a message names the right flag.
    host.note_remarks(load_rules(game.book(), *against, {}, Origin::in("--against"), host.files())->remarks());
    scenario = read_scenario(scenario.tree, host.games(), {against, request.rules.assignments},
                             std::filesystem::path(file).parent_path(), host.files());
  }
  if (request.against.assignments.empty()) return scenario;
  return read_scenario(scenario.tree, with_assignments(scenario.setup->rule_set(), request.against.assignments,
                                                       "--against-set", host.files()));
}

std::vector<Variant> variants_to_compare(Host& host, const CompareRequest& request) {
  if (!request.second_scenario && !changes_rules(request.against)) {
    throw UsageError("compare needs a second scenario, --against or --against-set");
  }
  const Scenario first = open_scenario(host, {request.scenario, request.rules});
  const Scenario second = second_scenario(host, request, first);
  const RuleSet& first_rules = first.setup->rule_set();
  const RuleSet& second_rules = second.setup->rule_set();
  const std::array stems{std::filesystem::path(request.scenario).stem().string(),
                         std::filesystem::path(request.second_scenario.value_or(request.scenario)).stem().string()};
  const auto names = stems[0] != stems[1] ? stems : names_of_rules(first_rules, second_rules, {"first", "second"});
  std::vector<Variant> variants{{names[0], first}, {names[1], second}};
  if (!request.by_switch) return variants;

  const std::vector<RuleChange> changes = changes_between(first_rules, second_rules, TableDetail::tables);
  if (changes.empty()) host.note("The rules are the same, so --by-switch has nothing to measure.");
  for (const RuleChange& change : changes) {
    try {
      variants.push_back(
          {change.path, read_scenario(first.tree, with_changes(first_rules, second_rules, {&change, 1}))});
    } catch (const InputError& error) {
      host.note(fmt::format("{} cannot be changed by itself: {}", change.path, error.problems().front().message));
    }
  }
  return variants;
}

}  // namespace

OrRefusal<ExperimentResult> answer(Host& host, const CompareRequest& request) {
  if (request.by_switch && !request.varied.empty()) throw UsageError("give --by-switch or --vary, not both");
  return run_experiment(host, {variants_to_compare(host, request), request.varied, &host.files()}, request.games);
}

std::span<const Flip> first_flips(const ExperimentResult& result) {
  constexpr std::size_t most = 10;
  const std::span flips(result.experiment.comparison.variants[1].flips);
  return flips.first(std::min(flips.size(), result.experiment.keys.empty() ? most : 0));
}

Log game_of(const ExperimentResult& result, const Flip& flip, std::size_t variant) {
  const Comparison& comparison = result.experiment.comparison;
  return log_of_game(result.variants[variant].scenario, comparison.sides, comparison.bots, flip.seed);
}

}  // namespace rollcall
