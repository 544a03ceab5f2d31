#pragma once

#include <optional>
#include <span>

#include "rollcall/engine/game.h"

/// The course of a game, a step at a time. `Match` takes all the steps; exact odds branch between them.
namespace rollcall {

/// Where a game stands between steps.
struct Progress {
  enum class Stage : std::uint8_t { waiting, opening, closing };

  Stage stage = Stage::waiting;
  Step step{};

  bool waiting() const { return stage == Stage::waiting; }
  bool operator==(const Progress&) const = default;
};

/// Whether the rules allow an order or a pass. Throws `InputError` for one that no orders file could hold.
Verdict judge_order(const Setup& setup, const Position& position, const Order& order,
                    Refuse::Reasons reasons = Refuse::Reasons::worded);

/// What the log says of an order beside its words: who gave it, and on whose authority. `order` is left empty.
Given details_of(const Setup& setup, Clock clock, const Order& order);

/// Whether the events of an order hold no roll and no change.
bool changes_nothing(std::span<const Event> events);

/// Asked once the phase has closed.
bool game_ends_with_phase(const Setup& setup, const Position& position);

/// Begins the `start` phase.
Progress begin_game(Ledger& ledger, std::optional<Seed> seed);
/// Logs and resolves an order that is allowed. A pass leaves steps to take.
Progress carry_out(const Setup& setup, Ledger& ledger, const Order& order, std::optional<Seed> new_seed = {});
/// One step of a game that is not waiting. A game that is over waits for ever.
Progress take_step(const Setup& setup, Ledger& ledger, Progress progress);
/// All the steps until the game waits.
inline void play_on(const Setup& setup, Ledger& ledger, Progress progress) {
  while (!progress.waiting()) progress = take_step(setup, ledger, progress);
}

}  // namespace rollcall
