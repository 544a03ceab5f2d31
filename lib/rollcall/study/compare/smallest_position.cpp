#include "rollcall/study/compare/smallest_position.h"

#include <algorithm>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/bots.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/log/wording.h"
#include "rollcall/study/compare/rematch.h"
#include "rollcall/study/odds/branches.h"
#include "rollcall/study/search/generate.h"
#include "rollcall/study/search/shrink.h"

namespace rollcall {
namespace {

/// Games are tried so many at a time, so that threads do not change which is found first.
constexpr std::size_t games_in_a_round = 32;
/// A difference in play says more than one in cost, so for these first games only play counts.
constexpr std::size_t games_before_costs = 96;
/// A lead that exact odds do not bear out costs a shrinking, so only so many are followed.
constexpr std::size_t most_leads_followed = 16;
/// Games with a rule set's other values as the first has them, before every other game takes the second's.
constexpr std::size_t games_before_second_values = 512;

/// A game played under one of two rule sets, to be played again under the other.
struct Probe {
  std::array<SharedRules, 2> rules;
  bool among_second = false;
  std::size_t player = 0;
  bool costs_count = false;

  const SharedRules& other() const { return rules.at(1 - player); }
};

bool costs_differ(const Setup& a, const Setup& b) {
  return std::ranges::any_of(both_sides,
                             [&](Side side) { return total_of(a.bill(), side) != total_of(b.bill(), side); });
}

/// Enough of a header to read events by, which is much quicker to make than the whole.
Header names_only(const Setup& setup, const Position& opening) {
  return {.frame = setup.frame(), .vocabulary = setup.game().vocabulary(), .opening = opening};
}

/// A generated game's scenario, less its rules, which `write_scenario` would spend most of a shrinking on.
Node without_rules(const Case& played) {
  const Setup& setup = *played.setup;
  Node tree = setup.write_setup();
  setup.write_position(played.opening, tree);
  tree["turns"] = setup.frame().calendar.turns;
  if (played.opening.clock != setup.frame().calendar.at(0)) {
    tree["start"] = Wording(setup.game().vocabulary(), setup.frame()).of(played.opening.clock);
  }
  return tree;
}

/// The event at which a game first goes differently under the probe's other rules. `tree` is its scenario.
std::optional<Seq> differs_at(const Case& played, Node tree, const Probe& probe) {
  Scenario other;
  try {
    other = read_scenario(std::move(tree), probe.other());
  } catch (const InputError&) {
    return Seq{};
  }
  if (other.refusal || (probe.costs_count && costs_differ(*played.setup, *other.setup))) return Seq{};
  const Replayed replayed = Rematch(played.setup, played.events).play(other, Seed{});
  if (replayed.events == played.events) return std::nullopt;
  const Header first = names_only(*played.setup, played.opening);
  const Header second = names_only(*other.setup, other.opening);
  // Markers that the two read differently from the start would show nothing of how a rule plays.
  if (played.opening != other.opening && opening_divergence(first, second)) return std::nullopt;
  const std::vector<Divergence> divergences =
      divergences_of({first, comparable_episodes_of(first, played.events)},
                     {second, comparable_episodes_of(second, replayed.events)}, replayed.skipped);
  if (divergences.empty()) return std::nullopt;
  return std::min(divergences.front().seq, played.events.back().seq);
}

/// A generated game, if it goes differently under the probe's other rules.
std::optional<Case> lead_from(const Probe& probe, Seed seed) {
  Scenario scenario = generated_scenario(probe.rules.at(probe.player), seed);
  Case played{scenario.setup, scenario.opening};
  SeededDice dice(seed);
  Recorder recorder(played.events);
  Match match(*scenario.setup, scenario.opening, dice, &recorder);
  match.record_seed(seed);
  match.begin();
  match.commit();
  Bots(*scenario.setup, {{Bot::random, Bot::random}}, seed).play_out(match);
  return differs_at(played, std::move(scenario.tree), probe) ? std::optional(std::move(played)) : std::nullopt;
}

/// A game's orders without their dice. Passes are left to headings, but for a last one.
std::string orders_of(const Case& played) {
  const Wording wording(played.setup->game().vocabulary(), played.setup->frame());
  std::vector<const Given*> orders;
  for (const Event& event : played.events) {
    if (const auto* given = event.get<Given>()) orders.push_back(given);
  }
  std::string text;
  bool passed = false;
  for (const Given* given : orders) {
    if (given->order.is_pass() && given != orders.back()) {
      passed = true;
      continue;
    }
    if (std::exchange(passed, false)) text += wording.of(given->clock) + '\n';
    text += wording.of(given->order) + '\n';
  }
  return text;
}

/// A result may show only once its phase or its player turn is over, as a hit does in the check that follows.
std::optional<SmallestPosition> played_to_its_result(const Case& played, const Probe& probe) try {
  const Node tree = write_scenario(*played.setup, played.opening);
  SmallestPosition position_found{tree, probe.rules, probe.among_second};
  for (const std::string_view ending : names("", "end\n", "resolve\n")) {
    if (const std::string orders = orders_of(played).append(ending); !orders.empty())
      position_found.scenario["orders"] = orders;
    position_found.differences_found = exact_differences_of(position_found.scenario, probe.rules);
    if (!position_found.differences_found.empty()) return position_found;
  }
  return std::nullopt;
} catch (const OverBudget&) {
  return std::nullopt;
}

std::optional<SmallestPosition> follow_lead(const Case& lead, const Probe& probe) {
  const auto symptom = [&](const Case& played) { return differs_at(played, without_rules(played), probe); };
  const std::optional<Case> smallest = shrink(lead, symptom, {.may_begin_after = false});
  return smallest ? played_to_its_result(*smallest, probe) : std::nullopt;
}

/// Null if the rules cannot stand so, as a modifier cannot without the script whose roll it changes.
SharedRules changed_alone(const RuleSet& rules, const RuleSet& donor, const RuleChange& change) try {
  return with_changes(rules, donor, {&change, 1});
} catch (const InputError&) {
  return nullptr;
}

/// Has a smallest position name the first of its rule sets, whichever it was played under.
void name_first_rules(SmallestPosition& position_found) {
  Node house_rule = to_house_rule(*position_found.rules[0]);
  house_rule.erase("name");
  house_rule.erase("extends");
  position_found.scenario["rules"] = position_found.rules[0]->edition();
  position_found.scenario["set"] = house_rule;
  if (house_rule == Node::table()) position_found.scenario.erase("set");
}

}  // namespace

Search find_smallest_position(const SharedRules& first, const SharedRules& second, const RuleChange& change,
                              const SmallestPositionOptions& options) {
  const std::array among_first{first, changed_alone(*first, *second, change)};
  const std::array among_second{changed_alone(*second, *first, change), second};
  if (!among_first[1] && !among_second[0]) return {};
  const bool only_first =
      !among_second[0] || (among_first[1] && differences(among_first[1]->values(), second->values()).empty());
  const auto probe_for = [&](std::size_t number) {
    const bool other_values =
        !among_first[1] || (!only_first && number >= games_before_second_values && number % 4 >= 2);
    return Probe{other_values ? among_second : among_first, other_values, number % 2, number >= games_before_costs};
  };

  std::size_t followed = 0;
  for (std::size_t tried = 0; tried < options.games; tried += games_in_a_round) {
    std::vector<std::optional<Case>> leads(std::min(games_in_a_round, options.games - tried));
    run_in_parallel(leads.size(), options.workers, [&](std::size_t number) {
      leads[number] = lead_from(probe_for(tried + number), nth_seed(options.seed, tried + number));
    });
    for (std::size_t number = 0; number < leads.size(); ++number) {
      if (!leads[number]) continue;
      if (auto position_found = follow_lead(*leads[number], probe_for(tried + number))) {
        name_first_rules(*position_found);
        return {std::move(position_found), tried + number + 1};
      }
      if (++followed == most_leads_followed) return {std::nullopt, tried + number + 1};
    }
    if (options.progress) options.progress(tried + leads.size());
  }
  return {std::nullopt, options.games};
}

}  // namespace rollcall
