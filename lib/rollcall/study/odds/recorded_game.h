#pragma once

#include <span>
#include <vector>

#include "rollcall/engine/script.h"
#include "rollcall/study/odds/step_recorder.h"

namespace rollcall {

/// A game's orders as tables of what each step does, however the dice before it fell. It goes through the phases as
/// `take_step` does, but in smaller steps, and it does not score the end. Playing throws `OverBudget`.
class RecordedGame {
 public:
  /// An order that may be illegal: see `Variables::skipped` after so many steps.
  struct DoubtfulOrder {
    const Line* line = nullptr;
    std::size_t steps = 0;
  };

  /// As for `Branches`.
  RecordedGame(const Setup& setup, const Position& position, Branches::Known known, std::span<const ThrownFace> dice,
               const OddsBudget& budget);

  void begin();
  /// Refuses only a heading. An order is skipped where it is illegal.
  Verdict play(const Line& line);
  void close_phase();

  const Variables& variables() const { return variables_; }
  std::span<const RecordedStep> steps() const { return steps_; }
  std::span<const DoubtfulOrder> doubtful_orders() const { return doubtful_; }

 private:
  using Stage = std::function<NextStep(Ledger&, Step)>;

  void give(const Line& line, const Order& order);
  void pass();
  /// Says whether the phase then waits for orders.
  bool open_phase();
  void run(const Stage& stage);
  void change_tray(const std::function<void(Tray&)>& change);
  RecordedStep record(const StepRecorder::Play& play, Ledger::Focus* focus = nullptr);
  void add(RecordedStep step);
  bool may_go_on() const;

  const Setup& setup_;
  bool keeps_faces_;
  Clock clock_;  ///< of the branches that are not over
  Variables variables_;
  StepRecorder recorder_;
  std::vector<RecordedStep> steps_;
  std::vector<DoubtfulOrder> doubtful_;
  const Line* previous_ = nullptr;
};

}  // namespace rollcall
