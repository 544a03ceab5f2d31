#pragma once

#include <optional>

#include "rollcall/engine/game.h"

namespace rollcall {

/// The pieces alone, by the fields `status` and `at`: no board and no markers.
Scene plain_scene(const Vocabulary& vocabulary, const Frame& frame, const Position& position);

/// A set-up with plain answers to all that is not a rule, so that a new game works with every command from the start.
/// Override each as the game outgrows it.
class PlainSetup : public Setup {
 public:
  using Setup::Setup;

  /// A point for each enemy piece that is out of play.
  BySide<int> score(const Position& position) const override;
  /// Tries pieces at random as the actor and in each slot, in the side's own player turn. It finds no order for a verb
  /// that needs anything but pieces.
  std::optional<Order> random_order(const Position& view, Side side, Word verb, Choices& choices) const override;
  /// No better than random: an order with the first verb that has one.
  std::optional<Order> best_order(const Position& view, Side side, Stance stance, Choices& choices) const override;
  Scene scene(const Position& position) const override;

 protected:
  /// Or otherwise out of play, in a game with statuses of its own.
  bool destroyed(const Position& position, Entity piece) const {
    return game().common_fields().out_of_play(position, piece);
  }
};

}  // namespace rollcall
