#include "rollcall/session/paired_games.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/session/sides.h"

namespace rollcall {

ComparisonRun::ComparisonRun(Host& host, const PairedGames& games, std::span<const Variant> variants)
    : host_(host),
      work_(host, Host::Work::stoppable),
      options_{games.games, games.seed, bots_named(games.bots, variants.front().scenario.setup->frame()),
               work_.workers(games.jobs)} {
  for (const Side side : both_sides) {
    if (!options_.bots[side] && !games.no_bots) options_.bots[side] = Bot::tactical;
  }
  options_.progress = [this](std::size_t done) {
    work_.show([&] { return fmt::format("{} of {} games of each", with_commas(done), with_commas(options_.games)); });
  };
  if (std::ranges::any_of(variants, [](const Variant& variant) { return variant.scenario.script.has_thrown_dice(); }))
    host.note("The scenario's thrown dice are left out: each game rolls its own.");
}

Verdict ComparisonRun::finish(const Comparison& comparison) {
  if (comparison.games < options_.games)
    host_.note(
        fmt::format("Stopped after {} of {} games.", with_commas(comparison.games), with_commas(options_.games)));
  return refused_throughout(comparison);
}

Verdict refused_variant(std::span<const Variant> variants) {
  for (const Variant& variant : variants) {
    if (Verdict refusal = variant.scenario.refusal) {
      refusal->reason += fmt::format(" (in {})", variant.name);
      return refusal;
    }
  }
  return std::nullopt;
}

}  // namespace rollcall
