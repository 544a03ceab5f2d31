#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "rollcall/dice/dice.h"

namespace rollcall {

/// Dice that show every set of faces in turn. Play a step, and play it again from the same position for as long as
/// `next_path` says so. Unlike `EnumeratingDice` they have faces, for invariants to read, and no chances.
class EveryFall final : public Dice {
 public:
  /// Rules see only what a face means, so one face for each meaning will do unless an invariant looks closer.
  enum class Detail : std::uint8_t { meanings, faces };
  /// A pool with more ways to fall shows each number of each result, with its lowest faces and with its highest.
  static constexpr std::size_t most_falls_of_a_pool = 100;

  explicit EveryFall(Detail detail) : detail_(detail) {}

  /// Throws `TooManyWays`.
  Tally roll(const Throw& asked, const RollKey& key, Faces& faces) override;
  /// False when there is none left, and the dice are ready for another step.
  bool next_path();
  /// Leaves the other paths of this step untried.
  void forget_path();
  /// Whether faces were wanted of such a pool.
  bool has_sampled_faces() const { return has_sampled_faces_; }

 private:
  using Falls = std::vector<Faces>;
  struct Fork {
    const Falls* falls;
    std::size_t taken;
  };

  const Falls& falls_of(const Die& die, int count);

  Detail detail_;
  std::map<std::vector<int>, Falls> known_falls_;
  std::vector<int> shape_;
  std::vector<Fork> path_;
  std::size_t depth_ = 0;
  bool has_sampled_faces_ = false;
};

}  // namespace rollcall
