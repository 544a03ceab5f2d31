#pragma once

#include <cstdint>
#include <optional>

#include "rollcall/audit/user_invariants.h"
#include "rollcall/study/search/generate.h"
#include "rollcall/study/search/played_case.h"
#include "rollcall/study/search/random_play.h"

namespace rollcall {

/// An endless run of random games, each of which depends on the seed and its own number alone.
class RandomGames {
 public:
  /// So many games in a row share a rule set, which costs more to make than a game does to play.
  static constexpr std::uint64_t games_to_a_rule_set = 8;

  /// From generated scenarios.
  RandomGames(const Game& game, SharedRules rules, Seed seed, Openings openings = Openings::reachable);
  /// From generated scenarios, under generated rule sets.
  RandomGames(const Game& game, Variety variety, Seed seed, Openings openings = Openings::reachable);
  /// From a scenario, after its own orders and dice. An order of its own that the dice have made illegal is skipped.
  RandomGames(Scenario scenario, Seed seed);

  const Game& game() const { return *game_; }
  Seed seed() const { return seed_; }
  bool is_generated() const { return !scenario_; }
  bool varies_rules() const { return rule_sets_.has_value(); }
  /// The rules of every game or, if they vary, the default edition.
  const SharedRules& usual_rules() const { return rules_; }

  /// Why the scenario cannot be played: the rules forbid it, or one of its orders, however the dice fall.
  Verdict refusal() const;
  /// Settles what the names in the user's invariants mean. Throws `InputError` for one that means nothing.
  void look_up(UserInvariants& asked_for) const;

  SharedRules rules_of(std::uint64_t number) const;
  /// The set-up and opening of a game, with no events yet. `rules` are its own.
  Case opening_of(std::uint64_t number, const SharedRules& rules) const;
  void play(std::uint64_t number, const Case& opening, Listener& listener, Coverage& coverage,
            const Workers& workers) const;
  /// The whole of one game.
  Case replay(std::uint64_t number) const;

 private:
  /// Gives the refusals of the lines that it skips.
  std::vector<Refusal> play_own_orders(Match& match, Seed dice) const;

  const Game* game_;
  SharedRules rules_;
  Seed seed_;
  Openings openings_ = Openings::reachable;
  std::optional<RuleSetGenerator> rule_sets_;
  std::optional<Scenario> scenario_;
};

}  // namespace rollcall
