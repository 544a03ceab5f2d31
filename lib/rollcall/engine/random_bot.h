#pragma once

#include <optional>
#include <vector>

#include "rollcall/engine/game.h"

namespace rollcall {

/// The random bot's leanings. Varying them from game to game reaches corners that no one mix does.
struct Temper {
  std::vector<int> weights;  ///< for each of the rulebook's verbs
  int patience = 8;          ///< It gives about this many orders in a phase, where it can.

  /// The verbs' own weights, and patience in step with the number of pieces.
  static Temper usual(const Setup& setup);
};

class RandomBot {
 public:
  /// The set-up must outlive it.
  RandomBot(const Setup& setup, const Temper& temper);

  /// An order that the rules allow in this position; none if it is content.
  std::optional<Order> any_order(const Position& position, Side side, Choices& choices) const;

 private:
  struct WeightedVerb {
    Word word{};
    int weight = 0;
  };
  using WeightedVerbs = SmallVector<WeightedVerb, 12>;

  const Setup* setup_;
  int patience_;
  std::vector<WeightedVerbs> verbs_;  ///< for each phase
};

}  // namespace rollcall
