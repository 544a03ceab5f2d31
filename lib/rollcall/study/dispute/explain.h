#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "rollcall/study/odds/odds.h"

/// Why something happened, and how likely it was.
namespace rollcall {

/// How likely a roll was to come out as it did. The two are the same for a single die.
struct RollChance {
  /// Of a pool's outcome: a face that decides, or else its highest band. So "at least one impact", or "none".
  Chance outcome;
  /// Of just so many dice in each band; as `outcome` if a face decided it.
  Chance exactly;
};

/// From the roll alone, by arithmetic.
RollChance chance_of(const Roll& roll);
/// The chance of a ruling's outcome; none if it rests on no roll. `events` must hold the ruling and its cause.
std::optional<Chance> chance_of_ruling(std::span<const Event> events, const Event& ruling);

/// A budget that suits asking about every attack of a game.
inline constexpr OddsBudget budget_of_one_attack{.positions = 5'000, .steps = 20'000};

/// What might have come of an order or a phase, with the checks that it leads to. Only the pieces that the dice
/// could touch are kept in `status_odds` and `before_checks`. None if the rules refuse it, or it is over the budget.
/// It plays the rules, so `before`, the position before `first`, must be one that play can reach.
std::optional<ExactOdds> odds_of_attack(const Setup& setup, const Position& before, const Event& first,
                                        const OddsBudget& budget = budget_of_one_attack);

/// The events that an outcome rests on.
struct Story {
  std::vector<Seq> events;  ///< in the order of the log
  /// The event to be explained; for a piece, its last change of status. None if its status never changed.
  std::optional<Seq> crux;
  std::vector<Seq> other_attacks;  ///< Rulings against the piece that its fate does not rest on.
  bool rests_on_setup = false;     ///< A marker, a pin or a hit that it rests on was there from the start.
};

/// From a piece's status at the end back to the orders; for one that is unharmed, every attack on it.
Story story_of(const Log& log, Entity piece);
/// From an event back to the orders, and on to what it caused.
Story story_of(const Log& log, Seq seq);

/// The odds of each order or phase whose dice are in a story, by its event. The log must follow its rules.
std::map<Seq, ExactOdds> attacks_in(const Story& story, const Log& log, const Setup& setup);

/// The order or phase that an event belongs to, with all that follows from it up to the next.
std::span<const Event> episode_at(const Log& log, Seq seq);

}  // namespace rollcall
