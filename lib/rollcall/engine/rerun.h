#pragma once

#include <optional>
#include <span>
#include <string>

#include "rollcall/engine/match.h"

namespace rollcall {

/// The dice of a log: its thrown faces as they stand, and its seeded ones made again from its seed.
class LoggedDice final : public Dice {
 public:
  /// Takes up the rolls, and any new seed, of an order with all that it set off. They must outlive their use.
  void load(std::span<const Event> events);
  Tally roll(const Throw& asked, const RollKey& key, Faces& faces) override;
  std::optional<Seed> seed() const { return seed_; }

 private:
  std::span<const Event> rest_;
  std::optional<Seed> seed_;
};

/// Where a log and its re-run first differ.
struct Parting {
  Seq seq{};
  std::string what;  ///< `the log has …, but the rules give …`
};

/// Runs a log's orders again, and compares what comes of them with the log.
class Rerun {
 public:
  /// The listener hears the events of each order that agrees. It may be null.
  Rerun(const Setup& setup, Position opening, Listener* listener);
  Rerun(const Rerun&) = delete;
  Rerun& operator=(const Rerun&) = delete;

  /// For the opening, then each order with all that it set off. An order that parts from the log is undone.
  std::optional<Parting> follow(std::span<const Event> logged);
  /// To go on from there, once it has been given other dice.
  Match& match() { return match_; }
  const Match& match() const { return match_; }

 private:
  std::optional<Parting> run(std::span<const Event> logged);
  std::optional<Parting> compare(std::span<const Event> logged) const;

  LoggedDice dice_;
  Match match_;
};

}  // namespace rollcall
