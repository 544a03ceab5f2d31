#include "rollcall/view/json/many_games.h"

#include <algorithm>

#include "rollcall/core/text.h"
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
  const bool is_first = &variant == comparison.variants.data();
  for (std::size_t number = 0; number < comparison.metrics.size(); ++number) {
    const auto& [own, difference, gain] = variant.figures[number];
    place_of_metric(data, comparison.metrics[number], comparison) = average_data(own);
    if (is_first) continue;
    Node& paired = place_of_metric(data["difference"], comparison.metrics[number], comparison) =
        average_data(difference);
    paired["pairing_gain"] = gain ? Node::real(*gain) : Node();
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

}  // namespace

Node comparison_data(const Comparison& comparison) {
  Node data =
      Node::Table{{"games", comparison.games}, {"seed", index(comparison.seed)}, {"confidence", Node::real(0.95)}};
  for (const Side side : both_sides)
    data["bots"][comparison.sides[side]] = comparison.bots[side] ? Node(name_of(*comparison.bots[side])) : Node();
  for (const VariantResult& variant : comparison.variants) data["variants"].push(variant_data(variant, comparison));
  return data;
}

Node sweep_data(const Sweep& sweep) {
  const auto value = [&](std::optional<std::size_t> number) {
    return number ? Node(sweep.comparison.variants[*number].name) : Node();
  };
  Node data = comparison_data(sweep.comparison);
  data["key"] = sweep.key;
  for (std::size_t number = 0; number < sweep.units.size(); ++number)
    data["variants"].get<Node::List>()->at(number)["units"] = sweep.units[number];
  data["crossings"] = Node::list();
  for (const Crossing& crossing : sweep.crossings) {
    data["crossings"].push(
        Node::Table{{"side", sweep.comparison.sides[crossing.side]},
                    {"rising", crossing.rising},
                    {"between", Node::List{value(crossing.from), value(crossing.to)}},
                    {"at", crossing.at ? Node::real(*crossing.at) : Node()},
                    {"surely_between", Node::List{value(crossing.sure_from), value(crossing.sure_to)}}});
  }
  return data;
}

std::string comparison_csv(const Comparison& comparison, std::string_view first_heading) {
  std::string text = csv_text(first_heading) +
                     ",metric,side,kind,mean,low,high,difference,difference_low,difference_high,games,seed,bots\n";
  std::vector<std::string> bots;
  for (const Side side : both_sides)
    bots.push_back(
        fmt::format("{}={}", comparison.sides[side], comparison.bots[side] ? name_of(*comparison.bots[side]) : "none"));
  for (const VariantResult& variant : comparison.variants) {
    for (std::size_t number = 0; number < comparison.metrics.size(); ++number) {
      const Metric& metric = comparison.metrics[number];
      const Figure& figure = variant.figures[number];
      text += fmt::format("{},{},{},{},{},{},{},{},{}\n", csv_text(variant.name), name_of(metric.of),
                          metric.side ? csv_text(comparison.sides[*metric.side]) : "", csv_text(metric.sort),
                          csv_average(figure.own), csv_average(figure.difference), comparison.games,
                          index(comparison.seed), csv_text(joined(bots, " ")));
    }
  }
  return text;
}

}  // namespace rollcall
