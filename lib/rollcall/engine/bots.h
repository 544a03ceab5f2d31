#pragma once

#include <optional>

#include "rollcall/engine/bot.h"
#include "rollcall/engine/match.h"
#include "rollcall/engine/random_bot.h"

namespace rollcall {

/// Who plays for whom. Bots keep no state: a choice depends on the seed, the clock, the orders so far in the phase
/// and what the side can see, so a resumed game goes on as it would have.
class Bots {
 public:
  Bots(const Setup& setup, BySide<std::optional<Bot>> players, Seed seed);

  void set_temper(const Temper& temper) { random_.emplace(*setup_, temper); }
  bool plays(Side side) const { return players_[side].has_value(); }
  /// The side's own bot or, while a standing order has it react as a bot, `tactical`.
  std::optional<Bot> player_for(const Match& match, Side side) const;

  /// A side's next order, which the rules allow; none if it is content, or has no bot.
  std::optional<Order> propose(const Match& match, Side side);
  /// The order of the side that acts next, or else a pass. A side with no bot lets its chances go.
  Order next(const Match& match);
  /// Plays that order, and leaves it pending.
  void play_next(Match& match);
  /// Plays and commits orders until the game is over.
  void play_out(Match& match);

 private:
  std::optional<Order> choose(Bot bot, const Match& match, const Position& view, Side side) const;
  const Position& view_of(const Position& position, Side side);

  const Setup* setup_;
  BySide<std::optional<Bot>> players_;
  Seed seed_;
  NameKey purpose_;
  std::optional<RandomBot> random_;
  Position view_;
};

}  // namespace rollcall
