#include "rollcall/session/paired_games.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/session/sides.h"

namespace rollcall {

namespace {

/// Leaves out single changes to the first rule set, which need not be legal by themselves.
Verdict refused_variant(const Design& design, std::span<const Variant> variants) {
  for (std::size_t number = 0; number < variants.size(); ++number) {
    if (Verdict refusal = variants[number].scenario.refusal; refusal && number % design.arms.size() < 2) {
      refusal->reason += fmt::format(" (in {})", variants[number].name);
      return refusal;
    }
  }
  return std::nullopt;
}

std::string title_of(const Design& design) {
  const Setup& setup = *design.arms.front().scenario.setup;
  const std::string_view battle = setup.frame().title.empty() ? setup.game().book().title : setup.frame().title;
  if (design.arms.size() > 1) return fmt::format("{}: {} against {}", battle, design.arms[0].name, design.arms[1].name);
  std::vector<std::string> keys;
  std::ranges::transform(design.keys, std::back_inserter(keys), &Varying::key);
  return fmt::format("{}: {}, against {}", battle, design.arms.front().name, listed(keys));
}

}  // namespace

OrRefusal<ExperimentResult> run_experiment(Host& host, Design design, const PairedGames& games) {
  ExperimentResult result{title_of(design), variants_of(design)};
  if (Verdict refusal = refused_variant(design, result.variants)) return *std::move(refusal);
  ComparisonOptions options{games.games, games.seed,
                            bots_named(games.bots, design.arms.front().scenario.setup->frame())};
  for (std::optional<Bot>& bot : options.bots.items) {
    if (!bot && !games.no_bots) bot = Bot::tactical;
  }
  if (std::ranges::any_of(design.arms, [](const Variant& arm) { return arm.scenario.script.has_thrown_dice(); }))
    host.note("The scenario's thrown dice are left out: each game rolls its own.");

  const LongWork work(host, Host::Work::stoppable);
  std::string trial;
  options.workers = work.workers(games.jobs);
  options.progress = [&](std::size_t done, std::size_t all) {
    work.show([&] { return fmt::format("{}{} of {}", trial, with_commas(done), counted(all, "game")); });
  };
  result.experiment = play_experiment(design, result.variants, options);
  const Comparison& comparison = result.experiment.comparison;
  if (comparison.games < games.games)
    host.note(fmt::format("Stopped after {} of {} games.", with_commas(comparison.games), with_commas(games.games)));
  if (Verdict refusal = refused_throughout(comparison)) return *std::move(refusal);

  if (games.robust) {
    result.robustness = try_robustness(std::move(design), result.experiment, options,
                                       [&](const std::string& name) { trial = fmt::format("Trying {}: ", name); });
  }
  return result;
}

}  // namespace rollcall
