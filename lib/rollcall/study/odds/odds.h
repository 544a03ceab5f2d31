#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <variant>
#include <vector>

#include "rollcall/study/odds/field_odds.h"

/// The questions that `odds` answers, exactly or from samples.
namespace rollcall {

/// What may come of a scenario's orders, or of one order or phase of a game.
struct OddsQuestion {
  struct Orders {
    const Script* script = nullptr;
    Branches::Known known = Branches::Known::nothing;
  };
  struct Episode {
    Event first;              ///< an order, a pass or a phase
    bool with_checks = true;  ///< Goes on to the checks that those rolled for will face in this player turn.
  };

  const Setup* setup = nullptr;
  Position position;  ///< before the `start` phase, or before the episode's first event
  std::variant<Orders, Episode> about;
  std::optional<Entity> only;  ///< The one piece whose odds are wanted. The others may then have no chances.
};

struct ExactOdds {
  /// An order that only some branches allow.
  struct SkippableOrder {
    const Line* line = nullptr;
    std::optional<Chance> skipped;  ///< None past the budget, and then it may be that all do.
  };

  Verdict refusal;                        ///< With it, nothing else is filled in.
  std::vector<StatusOdds> status_odds;    ///< for each piece, in the roster's order
  std::vector<StatusOdds> before_checks;  ///< Empty unless checks followed.
  std::vector<Entity> not_exact;          ///< Those past the budget, which have no chances.
  std::vector<FieldOdds> fields;
  std::vector<Entity> rolled_for;
  std::vector<SkippableOrder> skippable;
  std::string still_to_come;  ///< A roll that the orders have made due, and stop short of.
};

/// From every position that the game may come to. Throws `OverBudget`.
ExactOdds joint_odds(const OddsQuestion& question, const OddsBudget& budget = {});
/// The same where those are few, and else `separate_odds`. It may leave some pieces `not_exact`.
ExactOdds odds_within_budget(const OddsQuestion& question, const OddsBudget& budget = {});
/// The same, but throws `OverBudget` for any such piece.
ExactOdds exact_odds(const OddsQuestion& question, const OddsBudget& budget = {});

struct Estimate {
  Verdict refusal;  ///< of an order that no sample allowed, nor the lowest dice or the highest
  std::uint64_t samples = 0;
  /// For each piece, in the roster's order: in how many samples it had each status.
  std::vector<std::vector<std::uint64_t>> counts;
  Statuses statuses;
  bool with_checks = false;

  double share(std::uint64_t count) const { return static_cast<double>(count) / static_cast<double>(samples); }
};

/// `progress` hears how many samples are done.
Estimate estimate(const OddsQuestion& question, std::uint64_t samples, Seed seed,
                  const std::function<void(std::uint64_t)>& progress = {});

}  // namespace rollcall
