#include "rollcall/view/text/compare.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/view/text/experiment.h"
#include "rollcall/view/text/many_games.h"
#include "rollcall/view/text/rules_diff.h"

namespace rollcall {
namespace {

void print_what_is_compared(const ExperimentResult& result, Printer& out) {
  const std::vector<Variant>& variants = result.variants;
  const Setup& first = *variants[0].scenario.setup;
  const TwoRuleSets sets{{result.experiment.arms[0], result.experiment.arms[1]},
                         {first.shared_rules(), variants[1].scenario.setup->shared_rules()}};
  const std::vector<RuleChange> changes = changes_between(*sets.rules[0], *sets.rules[1], TableDetail::tables);
  if (changes.empty()) out.line("  Both have the same rules.");
  for (const RuleChange& change : changes) out.line("  {}", with_standings(change, sets));
}

/// The command that plays one game of a pair again.
std::string command_for(const CompareRequest& request, const Comparison& comparison, std::size_t variant, Seed seed) {
  const bool second = variant == 1;
  std::string command =
      "rollcall play " + shell_word(second ? request.second_scenario.value_or(request.scenario) : request.scenario);
  const auto add = [&](std::string_view name, const std::vector<std::string>& values) {
    for (const std::string& value : values) command += fmt::format(" --{} {}", name, shell_word(value));
  };
  if (const auto& rules = second && request.against.rules ? request.against.rules : request.rules.rules)
    add("rules", {*rules});
  add("set", request.rules.assignments);
  if (second) add("set", request.against.assignments);
  const auto bot = [&](Side side) { return to_string(comparison.bots[side].value()); };
  add("bot", bot(Side::first) == bot(Side::second)
                 ? std::vector{bot(Side::first)}
                 : std::vector{comparison.sides[Side::first] + '=' + bot(Side::first),
                               comparison.sides[Side::second] + '=' + bot(Side::second)});
  return fmt::format("{} --seed {} -q -o {}.replay", command, index(seed), second ? "second" : "first");
}

/// Whether `play` would play the scenario as the comparison did: with no dice or seeds of its own, and the same sides.
bool plays_as_in_comparison(const Variant& variant, const Comparison& comparison) {
  const Script& script = variant.scenario.script;
  const auto reseeds = [](const Line& line) { return std::holds_alternative<Line::Reseed>(line.says); };
  return comparison.bots[Side::first] && !script.has_thrown_dice() && std::ranges::none_of(script.lines, reseeds) &&
         std::ranges::is_permutation(variant.scenario.setup->frame().sides.items, comparison.sides.items);
}

void print_flips(const CompareRequest& request, const ExperimentResult& result, Printer& out) {
  const auto& variants = result.variants;
  const Comparison& comparison = result.experiment.comparison;
  const VariantResult& second = comparison.variants[1];
  out.line();
  if (second.flipped == 0) return out.line("The winner changed in no pair.");
  if (!out.is_command_line()) return out.line("The winner changed in {}.", counted(second.flipped, "pair"));
  out.line(Tone::strong, "The winner changed in {}. Seeds:", counted(second.flipped, "pair"));
  std::vector<std::vector<Toned>> rows;
  const auto winner = [&](std::optional<Side> side) { return side ? comparison.sides[*side] : "a draw"; };
  for (const Flip& flip : first_flips(result)) {
    rows.push_back({{std::to_string(index(flip.seed))},
                    {fmt::format("{} → {}", winner(flip.winners[0]), winner(flip.winners[1]))}});
  }
  out.table(rows, 2);
  if (second.flipped > rows.size())
    out.line("  and {} more; --json lists up to {}", with_commas(second.flipped - rows.size()),
             with_commas(most_flips_kept));

  const Flip& flip = second.flips.front();
  if (!flip.all_orders_stood || !plays_as_in_comparison(variants[0], comparison) ||
      !plays_as_in_comparison(variants[1], comparison)) {
    return out.line("--save FOLDER writes their logs, for `rollcall diff`.");
  }
  out.line("To see where the first pair differs:");
  for (const std::size_t variant : {0U, 1U}) out.line("  {}", command_for(request, comparison, variant, flip.seed));
  out.line("  rollcall diff first.replay second.replay");
}

}  // namespace

void print_experiment(const ExperimentResult& result, const CompareRequest* compared, Printer& out) {
  const Experiment& experiment = result.experiment;
  out.line(Tone::strong, "{}", result.title);
  if (!experiment.is_sweep()) print_what_is_compared(result, out);
  print_comparison_terms(experiment.comparison, out);
  print_skipped_lines(experiment.comparison, out);
  out.line();
  if (experiment.keys.empty()) {
    print_comparison(experiment.comparison, out);
  } else {
    print_cells(experiment, out);
    out.line();
    print_crossings(experiment, out);
  }
  print_lopsided_cells(experiment, out);
  if (result.robustness) print_robustness(experiment, *result.robustness, out);
  if (compared != nullptr && experiment.keys.empty()) print_flips(*compared, result, out);
}

}  // namespace rollcall
