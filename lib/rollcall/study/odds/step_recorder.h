#pragma once

#include <functional>
#include <vector>

#include "rollcall/engine/game.h"
#include "rollcall/study/odds/frontier.h"
#include "rollcall/study/odds/variables.h"

namespace rollcall {

/// Makes the table of a step. It plays the rules' own code, watches which uncertain cells that looks at, and plays it
/// again for each of their other values. So no game has to say what depends on what.
class StepRecorder final : private CellWatcher {
 public:
  /// The step may also change `tray()`, and call `note_skipped`.
  using Play = std::function<void(Ledger&)>;

  /// The set-up and the variables must outlive it.
  StepRecorder(const Setup& setup, Variables& variables, const OddsBudget& budget);
  StepRecorder(const StepRecorder&) = delete;
  StepRecorder& operator=(const StepRecorder&) = delete;
  ~StepRecorder() override = default;

  /// Throws `OverBudget`.
  RecordedStep record(Clock clock, const Play& play);

  Tray& tray();
  void note_skipped(bool skipped) { writes_[variables_.skipped()] = Codec<bool>::encode(skipped); }

 private:
  static constexpr std::size_t plain_steps_to_a_watched_one = 10;

  /// What came of every fall of the dice, from one position.
  struct Run {
    std::vector<Variable> reads;
    std::map<Assignment, BigInt> outcomes;
  };

  StepTable explore(Assignment& given);
  StepTable branch_on(const Run& run, std::span<const Variable> reads, Assignment& given);
  Run run_from(const Assignment& given);
  void settle_writes(StepTable& table, const VariableSet& changed, Assignment& given) const;
  std::optional<Cell> known_value(Variable variable, const Assignment& given) const;

  void note_read(Variable variable);
  void read(Entity entity, FieldId field) override;
  void tested(Entity entity, FieldId field, const std::function<bool(Cell)>& test) override;
  void written(Entity entity, FieldId field) override;
  void rows_counted(Kind kind) override;
  void rows_changed(Kind kind) override;

  Variables& variables_;
  WatchedDice dice_;
  Ledger ledger_;
  std::size_t steps_left_;
  const std::function<void()>* on_step_;

  // The step that is being recorded.
  Clock clock_;
  const Play* play_ = nullptr;
  VariableSet changed_;
  std::vector<Variable> reads_;  ///< by any path of the present run, as they came
  Assignment writes_;            ///< by the present path
};

}  // namespace rollcall
