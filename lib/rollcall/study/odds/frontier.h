#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "rollcall/dice/enumerating.h"
#include "rollcall/engine/flow.h"
#include "rollcall/study/odds/branches.h"

/// The parts of `Branches`. Only its own sources include this, since it brings big numbers with it.
namespace rollcall {

/// The samples in which every open die shows its lowest face, and its highest.
inline constexpr int lowest_sample = 1;
inline constexpr int highest_sample = 2;

struct Branch {
  Position position;
  Progress progress;
  Tray tray;
  Weight weight;
  bool covered = true;  ///< Some path to it played the present line with known faces alone.
  int sample = 0;       ///< Samples are never merged, so that they go on to differ.
};

/// Branches in the order in which they were first reached, with equal ones merged.
class Frontier {
 public:
  explicit Frontier(const OddsBudget& budget) : budget_(&budget) {}

  /// Throws `OverBudget`.
  void add(const Position& position, Progress progress, const Tray& tray, const Weight& weight, bool covered,
           int sample);
  std::vector<Branch> take() && { return std::move(branches_); }

 private:
  const OddsBudget* budget_;
  std::vector<Branch> branches_;
  std::unordered_multimap<std::size_t, std::size_t> places_;
  std::size_t bytes_ = 0;
};

/// Enumerating dice that take note of what they are asked.
class WatchedDice final : public Dice {
 public:
  WatchedDice(std::size_t most_ways, bool keeps_faces) : ways(most_ways), keeps_faces_(keeps_faces) {}

  Tally roll(const Throw& asked, const RollKey& key, Faces& faces) override;
  void begin_path(const Branch& branch);

  EnumeratingDice ways;
  std::optional<Seed> sample;  ///< With it, they fall one way.
  std::vector<Entity> rolled_for;
  bool closed = false;  ///< A roll for any other piece is then foreign.
  std::optional<OpenRoll> first_open;

  /// Of the path just played.
  struct Path {
    bool rolled = false;
    bool open = false;
    bool foreign = false;
    int sample = 0;
  } path;

 private:
  void note_if_open(const Throw& asked, const RollKey& key);

  bool keeps_faces_;
  int rolls_sampled_ = 0;
};

}  // namespace rollcall
