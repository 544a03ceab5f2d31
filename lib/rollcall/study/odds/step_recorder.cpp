#include "rollcall/study/odds/step_recorder.h"

#include <algorithm>
#include <utility>

// NOLINTBEGIN(misc-no-recursion): a table is no deeper than a position has variables
namespace rollcall {

StepRecorder::StepRecorder(const Setup& setup, Variables& variables, const OddsBudget& budget)
    : variables_(variables),
      dice_(budget.positions, false),
      ledger_(setup, {}, dice_, Ledger::Keeps::nothing),
      steps_left_(budget.steps / plain_steps_to_a_watched_one),
      on_step_(budget.on_step) {}

RecordedStep StepRecorder::record(Clock clock, const Play& play) {
  clock_ = clock;
  play_ = &play;
  Assignment given;
  RecordedStep step{explore(given), std::exchange(changed_, {})};
  settle_writes(step.table, step.written, given);
  return step;
}

Tray& StepRecorder::tray() {
  note_read(variables_.tray());
  writes_.try_emplace(variables_.tray());
  return dice_.ways.tray();
}

StepTable StepRecorder::explore(Assignment& given) {
  const Run run = run_from(given);
  return branch_on(run, run.reads, given);
}

/// The run holds for every position that agrees with its own in what it read.
StepTable StepRecorder::branch_on(const Run& run, std::span<const Variable> reads, Assignment& given) {
  while (!reads.empty() && known_value(reads.front(), given)) reads = reads.subspan(1);
  if (reads.empty()) {
    for (const auto& [writes, ways] : run.outcomes) {
      for (const auto& [variable, value] : writes) {
        if (known_value(variable, given) != value) changed_.insert(variable);
      }
    }
    return {.outcomes = run.outcomes};
  }
  StepTable table{reads.front()};
  for (const Cell value : variables_.values_of(table.read, given)) {
    given[table.read] = value;
    table.branches.push_back(
        {value, table.branches.empty() ? branch_on(run, reads.subspan(1), given) : explore(given)});
  }
  given.erase(table.read);
  std::ranges::sort(table.branches, {}, &StepTable::Branch::value);
  return table;
}

StepRecorder::Run StepRecorder::run_from(const Assignment& given) {
  Position position = variables_.position(given);
  position.clock = clock_;
  position.watch_with(this);
  const Tray faces = variables_.tray(given);
  std::map<Assignment, Weight> outcomes;
  reads_.clear();
  do {
    if (steps_left_-- == 0) throw OverBudget("exact odds would need too many steps");
    if (on_step_ != nullptr) (*on_step_)();
    writes_.clear();
    ledger_.reset(position);
    dice_.ways.tray() = faces;
    dice_.path = {};
    (*play_)(ledger_);
    if (dice_.path.rolled) tray();
    for (auto& [variable, value] : writes_) {
      if (variable == variables_.tray()) value = variables_.value_of(dice_.ways.tray());
      if (variable < variables_.tray()) value = variables_.value_in(ledger_.position(), variable);
    }
    outcomes[writes_] += dice_.ways.weight() != nullptr ? *dice_.ways.weight() : Weight::certain();
  } while (dice_.ways.next_path());

  Run run{reads_};
  BigInt all_ways = 1;
  for (const auto& [writes, weight] : outcomes) all_ways = lcm(all_ways, weight.all_ways());
  for (const auto& [writes, weight] : outcomes) run.outcomes[writes] = weight.ways() * all_ways / weight.all_ways();
  return run;
}

/// Drops the writes that never change anything. Where an outcome leaves a known value alone it now writes it, so that
/// nothing need be known of how that value came about.
void StepRecorder::settle_writes(StepTable& table, const VariableSet& changed, Assignment& given) const {
  for (auto& [value, then] : table.branches) {
    given[table.read] = value;
    settle_writes(then, changed, given);
    given.erase(table.read);
  }
  for (const auto& [writes, ways] : std::exchange(table.outcomes, {})) {
    Assignment settled;
    for (const Variable variable : changed) {
      const auto value = writes.contains(variable) ? writes.at(variable) : known_value(variable, given);
      if (value) settled[variable] = *value;
    }
    table.outcomes[std::move(settled)] += ways;
  }
}

std::optional<Cell> StepRecorder::known_value(Variable variable, const Assignment& given) const {
  if (const std::set<Cell>& all = variables_.values_of(variable); all.size() == 1) return *all.begin();
  const std::vector<Cell> values = variables_.values_of(variable, given);
  return values.size() == 1 ? std::optional(values.front()) : std::nullopt;
}

void StepRecorder::note_read(Variable variable) {
  if (variables_.values_of(variable).size() > 1 && !writes_.contains(variable) &&
      std::ranges::count(reads_, variable) == 0)
    reads_.push_back(variable);
}

void StepRecorder::read(Entity entity, FieldId field) { note_read(variables_.of(entity, field)); }

void StepRecorder::tested(Entity entity, FieldId field, const std::function<bool(Cell)>& test) {
  const std::set<Cell>& values = variables_.values_of(variables_.of(entity, field));
  if (variables_.is_marker(entity.kind) || (std::ranges::any_of(values, test) && !std::ranges::all_of(values, test)))
    read(entity, field);
}

void StepRecorder::written(Entity entity, FieldId field) {
  // A script hears of a change only if the old value was another.
  if (variables_.is_marker(entity.kind) || ledger_.keeps_events()) read(entity, field);
  writes_.try_emplace(variables_.of(entity, field));
}

void StepRecorder::rows_counted(Kind kind) {
  if (variables_.is_marker(kind)) read({kind}, {});
}

void StepRecorder::rows_changed(Kind kind) {
  if (!variables_.is_marker(kind)) throw Bug("a rule adds or removes a row that is no marker");
  written({kind}, {});
}

}  // namespace rollcall
// NOLINTEND(misc-no-recursion)
