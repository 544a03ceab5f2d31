#include "rollcall/study/compare/two_logs.h"

#include <algorithm>
#include <utility>

#include "rollcall/study/compare/what_if.h"

namespace rollcall {
namespace {

/// No log holds a refused order. So the first game's orders are given again with the second's rules and dice, and
/// the refusals stand only if that gives the second log's very events. The second may since have been played on.
Skipped orders_refused(const Log& first, const Scenario& own, const Log& second, const SharedRules& rules) {
  const Rematch orders(own.setup, first.events);
  const Scenario scenario = orders.opening_under(first.header.opening, rules);
  if (scenario.setup->frame().pieces != second.header.frame.pieces || scenario.opening != second.header.opening)
    return {};
  Replayed replayed = orders.play(scenario, Seed{}, Rematch(scenario.setup, second.events));
  const bool gives_the_second = std::ranges::mismatch(replayed.events, second.events).in1 == replayed.events.end();
  return gives_the_second ? std::move(replayed.skipped) : Skipped();
}

}  // namespace

TwoLogDiff diff_with_causes(const Log& first, const Log& second, std::array<const Setup*, 2> setups) {
  TwoLogDiff found{diff_logs(first, second, setups)};
  const bool playable = setups[0] != nullptr && setups[1] != nullptr && !first.header.seen_by && !second.header.seen_by;
  if (found.diff.same() || found.diff.rules.empty() || !playable) return found;
  try {
    const Scenario own = scenario_of(first.header, setups[0]->game());
    const SharedRules rules = setups[1]->shared_rules();
    WhatIf replayed = what_if(first, own, rules, {.seeds = 0});
    if (const Skipped skipped = orders_refused(first, own, second, rules); !skipped.empty())
      found.diff = diff_logs(first, second, setups, skipped);
    if (!replayed.diff.same() &&
        replayed.diff.divergences.front().begins[0] == found.diff.divergences.front().begins[0])
      found.causes = std::move(replayed.causes);
    return found;
  } catch (const InputError&) {
    return found;  // Logs that cannot be played can still be compared.
  }
}

}  // namespace rollcall
