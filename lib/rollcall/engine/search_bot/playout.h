#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rollcall/engine/game.h"
#include "rollcall/engine/ledger.h"

namespace rollcall {

/// Dice for imagined games. In one round, a roll has the same faces whatever was ordered before it; from round to
/// round, its faces are spread evenly. So a few rounds tell two orders apart.
class ImaginedDice final : public Dice {
 public:
  void begin_round(std::uint64_t round) { round_ = round; }
  std::uint64_t round() const { return round_; }
  Tally roll(const Throw& asked, const RollKey& key, Faces& faces) override;

 private:
  std::uint64_t round_ = 0;
};

/// Plays on from a side's view for some turns, with the game's own bot for both sides.
class Playouts {
 public:
  /// The enemy's hidden pieces take no part, and do not count as lost. The set-up must outlive it.
  Playouts(const Setup& setup, const Position& view, Side side);

  /// What the side knows, as a position that can be played.
  const Position& start() const { return start_; }
  /// The pieces that are in play there.
  const BySide<std::vector<Entity>>& forces() const { return forces_; }
  /// What the game's own bot would have a piece do there.
  std::optional<Order> usual_order(Entity piece);

  /// How well things go for the side if it gives an order now, or else none, and then only the `rest` of its pieces
  /// act until the enemy has. A victory point is 100. The first of the game turns is this player turn and the next.
  std::int64_t worth_of(const std::optional<Order>& order, std::span<const Entity> rest, int game_turns, int round);

  /// The work so far: one for each order or pass that was imagined.
  std::int64_t steps() const { return steps_; }

 private:
  const Position& position() const { return ledger_.position(); }
  void play(const Order& order);
  void let_act(Entity piece);
  void let_react();
  void let_active_side_act();
  void play_phase();
  /// From a phase in which all have acted.
  void finish_player_turn();
  std::int64_t worth_now() const;

  const Setup& setup_;
  Side side_;
  Position start_;
  BySide<int> points_for_the_hidden_;
  BySide<std::vector<Entity>> forces_;
  ImaginedDice dice_;
  Ledger ledger_;
  std::int64_t steps_ = 0;
};

}  // namespace rollcall
