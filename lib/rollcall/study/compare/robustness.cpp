#include "rollcall/study/compare/robustness.h"

#include <algorithm>

#include "rollcall/engine/rule_files.h"
#include "rollcall/study/compare/neighbouring_values.h"

namespace rollcall {

namespace {

using Seats = BySide<std::optional<Bot>>;

/// `search` is slow, so here it has a small budget and a tenth of the games.
constexpr Bot quick_search{Bot::Kind::search, 5'000};
constexpr std::size_t least_games = 20;

std::vector<Conclusion> conclusions_of(const Experiment& experiment) {
  std::vector<Conclusion> conclusions;
  for (const Statistic statistic : experiment.statistics()) {
    for (std::size_t cell = 0; cell < experiment.cells(); ++cell) {
      const std::optional<Average> found = experiment.value_of(statistic, experiment.side(), cell);
      if (found && found->surely_not(0)) conclusions.push_back({statistic, cell, *found});
    }
  }
  return conclusions;
}

/// The sides that move get each bot that plays to win; and a side that holds is let go.
std::vector<Seats> other_bots(const Seats& used) {
  const auto replaced = [&](bool those_that_hold, Bot by) {
    Seats seats = used;
    for (std::optional<Bot>& bot : seats.items) {
      if (bot && bot->kind != by.kind && (bot == Bot::hold) == those_that_hold) bot = by;
    }
    return seats;
  };
  std::vector<Seats> others{replaced(false, Bot::tactical), replaced(false, quick_search),
                            replaced(true, Bot::tactical)};
  std::erase(others, used);
  return others;
}

/// Without those that are varied, or in which the arms differ.
std::vector<Neighbour> neighbours_to_try(const Design& design) {
  const RuleSet& first = design.arms.front().scenario.setup->rule_set();
  const std::vector<RuleDifference> between_arms = differences(first, design.arms.back().scenario.setup->rule_set());
  std::vector<Neighbour> neighbours = neighbours_of_stand_ins(first);
  std::erase_if(neighbours, [&](const Neighbour& neighbour) {
    const auto overlaps = [&](std::string_view key) {
      return is_within_key(key, neighbour.path) || is_within_key(neighbour.path, key);
    };
    return std::ranges::any_of(design.keys, overlaps, &Varying::key) ||
           std::ranges::any_of(between_arms, overlaps, &RuleDifference::path);
  });
  return neighbours;
}

/// Empty if the rules cannot have that value, or then forbid the scenario.
std::vector<Variant> variants_with(Design design, const Neighbour& neighbour) try {
  for (Variant& arm : design.arms) {
    arm.scenario =
        read_scenario(arm.scenario.tree, with_assignments(arm.scenario.setup->rule_set(), neighbour.assignments));
  }
  std::vector<Variant> variants = variants_of(design);
  if (std::ranges::any_of(variants, [](const Variant& variant) { return variant.scenario.refusal.has_value(); }))
    variants.clear();
  return variants;
} catch (const InputError&) {
  return {};
}

bool came_out_alike(const Comparison& one, const Comparison& another) {
  const auto mean = [](const Figure& figure) { return figure.own.mean; };
  return std::ranges::equal(one.variants, another.variants, [&](const VariantResult& a, const VariantResult& b) {
    return std::ranges::equal(a.figures, b.figures, {}, mean, mean);
  });
}

}  // namespace

Retest retest_of(const Conclusion& conclusion, const Average& again) {
  if (!again.surely_not(0)) return Retest::undecided;
  return (again.mean > 0) == (conclusion.found.mean > 0) ? Retest::holds : Retest::reverses;
}

Robustness try_robustness(Design design, const Experiment& experiment, ComparisonOptions options,
                          const std::function<void(const std::string&)>& begin_trial) {
  const std::size_t games = experiment.comparison.games;
  const auto some_games = [&](std::size_t one_in) { return std::min(games, std::max(least_games, games / one_in)); };
  Robustness robustness{.conclusions = conclusions_of(experiment), .first_games = some_games(50)};
  if (robustness.conclusions.empty()) return robustness;
  design.arms.resize(std::min<std::size_t>(design.arms.size(), 2));

  const auto play = [&](const std::string& name, std::span<const Variant> variants, const Seats& bots,
                        std::size_t count) {
    if (begin_trial) begin_trial(name);
    options.bots = bots;
    options.games = count;
    Experiment played = play_experiment(design, variants, options);
    if (played.comparison.games < count) throw StoppedTooSoon();
    return played;
  };
  const auto add_trial = [&](Trial::Of of, const std::string& name, const Experiment& again) {
    Trial& trial = robustness.trials.emplace_back(Trial{of, name, again.comparison.games});
    for (const Conclusion& conclusion : robustness.conclusions)
      trial.found.push_back(again.value_of(conclusion.statistic, experiment.side(), conclusion.cell).value());
  };

  try {
    const std::vector<Variant> usual = variants_of(design);
    const Seats& used = experiment.comparison.bots;
    for (const Seats& bots : other_bots(used)) {
      const std::string name = bots_in_words(experiment.comparison.sides, bots);
      const bool searches = std::ranges::count(bots.items, quick_search) > 0;
      add_trial(Trial::Of::bots, name, play(name, usual, bots, searches ? some_games(10) : games));
    }

    const Comparison first = play("the first games", usual, used, robustness.first_games).comparison;
    for (const Neighbour& neighbour : neighbours_to_try(design)) {
      const std::vector<Variant> variants = variants_with(design, neighbour);
      if (variants.empty()) continue;
      if (came_out_alike(first, play(neighbour.name, variants, used, robustness.first_games).comparison)) {
        ++robustness.without_effect;
      } else {
        add_trial(Trial::Of::stand_in, neighbour.name, play(neighbour.name, variants, used, games));
      }
    }
  } catch (const StoppedTooSoon&) {
    robustness.is_finished = false;
  }
  return robustness;
}

}  // namespace rollcall
