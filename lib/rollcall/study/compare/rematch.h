#pragma once

#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "rollcall/engine/scenario.h"
#include "rollcall/study/compare/log_diff.h"

namespace rollcall {

/// The face of a die of `sides` that a face thrown on another stands for. The thrown face is a slice of the
/// range from 0 to 1, and `bits` pick the place within it.
int face_within_slice(int thrown, int thrown_sides, int sides, std::uint64_t bits);

/// What came of playing orders again.
struct Replayed {
  std::vector<Event> events;
  Position ending;
  Skipped skipped;
  std::map<Seq, FaceSource> guessed;  ///< The rolls in which the spare seed had a say.
};

/// A game's orders and dice, to be played again under any rule set of its game.
///
/// A roll is known by its key. One that came from the game's seed comes from it again, as does every new roll of a
/// game with no thrown dice. A thrown face stands. The spare seed supplies whatever that leaves open.
class Rematch {
 public:
  /// The events, a whole game from its opening, must outlive it.
  Rematch(SharedSetup setup, std::span<const Event> events);

  /// The game's opening under other rules. Where they reorder the phases, it begins early enough for every order.
  /// Throws `InputError` if they cannot set it up.
  Scenario opening_under(const Position& opening, SharedRules rules) const;

  /// Gives each order in its own turn, side and phase, and skips those that are refused.
  /// The scenario has this game's pieces.
  Replayed play(const Scenario& scenario, Seed spare) const { return play(scenario, spare, *this); }
  /// The same with the dice of another game of these pieces.
  Replayed play(const Scenario& scenario, Seed spare, const Rematch& dice) const;
  /// Plays a run of the game's events from the scenario's position. It begins with an order, or with the opening.
  Replayed play_part(const Scenario& scenario, std::span<const Event> part, Seed spare) const;

  bool has_thrown_dice() const { return has_thrown_dice_; }

 private:
  class SameDice;
  class Replayer;
  using Key = std::tuple<int, Side, NameKey, NameKey, NameKey, int>;
  struct LoggedOrder {
    const Event* event = nullptr;
    Clock clock;
    std::optional<Seed> seed;  ///< the game's own, when it was given
  };

  SharedSetup setup_;
  std::optional<Seed> first_seed_;
  std::vector<LoggedOrder> orders_;  ///< passes too
  std::vector<Clock> phases_;
  std::map<Key, const Event*> rolls_;
  bool has_thrown_dice_ = false;
  bool has_seed_ = false;
  bool over_ = false;
};

}  // namespace rollcall
