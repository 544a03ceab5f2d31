#pragma once

#include <optional>
#include <span>

#include "rollcall/engine/flow.h"
#include "rollcall/engine/reactions.h"

namespace rollcall {

/// A game in progress.
///
/// What is played is pending until `commit` hands it to the listener or `roll_back` undoes it, so an order that
/// runs short of dice, or a line with dice to spare, leaves no event. `ShortOfDice` passes through.
class Match {
 public:
  /// The set-up, dice and listener must outlive it. The listener may be null.
  Match(const Setup& setup, Position opening, Dice& dice, Listener* listener,
        Ledger::Keeps keeps = Ledger::Keeps::events);

  const Setup& setup() const { return *setup_; }
  const Position& position() const { return ledger_.position(); }
  bool over() const { return is_over(position()); }
  bool begun() const { return ledger_.episode() != Seq{}; }
  int orders_in_phase() const { return ledger_.orders_in_phase(); }
  std::span<const Entity> actors_in_phase() const { return ledger_.actors_in_phase(); }
  /// What the side whose player turn it is not has said that it will do.
  Reaction reaction() const { return reactions_.of_waiting_side(position().clock); }

  /// The seed in the log, or about to be. It is a record only: the dice must be told too.
  std::optional<Seed> seed() const { return seed_; }
  /// Has the next event say so, if it is not the seed already.
  void record_seed(Seed seed) { seed_ = seed; }
  void use(Dice& dice) { ledger_.use(dice); }

  /// Begins the `start` phase, and plays on to where the game waits.
  void begin();
  /// Judges an order or a pass and, if it is allowed, plays on to where the game waits.
  Verdict give(const Order& order);
  /// The same for one that is known to be allowed.
  void play(const Order& order);

  std::span<const Event> pending() const { return ledger_.pending(); }
  void commit();
  void roll_back();

 private:
  const Setup* setup_;
  Ledger ledger_;
  Listener* listener_;
  std::optional<Seed> seed_;
  std::optional<Seed> logged_seed_;
  std::optional<Seed> committed_seed_;
  Reactions reactions_;
  Reactions committed_reactions_;
};

}  // namespace rollcall
