#include "rollcall/study/search/random_games.h"

#include <algorithm>
#include <set>
#include <utility>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/script_player.h"

namespace rollcall {
namespace {

/// The things in a game that each have a seed of their own.
enum class SeedUse : std::uint8_t { rules, scenario, orders, dice };

Seed seed_for(SeedUse strand, Seed series, std::uint64_t number) {
  return nth_seed(nth_seed(series, number), index(strand));
}

}  // namespace

RandomGames::RandomGames(const Game& game, SharedRules rules, Seed seed, Openings openings)
    : game_(&game), rules_(std::move(rules)), seed_(seed), openings_(openings) {}

RandomGames::RandomGames(const Game& game, Variety variety, Seed seed, Openings openings)
    : RandomGames(game, edition_rules(game.book(), game.book().editions.front().name), seed, openings) {
  rule_sets_.emplace(game.book(), variety);
}

RandomGames::RandomGames(Scenario scenario, Seed seed)
    : game_(&scenario.setup->game()),
      rules_(scenario.setup->shared_rules()),
      seed_(seed),
      scenario_(std::move(scenario)) {}

Verdict RandomGames::refusal() const {
  if (!scenario_) return std::nullopt;
  if (scenario_->refusal) return scenario_->refusal;
  constexpr std::uint64_t tries = 200;
  std::vector<Refusal> always;
  for (std::uint64_t number = 0; number < tries && (number == 0 || !always.empty()); ++number) {
    SeededDice unused(seed_);
    Match match(*scenario_->setup, scenario_->opening, unused, nullptr);
    const std::vector<Refusal> refusals = play_own_orders(match, seed_for(SeedUse::dice, Seed{}, number));
    if (number == 0) always = refusals;
    std::erase_if(always, [&](const Refusal& earlier) {
      return std::ranges::none_of(refusals,
                                  [&](const Refusal& again) { return again.origin.line == earlier.origin.line; });
    });
  }
  return always.empty() ? Verdict() : always.front();
}

void RandomGames::look_up(UserInvariants& asked_for) const {
  if (scenario_) {
    asked_for.look_up(GameData(*scenario_->setup));
  } else if (!asked_for.nevers.empty()) {
    // The kinds of unit that a game has are those that turn up in its scenarios.
    constexpr std::uint64_t sampled = 200;
    std::set<std::string> kinds;
    for (std::uint64_t number = 0; number < sampled; ++number) {
      const Scenario sample = generated_scenario(rules_, Seed{number}, Openings::any);
      const GameData game_data(*sample.setup);
      for (const Piece& piece : game_data.frame().pieces) {
        for (const std::string_view kind : game_data.kinds_of(piece)) kinds.emplace(kind);
      }
    }
    for (Never& never : asked_for.nevers) never.look_up({}, std::vector(kinds.begin(), kinds.end()), game_->statuses());
  }
}

SharedRules RandomGames::rules_of(std::uint64_t number) const {
  return rule_sets_ ? rule_sets_->draw(seed_for(SeedUse::rules, seed_, number / games_to_a_rule_set)) : rules_;
}

Case RandomGames::opening_of(std::uint64_t number, const SharedRules& rules) const {
  if (scenario_) return {scenario_->setup, scenario_->opening};
  Scenario generated = generated_scenario(rules, seed_for(SeedUse::scenario, seed_, number), openings_);
  return {std::move(generated.setup), std::move(generated.opening)};
}

void RandomGames::play(std::uint64_t number, const Case& opening, Listener& listener, Coverage& coverage,
                       const Workers& workers) const {
  const Seed dice_seed = seed_for(SeedUse::dice, seed_, number);
  SeededDice dice(dice_seed);
  Match match(*opening.setup, opening.opening, dice, &listener);
  if (scenario_) {
    play_own_orders(match, dice_seed);
    match.use(dice);
  } else {
    match.begin();
    match.commit();
  }
  play_at_random(match, seed_for(SeedUse::orders, seed_, number), coverage, workers);
}

Case RandomGames::replay(std::uint64_t number) const {
  const SharedRules rules = rules_of(number);
  Case played = opening_of(number, rules);
  Recorder recorder(played.events);
  Coverage unwanted(rules);
  play(number, played, recorder, unwanted, {});
  return played;
}

std::vector<Refusal> RandomGames::play_own_orders(Match& match, Seed dice) const {
  const std::span<const Line> lines = scenario_->script.lines;
  // Orders that were written for the dice of one seed need those dice.
  TableDice table(Tray(scenario_->script.dice), lines.empty() ? dice : scenario_->seed.value_or(dice));
  match.use(table);
  ScriptPlayer player(match, table);
  const std::size_t leading = leading_dice_lines(lines);
  player.play(lines.first(leading));
  std::vector<Refusal> refusals;
  for (const Line& line : lines.subspan(leading)) {
    if (Verdict refusal = player.play(line)) refusals.push_back(*std::move(refusal));
  }
  return refusals;
}

}  // namespace rollcall
