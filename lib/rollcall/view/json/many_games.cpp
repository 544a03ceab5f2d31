#include "rollcall/view/json/many_games.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/view/json/combination.h"
#include "rollcall/view/json/csv_text.h"

namespace rollcall {
namespace {

Node average_data(const Average& average) {
  return Node::Table{{"mean", Node::real(average.mean)},
                     {"low", Node::real(average.interval.low)},
                     {"high", Node::real(average.interval.high)}};
}

/// Where a metric stands in a variant's data: `wins.blue`, `losses_by_kind.red.troop`, `turns`.
Node& place_of_metric(Node& data, const Metric& metric, const Comparison& comparison) {
  if (!metric.sort.empty()) return data["losses_by_kind"][comparison.sides[metric.side.value()]][metric.sort];
  return metric.side ? data[name_of(metric.of)][comparison.sides[*metric.side]] : data[name_of(metric.of)];
}

Node variant_data(const VariantResult& variant, const Comparison& comparison) {
  Node data = Node::Table{{"name", variant.name}};
  const bool is_first = &variant == &comparison.variants[variant.baseline];
  for (std::size_t number = 0; number < comparison.metrics.size(); ++number) {
    const auto& [own, difference, twice, gain] = variant.figures[number];
    place_of_metric(data, comparison.metrics[number], comparison) = average_data(own);
    if (is_first) continue;
    Node& paired = place_of_metric(data["difference"], comparison.metrics[number], comparison) =
        average_data(difference);
    paired["pairing_gain"] = gain ? Node::real(*gain) : Node();
    if (twice)
      place_of_metric(data["difference_of_differences"], comparison.metrics[number], comparison) = average_data(*twice);
  }
  data["skipped"] = Node::list();
  for (const auto& [refusal, games] : variant.skipped)
    data["skipped"].push(Node::Table{{"line", refusal.origin.line}, {"rule", refusal.rule}, {"games", games}});
  if (is_first) return data;
  data["flipped"] = variant.flipped;
  data["flipped_seeds"] = Node::list();
  for (const Flip& flip : variant.flips) data["flipped_seeds"].push(index(flip.seed));
  return data;
}

std::string csv_average(const Average& average) {
  return fmt::format("{:.6g},{:.6g},{:.6g}", average.mean, average.interval.low, average.interval.high);
}

Node crossing_data(const Experiment& experiment, const Crossing& crossing) {
  const auto value = [&](std::optional<std::size_t> cell) {
    return cell ? Node(value_in(experiment.keys, crossing.key, *cell)) : Node();
  };
  return Node::Table{{"side", experiment.comparison.sides[crossing.side]},
                     {"of", name_of(crossing.statistic)},
                     {"key", experiment.keys[crossing.key].key},
                     {"where", combination_data(experiment.keys, crossing.from, crossing.key)},
                     {"rising", crossing.rising},
                     {"between", Node::List{value(crossing.from), value(crossing.to)}},
                     {"at", crossing.at ? Node::real(*crossing.at) : Node()},
                     {"surely_between", Node::List{value(crossing.sure_from), value(crossing.sure_to)}}};
}

Node robustness_data(const Experiment& experiment, const Robustness& robustness) {
  Node data = Node::Table{{"finished", robustness.is_finished},
                          {"without_effect", robustness.without_effect},
                          {"first_games", robustness.first_games},
                          {"conclusions", Node::list()}};
  for (std::size_t number = 0; const Conclusion& conclusion : robustness.conclusions) {
    const auto figure_data = [&](const Average& found) {
      const double level = level_of(conclusion.statistic);
      return average_data({found.mean + level, {found.interval.low + level, found.interval.high + level}});
    };
    Node& entry = data["conclusions"].push(figure_data(conclusion.found));
    entry["side"] = experiment.comparison.sides[experiment.side()];
    entry["of"] = name_of(conclusion.statistic);
    entry["at"] = combination_data(experiment.keys, conclusion.cell);
    entry["trials"] = Node::list();
    for (const Trial& trial : robustness.trials) {
      Node& again = entry["trials"].push(figure_data(trial.found[number]));
      again["kind"] = name_of(trial.of);
      again["name"] = trial.name;
      again["games"] = trial.games;
      again["result"] = name_of(retest_of(conclusion, trial.found[number]));
    }
    ++number;
  }
  return data;
}

/// The columns that say which variant a row is of; with no variant, their headings.
std::string csv_labels(const Experiment& experiment, std::optional<std::size_t> variant) {
  std::vector<std::string> labels;
  for (std::size_t key = 0; key < experiment.keys.size(); ++key) {
    labels.push_back(csv_text(variant ? value_in(experiment.keys, key, *variant / experiment.arms.size())
                                      : experiment.keys[key].key));
  }
  if (!experiment.is_sweep())
    labels.push_back(variant ? csv_text(experiment.arms[*variant % experiment.arms.size()]) : "variant");
  return joined(labels, ",");
}

}  // namespace

Node experiment_data(const ExperimentResult& result) {
  const Experiment& experiment = result.experiment;
  const Comparison& comparison = experiment.comparison;
  Node data =
      Node::Table{{"games", comparison.games}, {"seed", index(comparison.seed)}, {"confidence", Node::real(0.95)}};
  for (const Side side : both_sides)
    data["bots"][comparison.sides[side]] = comparison.bots[side] ? Node(to_string(*comparison.bots[side])) : Node();
  for (std::size_t number = 0; const VariantResult& variant : comparison.variants) {
    const std::size_t cell = number++ / experiment.arms.size();
    Node& entry = data["variants"].push(variant_data(variant, comparison));
    if (!experiment.keys.empty()) entry["at"] = combination_data(experiment.keys, cell);
    if (experiment.force) entry["units"] = experiment.units[cell];
    entry["lopsided"] = experiment.is_lopsided(cell);
  }
  if (!experiment.keys.empty()) {
    data["key"] = experiment.keys.front().key;
    data["crossings"] = Node::list();
    for (const Crossing& crossing : experiment.crossings) data["crossings"].push(crossing_data(experiment, crossing));
  }
  if (result.robustness) data["robust"] = robustness_data(experiment, *result.robustness);
  return data;
}

std::string experiment_csv(const Experiment& experiment) {
  const Comparison& comparison = experiment.comparison;
  const bool has_double = !experiment.is_sweep() && !experiment.keys.empty();
  std::string text = csv_labels(experiment, std::nullopt) +
                     ",metric,side,kind,mean,low,high,difference,difference_low,difference_high,games,seed,bots";
  text += has_double ? ",difference_of_differences,its_low,its_high\n" : "\n";
  std::vector<std::string> bots;
  for (const Side side : both_sides)
    bots.push_back(fmt::format("{}={}", comparison.sides[side],
                               comparison.bots[side] ? to_string(*comparison.bots[side]) : "none"));
  for (std::size_t variant = 0; variant < comparison.variants.size(); ++variant) {
    for (std::size_t number = 0; number < comparison.metrics.size(); ++number) {
      const Metric& metric = comparison.metrics[number];
      const Figure& figure = comparison.variants[variant].figures[number];
      text += fmt::format("{},{},{},{},{},{},{},{},{}", csv_labels(experiment, variant), name_of(metric.of),
                          metric.side ? csv_text(comparison.sides[*metric.side]) : "", csv_text(metric.sort),
                          csv_average(figure.own), csv_average(figure.difference), comparison.games,
                          index(comparison.seed), csv_text(joined(bots, " ")));
      if (has_double)
        text += ',' + (figure.difference_of_differences ? csv_average(*figure.difference_of_differences) : ",,");
      text += '\n';
    }
  }
  return text;
}

}  // namespace rollcall
