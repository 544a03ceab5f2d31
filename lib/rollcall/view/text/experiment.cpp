#include "rollcall/view/text/experiment.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/view/text/many_games.h"

namespace rollcall {

namespace {

using Row = std::vector<Toned>;

Toned heading(std::string text) { return {std::move(text), Tone::strong}; }

void add_sweep_figures(const Experiment& experiment, std::optional<std::size_t> cell, Row& row) {
  const Comparison& comparison = experiment.comparison;
  for (std::size_t number = 0; number < comparison.metrics.size(); ++number) {
    const Metric& metric = comparison.metrics[number];
    if (!is_headline(metric)) continue;
    const bool with_interval = metric.of == Metric::Of::wins;
    if (!cell) {
      row.push_back(heading(metric_name(metric, comparison) + (with_interval ? " (95%)" : "")));
      continue;
    }
    const auto& [mean, interval] = comparison.variants[*cell].figures[number].own;
    row.push_back({amount_of(metric, mean) +
                   (with_interval ? fmt::format(" ({:.1f}-{:.1f})", 100 * interval.low, 100 * interval.high) : "")});
  }
}

void add_compared_figures(const Experiment& experiment, std::optional<std::size_t> cell, Row& row) {
  if (!cell) {
    row.insert(row.end(), {heading(experiment.arms[0]), heading(experiment.arms[1]), heading("difference")});
    if (experiment.keys.front().values.size() > 1) row.push_back(heading("difference of differences"));
    return;
  }
  const Metric wins{Metric::Of::wins};
  for (const std::size_t arm : {0U, 1U})
    row.push_back(
        {amount_of(wins, experiment.comparison.wins(experiment.variant(*cell, arm), experiment.side()).own.mean)});
  for (const Statistic statistic : experiment.statistics()) {
    if (const auto found = experiment.value_of(statistic, experiment.side(), *cell))
      row.push_back(difference_with_reach(wins, *found));
  }
}

/// With no cell, the headings.
Row row_of(const Experiment& experiment, std::optional<std::size_t> cell) {
  Row row;
  for (std::size_t key = 0; key < experiment.keys.size(); ++key) {
    row.push_back(cell ? Toned{value_in(experiment.keys, key, *cell)} : heading(experiment.keys[key].key));
    if (key == 0 && experiment.force)
      row.push_back(cell ? Toned{std::to_string(experiment.units[*cell])} : heading("units"));
  }
  (experiment.is_sweep() ? add_sweep_figures : add_compared_figures)(experiment, cell, row);
  return row;
}

std::string_view noun_for(Statistic statistic) {
  return statistic == Statistic::difference ? "the difference" : "the difference of differences";
}

/// Begins a sentence with the other keys' values, if there are any.
std::string sentence_at(const Experiment& experiment, std::size_t cell, std::size_t key, std::string text) {
  const std::string others = combination_in_words(experiment.keys, cell, key);
  if (!others.empty()) return fmt::format("With {}, {}", others, text);
  if (!experiment.is_sweep()) text.front() = 'T';
  return text;
}

std::string crossing_in_words(const Experiment& experiment, const Crossing& crossing) {
  const auto value = [&](std::size_t cell) { return value_in(experiment.keys, crossing.key, cell); };
  std::string text = experiment.is_sweep()
                         ? fmt::format("{}'s wins {} through one half", experiment.comparison.sides[crossing.side],
                                       crossing.rising ? "rise" : "fall")
                         : fmt::format("{} changes from {}", noun_for(crossing.statistic),
                                       crossing.rising ? "minus to plus" : "plus to minus");
  text += fmt::format(" between {} = {} and {}", experiment.keys[crossing.key].key, value(crossing.from),
                      value(crossing.to));
  if (crossing.at) text += fmt::format(", at about {:.2f} on a straight line", *crossing.at);
  text = sentence_at(experiment, crossing.from, crossing.key, text);
  if (!crossing.sure_from || !crossing.sure_to)
    return text + ". The intervals are too wide to be sure that they cross at all.";
  if (crossing.sure_from == crossing.from && crossing.sure_to == crossing.to) return text + '.';
  return text + fmt::format(". The intervals place it only between {} and {}.", value(*crossing.sure_from),
                            value(*crossing.sure_to));
}

void print_crossings_of_wins(const Experiment& experiment, Side side, std::span<const std::size_t> line, Printer& out) {
  bool crosses = false;
  for (const Crossing& crossing : experiment.crossings) {
    if (crossing.side != side || std::ranges::count(line, crossing.from) == 0) continue;
    out.paragraph(crossing_in_words(experiment, crossing), 0, Tone::strong);
    crosses = true;
  }
  if (crosses) return;
  out.paragraph(sentence_at(
      experiment, line.front(), 0,
      fmt::format("{}'s wins do not cross one half: they are {} at every value.", experiment.comparison.sides[side],
                  experiment.comparison.wins(line.front(), side).own.mean >= 0.5 ? "at or above it" : "below it")));
}

/// A change of sign that chance could have made is only counted.
void print_changes_of_sign(const Experiment& experiment, Printer& out) {
  std::size_t unsure = 0;
  for (const Crossing& crossing : experiment.crossings) {
    if (crossing.sure_from && crossing.sure_to) {
      out.paragraph(crossing_in_words(experiment, crossing), 0, Tone::strong);
    } else {
      ++unsure;
    }
  }
  if (experiment.crossings.empty()) out.line("No result changes its sign from one value to the next.");
  if (unsure > 0) {
    out.paragraph(fmt::format("The sign {}changes in {} where the intervals are too wide to be sure of it.",
                              unsure < experiment.crossings.size() ? "also " : "", counted(unsure, "place")));
  }
}

std::string conclusion_in_words(const Experiment& experiment, const Conclusion& conclusion) {
  const bool is_above = conclusion.found.mean > 0;
  const std::string& side = experiment.comparison.sides[experiment.side()];
  const std::string where =
      experiment.keys.empty() ? "" : " at " + combination_in_words(experiment.keys, conclusion.cell);
  switch (conclusion.statistic) {
    case Statistic::wins: return fmt::format("{} wins {} half{}", side, is_above ? "over" : "under", where);
    case Statistic::difference:
      return fmt::format("{} wins {} often under {}{}", side, is_above ? "more" : "less", experiment.arms[1], where);
    case Statistic::difference_of_differences: break;
  }
  return fmt::format("{} is {} zero{}", noun_for(conclusion.statistic), is_above ? "above" : "below", where);
}

void print_retests(const Experiment& experiment, const Robustness& robustness, std::size_t number, Printer& out) {
  const Conclusion& conclusion = robustness.conclusions[number];
  const auto trials_where = [&](Retest retest) {
    std::vector<std::string> found;
    for (const Trial& trial : robustness.trials) {
      if (retest_of(conclusion, trial.found[number]) != retest) continue;
      const double level = level_of(conclusion.statistic);
      found.push_back(fmt::format(
          "{} ({}{})", trial.name, amount_of({Metric::Of::wins}, trial.found[number].mean + level, level == 0),
          trial.games < experiment.comparison.games ? " in " + counted(trial.games, "game") : ""));
    }
    return found;
  };
  const std::size_t holding = trials_where(Retest::holds).size();
  out.paragraph(fmt::format("{}: holds in {} of {}", conclusion_in_words(experiment, conclusion), holding,
                            robustness.trials.size()),
                2, holding == robustness.trials.size() ? Tone::plain : Tone::strong);
  for (const Retest retest : {Retest::reverses, Retest::undecided}) {
    std::vector<std::string> trials = trials_where(retest);
    if (trials.empty()) continue;
    trials.front().insert(0, retest == Retest::reverses ? "reversed by " : "not decided with ");
    out.list(std::move(trials), 4, ';', retest == Retest::reverses ? Tone::warning : Tone::plain);
  }
}

}  // namespace

void print_cells(const Experiment& experiment, Printer& out) {
  const Varying& first = experiment.keys.front();
  if (!experiment.is_sweep())
    out.line("The share of games that {} wins:", experiment.comparison.sides[experiment.side()]);
  std::vector<Row> rows{row_of(experiment, std::nullopt)};
  // The first key changes fastest, since results are read along it.
  const std::size_t stride = stride_of(experiment.keys, 0);
  for (std::size_t start = 0; start < stride; ++start) {
    for (std::size_t cell = start; cell < experiment.cells(); cell += stride) rows.push_back(row_of(experiment, cell));
  }
  out.table(rows);
  if (experiment.is_sweep()) return;
  out.line("* The 95% interval excludes zero. One figure in twenty may do so by chance.");
  if (first.values.size() > 1)
    out.paragraph(fmt::format("A difference of differences is the difference, less what it is at {} = {}.", first.key,
                              first.values.front()));
}

void print_crossings(const Experiment& experiment, Printer& out) {
  if (!experiment.is_sweep()) return print_changes_of_sign(experiment, out);
  for (const std::vector<std::size_t>& line : lines_along(experiment.keys, 0)) {
    for (const Side side : both_sides) {
      if (experiment.follows_wins_of(side)) print_crossings_of_wins(experiment, side, line, out);
    }
  }
}

void print_lopsided_cells(const Experiment& experiment, Printer& out) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> cells;
  for (std::size_t cell = 0; cell < experiment.cells(); ++cell) {
    if (experiment.is_lopsided(cell)) cells.push_back(combination_in_words(experiment.keys, cell));
  }
  if (cells.empty()) return;
  const std::string where = experiment.keys.empty() ? ""
                            : cells.size() > most_named
                                ? fmt::format(" at {} of the {} combinations", cells.size(), experiment.cells())
                                : " at " + joined(cells, "; at ");
  out.paragraph(
      fmt::format("One side wins over {:.0f}% of the games{}. So near to 0 or 100%, differences in wins shrink: "
                  "a more even battle would show more.",
                  100 * lopsided_share, where),
      0, Tone::warning);
}

void print_robustness(const Experiment& experiment, const Robustness& robustness, Printer& out) {
  out.line();
  if (robustness.conclusions.empty())
    return out.paragraph("No result is clear of its interval, so there is none to try with other bots or stand-ins.");
  const auto with_bots = static_cast<std::size_t>(std::ranges::count(robustness.trials, Trial::Of::bots, &Trial::of));
  out.paragraph(fmt::format("Played again {} with other bots, and {} with one stand-in a step away:",
                            counted(with_bots, "time"), counted(robustness.trials.size() - with_bots, "time")),
                0, Tone::strong);
  for (std::size_t number = 0; number < robustness.conclusions.size(); ++number)
    print_retests(experiment, robustness, number, out);
  if (robustness.without_effect > 0) {
    out.paragraph(fmt::format("{} changed no figure in the first {}, and got no more.",
                              counted(robustness.without_effect, "other step"),
                              counted(robustness.first_games, "game")));
  }
  out.paragraph("The scenario's own factors, and the readings of unclear rules, were not varied.");
  if (!robustness.is_finished) out.paragraph("It was stopped before all had been tried.", 0, Tone::warning);
}

}  // namespace rollcall
