#include "rollcall/view/svg/experiment_chart.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/view/svg/interval_chart.h"
#include "rollcall/view/svg/markup.h"

namespace rollcall::svg {

namespace {

using Series = IntervalChart::Series;

Series series_of(std::string name, const Comparison& comparison, std::span<const std::size_t> variants, Side side,
                 Average Figure::* figure) {
  Series series{std::move(name)};
  for (const std::size_t variant : variants) series.points.push_back(comparison.wins(variant, side).*figure);
  return series;
}

/// In their own colours.
std::vector<Series> both_sides_in(const Comparison& comparison, std::span<const std::size_t> variants,
                                  Average Figure::* figure) {
  std::vector<Series> both;
  for (const Side side : both_sides) {
    both.push_back(series_of(comparison.sides[side] + " wins", comparison, variants, side, figure));
    both.back().colour = style_of({.sides = comparison.sides}, side).line;
  }
  return both;
}

void draw_arms(const Experiment& experiment, IntervalChart& chart) {
  std::vector<std::size_t> arms;
  while (arms.size() < experiment.arms.size()) arms.push_back(arms.size());
  chart.values = experiment.arms;
  chart.panels = {{"Games won", false, both_sides_in(experiment.comparison, arms, &Figure::own)},
                  {"The difference from " + experiment.arms.front() + ", on the same dice", true,
                   both_sides_in(experiment.comparison, arms, &Figure::difference)}};
}

void draw_cells(const Experiment& experiment, IntervalChart& chart) {
  const Comparison& comparison = experiment.comparison;
  const std::vector<std::vector<std::size_t>> lines = lines_along(experiment.keys, 0);
  chart.axis = experiment.keys.front().key;
  for (const std::size_t cell : lines.front()) chart.values.push_back(value_in(experiment.keys, 0, cell));
  chart.numbers = numbers_of({.values = chart.values});
  if (experiment.is_sweep() && lines.size() == 1) {
    chart.panels = {{"Games won", false, both_sides_in(comparison, lines.front(), &Figure::own)}};
    return;
  }

  chart.panels = {{"Games that " + comparison.sides[experiment.side()] + " wins"}};
  if (!experiment.is_sweep())
    chart.panels.push_back(
        {fmt::format("The difference: {} less {}, on the same dice", experiment.arms[1], experiment.arms[0]), true});
  for (const std::vector<std::size_t>& line : lines) {
    const std::string others = combination_in_words(experiment.keys, line.front(), 0);
    for (std::size_t arm = 0; arm < experiment.arms.size(); ++arm) {
      std::vector<std::size_t> variants;
      variants.reserve(line.size());
      for (const std::size_t cell : line) variants.push_back(experiment.variant(cell, arm));
      const std::string name =
          experiment.is_sweep() ? others : experiment.arms[arm] + (others.empty() ? "" : ", " + others);
      chart.panels.front().series.push_back(series_of(name, comparison, variants, experiment.side(), &Figure::own));
      if (arm == 0) continue;
      chart.panels.back().series.push_back(series_of(others.empty() ? "difference" : others, comparison, variants,
                                                     experiment.side(), &Figure::difference));
    }
  }
}

}  // namespace

std::string experiment_chart(const ExperimentResult& result) {
  const Comparison& comparison = result.experiment.comparison;
  IntervalChart chart{result.title,
                      fmt::format("{} of each, with 95% intervals; seed {}. Bots: {}. Players' results may differ.",
                                  counted(comparison.games, "game"), index(comparison.seed),
                                  bots_in_words(comparison.sides, comparison.bots))};
  (result.experiment.keys.empty() ? draw_arms : draw_cells)(result.experiment, chart);
  return drawing_of(chart);
}

}  // namespace rollcall::svg
