#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "rollcall/study/odds/odds.h"

/// One pass through what a table did, under one rule set, stopping at no mistake.
namespace rollcall {

struct Fault {
  enum class Kind : std::uint8_t {
    scenario,   ///< The orders are judged all the same.
    order,      ///< It is skipped, with its own dice.
    missing,    ///< The order stands, and its result is open.
    forgotten,  ///< Likewise, for a `?`.
    surplus,    ///< The order stands.
  };

  Kind kind{};
  Refusal refusal;
  /// The script's line, from 1; 0 for what comes before them all, and one past the last for dice left at the end.
  std::size_t place = 0;
};

constexpr auto names_of(Fault::Kind /*tag*/) { return names("scenario", "order", "missing", "forgotten", "surplus"); }

/// Dice of one roll that a line set off, and for which the table gave no face.
struct UnwrittenDice {
  std::size_t place = 0;
  Entity subject;
  std::size_t count = 0;
  int sides = 0;
};

/// The last faces of a line, which no roll used. The flat list's place is one past the last line's.
struct SpareDice {
  std::size_t place = 0;
  std::size_t count = 0;
};

/// How things stood as a line came to be played.
struct LineStart {
  Clock clock;
  std::size_t events = 0;  ///< of the legal game so far
};

/// Where too many dice are open to follow every way that they can fall, so many ways are tried.
inline constexpr int ways_sampled = 200;

struct OrderReview {
  std::vector<Fault> faults;          ///< in the order of their places
  std::vector<std::size_t> doubtful;  ///< the places of orders that are legal only if an open roll fell their way
  Remarks warnings;
  Script legal;               ///< The lines that stand, without their surplus dice.
  std::vector<Event> events;  ///< The legal game, up to the first line whose dice are open.
  std::optional<Origin> open_from;
  std::string still_to_come;      ///< A roll that the orders have made due, and stop short of.
  std::vector<LineStart> starts;  ///< for each line
  std::vector<UnwrittenDice> unwritten;
  std::vector<SpareDice> spare;
  std::vector<StatusOdds> status_odds;    ///< For each piece. Empty if so much is open that it is over the budget.
  std::vector<std::set<Status>> sampled;  ///< In that case, for each piece, how it ended in the ways that were tried.

  const Fault* fault_at(std::size_t place, Fault::Kind kind) const;
};

struct ReviewOptions {
  OddsBudget budget;
  bool to_the_last_roll = false;  ///< Passes on after the last line, until no roll is due in that player turn.
};

/// Open dice are rolled only by a seed; without one they branch. Throws `InputError` for an impossible face.
OrderReview review_orders(const Scenario& scenario, const Script& script, std::optional<Seed> seed,
                          const ReviewOptions& options = {});

}  // namespace rollcall
