#include "rollcall/study/compare/experiment.h"

#include <algorithm>
#include <cmath>

#include "rollcall/core/text.h"
#include "rollcall/study/compare/force.h"

namespace rollcall {

namespace {

std::string name_in_cell(const Design& design, const Variant& arm, std::size_t cell) {
  if (design.keys.empty()) return arm.name;
  if (design.arms.size() > 1) return arm.name + ", " + combination_in_words(design.keys, cell);
  return design.keys.size() == 1 ? value_in(design.keys, 0, cell) : combination_in_words(design.keys, cell);
}

void add_crossings(Experiment& experiment, Statistic statistic, Side side, std::size_t key,
                   std::vector<std::size_t> line) {
  const auto found = [&](std::size_t cell) { return experiment.value_of(statistic, side, cell); };
  // Where there is no difference at all, it has no sign.
  std::erase_if(
      line, [&](std::size_t cell) { return !found(cell) || (statistic != Statistic::wins && found(cell)->mean == 0); });
  const auto mean = [&](std::size_t cell) { return found(cell).value().mean; };
  const auto above = [&](std::size_t cell) { return mean(cell) >= 0; };
  const auto nearest_sure = [&](auto from, auto end) {
    const auto sure = std::find_if(
        from, end, [&](std::size_t cell) { return above(cell) == above(*from) && found(cell).value().surely_not(0); });
    return sure != end ? std::optional(*sure) : std::nullopt;
  };
  for (auto to = line.begin(); to != line.end(); ++to) {
    if (to == line.begin() || above(*std::prev(to)) == above(*to)) continue;
    Crossing crossing{statistic, side, key, *std::prev(to), *to, above(*to)};
    crossing.sure_from = nearest_sure(std::reverse_iterator(to), line.rend());
    crossing.sure_to = nearest_sure(to, line.end());
    if (!numbers_of(experiment.keys[key]).empty()) {
      const auto number = [&](std::size_t cell) { return plain_number(value_in(experiment.keys, key, cell)).value(); };
      crossing.at =
          std::lerp(number(crossing.from), number(*to), mean(crossing.from) / (mean(crossing.from) - mean(*to)));
    }
    experiment.crossings.push_back(crossing);
  }
}

void find_crossings(Experiment& experiment) {
  const auto search_along = [&](Statistic statistic, Side side, std::size_t key) {
    for (std::vector<std::size_t>& line : lines_along(experiment.keys, key))
      add_crossings(experiment, statistic, side, key, std::move(line));
  };
  if (experiment.is_sweep()) {
    for (const Side side : both_sides) {
      if (experiment.follows_wins_of(side)) search_along(Statistic::wins, side, 0);
    }
    return;
  }
  for (const Statistic statistic : experiment.statistics()) {
    for (std::size_t key = statistic == Statistic::difference ? 0 : 1; key < experiment.keys.size(); ++key)
      search_along(statistic, experiment.side(), key);
  }
}

}  // namespace

std::vector<Variant> variants_of(Design& design) {
  std::vector<Variations> arms;
  for (const Variant& arm : design.arms)
    design.keys = arms.emplace_back(arm.scenario, design.keys, *design.files).keys();
  const std::size_t cells = arms.front().size();
  if (cells > Design::most_cells) {
    throw InputError(design.keys.back().origin,
                     fmt::format("these values have {} combinations, and at most {} can be played", with_commas(cells),
                                 Design::most_cells));
  }

  std::vector<Variant> variants;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const std::size_t at_first_value = design.keys.empty() ? cell : cell % stride_of(design.keys, 0);
    for (std::size_t arm = 0; arm < arms.size(); ++arm) {
      Variant variant{name_in_cell(design, design.arms[arm], cell), arms[arm].scenario(cell),
                      arms.size() == 1 ? at_first_value : cell * arms.size()};
      if (arm > 0 && at_first_value != cell) variant.counterpart = (at_first_value * arms.size()) + arm;
      variants.push_back(std::move(variant));
    }
  }
  return variants;
}

std::vector<Statistic> Experiment::statistics() const {
  if (is_sweep()) return {Statistic::wins};
  return {Statistic::difference, Statistic::difference_of_differences};
}

std::optional<Average> Experiment::value_of(Statistic statistic, Side of, std::size_t cell) const {
  const Figure& wins = comparison.wins(variant(cell, is_sweep() ? 0 : 1), of);
  if (statistic == Statistic::difference) return wins.difference;
  if (statistic == Statistic::difference_of_differences) return wins.difference_of_differences;
  const double level = level_of(statistic);
  return Average{wins.own.mean - level, {wins.own.interval.low - level, wins.own.interval.high - level}};
}

bool Experiment::is_lopsided(std::size_t cell) const {
  for (std::size_t arm = 0; arm < std::min<std::size_t>(arms.size(), 2); ++arm) {
    for (const Side each : both_sides) {
      if (comparison.wins(variant(cell, arm), each).own.mean > lopsided_share) return true;
    }
  }
  return false;
}

Experiment play_experiment(const Design& design, std::span<const Variant> variants, const ComparisonOptions& options) {
  Experiment experiment{.keys = design.keys, .comparison = compare_variants(variants, options)};
  for (const Variant& arm : design.arms) experiment.arms.push_back(arm.name);
  if (!design.keys.empty())
    experiment.force = side_multiplied(design.keys.front().key, variants.front().scenario.setup->frame());
  for (std::size_t cell = 0; experiment.force && cell < experiment.cells(); ++cell) {
    const Roster& pieces = variants[experiment.variant(cell, 0)].scenario.setup->frame().pieces;
    experiment.units.push_back(static_cast<std::size_t>(std::ranges::count(pieces, *experiment.force, &Piece::side)));
  }
  find_crossings(experiment);
  return experiment;
}

}  // namespace rollcall
