#pragma once

#include <map>
#include <vector>

#include "rollcall/dice/thrown.h"
#include "rollcall/dice/weight.h"

namespace rollcall {

/// Dice that fall every way in turn. Play a step, read `weight`, and play it again from the same position for as
/// long as `next_path` says so. They give counts and no faces, so the ledger must keep no events.
class EnumeratingDice final : public Dice {
 public:
  /// Throws `TooManyWays` for a pool that can fall in more ways than this.
  explicit EnumeratingDice(std::size_t most_ways) : most_ways_(most_ways) {}

  Tally roll(const Throw& asked, const RollKey& key, Faces& faces) override;

  /// Faces that are known, and so fall only one way. Set it anew before each path.
  Tray& tray() { return tray_; }
  /// Of the path just played; null if it rolled nothing.
  const Weight* weight() const { return path_.empty() ? nullptr : &path_.back().weight; }
  /// False when there is none left, and the dice are ready for another step.
  bool next_path();

 private:
  struct Way {
    Tally tally;
    Weight weight;
  };
  using Ways = std::vector<Way>;
  struct Fork {
    const Ways* ways;
    std::size_t taken;
    Weight weight;  ///< of the path up to here
  };

  const Ways& ways_of(const Die& die, int dice);
  /// With one face known, or none.
  const Ways& ways_of_pair(const Die& die, const Faces& known);
  void weigh_last_fork();

  std::size_t most_ways_;
  Tray tray_;
  std::map<std::vector<int>, Ways> known_ways_;
  std::vector<Fork> path_;
  std::size_t depth_ = 0;
};

/// Exact odds would take more than their budget.
class TooManyWays : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace rollcall
