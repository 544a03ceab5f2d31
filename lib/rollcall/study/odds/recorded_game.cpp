#include "rollcall/study/odds/recorded_game.h"

#include <algorithm>
#include <set>
#include <utility>

#include "rollcall/engine/flow.h"
#include "rollcall/engine/script_player.h"

namespace rollcall {

RecordedGame::RecordedGame(const Setup& setup, const Position& position, Branches::Known known,
                           std::span<const ThrownFace> dice, const OddsBudget& budget)
    : setup_(setup),
      keeps_faces_(known == Branches::Known::thrown_faces),
      clock_(position.clock),
      variables_(setup.game().vocabulary(), position, keeps_faces_ ? Tray(dice) : Tray()),
      recorder_(setup, variables_, budget) {}

void RecordedGame::begin() {
  if (!open_phase()) pass();
}

Verdict RecordedGame::play(const Line& line) {
  const Calendar& calendar = setup_.frame().calendar;
  if (const auto* aside = std::get_if<Line::SetAside>(&line.says))
    change_tray([&](Tray& tray) { tray.set_aside(aside->piece, line.faces, serves_from(*aside, calendar, clock_)); });
  if (line.is_about_dice()) return std::nullopt;

  Position going_on = variables_.position({});
  going_on.clock = clock_;
  going_on.put(ending::over, {}, !may_go_on());
  if (Verdict refusal = judge_heading(line, std::exchange(previous_, &line), setup_, going_on)) {
    refusal->origin = line.origin;
    return refusal;
  }
  change_tray([&](Tray& tray) { tray.begin_line(line.faces); });
  if (const auto* order = std::get_if<Order>(&line.says)) {
    give(line, *order);
  } else {
    for (const int target = *passes_until(line, calendar, clock_); may_go_on() && calendar.ordinal(clock_) < target;)
      pass();
  }
  change_tray([](Tray& tray) { tray.begin_line({}); });
  return std::nullopt;
}

void RecordedGame::give(const Line& line, const Order& order) {
  if (order.is_pass()) return pass();
  add(recorder_.record(clock_, [&](Ledger& ledger) {
    const bool is_illegal = judge_order(setup_, ledger.position(), order, Refuse::Reasons::unworded).has_value();
    recorder_.note_skipped(is_illegal);
    if (!is_illegal) carry_out(setup_, ledger, order);
  }));
  if (variables_.values_of(variables_.skipped()).contains(Codec<bool>::encode(true)))
    doubtful_.push_back({&line, steps_.size()});
}

void RecordedGame::pass() {
  const Calendar& calendar = setup_.frame().calendar;
  do {
    close_phase();
    if (calendar.ends_player_turn(clock_))
      run([&](Ledger& ledger, Step /*only*/) { return setup_.end_player_turn(ledger), NextStep(); });
    add(record([&](Ledger& ledger) {
      if (game_ends_with_phase(setup_, ledger.position())) ledger.set(ending::over, {}, true, {});
    }));
    if (!may_go_on()) return;
    clock_ = calendar.after(clock_);
  } while (!open_phase());
}

bool RecordedGame::open_phase() {
  run([&](Ledger& ledger, Step step) { return setup_.open_phase(ledger, step); });
  return setup_.game().book().phases[index(clock_.phase)].waits;
}

void RecordedGame::close_phase() {
  run([&](Ledger& ledger, Step step) { return setup_.close_phase(ledger, step); });
}

void RecordedGame::run(const Stage& stage) {
  for (NextStep step = Step{}; step;) {
    std::set<NextStep> following;
    const auto take = [&](Ledger& ledger) { following.insert(stage(ledger, *step)); };

    Ledger::Focus trial;
    RecordedStep recorded = record(take, &trial);
    if (!trial.asked_about.empty()) {
      for (std::set<Entity> done; const Entity piece : trial.asked_about) {
        Ledger::Focus one{piece};
        if (done.insert(piece).second) add(record([&](Ledger& ledger) { stage(ledger, *step); }, &one));
      }
      following.clear();
      recorded = record(take, &trial);
    }
    // Where the dice decide how many steps there are, all that are left are one.
    if (following.size() > 1) {
      return add(record(
          [&](Ledger& ledger) {
            for (NextStep next = step; next;) next = stage(ledger, *next);
          },
          &trial));
    }
    add(std::move(recorded));
    step = following.empty() ? std::nullopt : *following.begin();
  }
}

void RecordedGame::change_tray(const std::function<void(Tray&)>& change) {
  if (keeps_faces_) add(recorder_.record(clock_, [&](Ledger& /*ledger*/) { change(recorder_.tray()); }));
}

RecordedStep RecordedGame::record(const StepRecorder::Play& play, Ledger::Focus* focus) {
  return recorder_.record(clock_, [&](Ledger& ledger) {
    ledger.focus_on(focus);
    if (!is_over(ledger.position())) play(ledger);
    ledger.focus_on(nullptr);
  });
}

void RecordedGame::add(RecordedStep step) {
  if (step.written.empty()) return;
  variables_.take(step);
  steps_.push_back(std::move(step));
}

bool RecordedGame::may_go_on() const {
  return variables_.values_of(variables_.of({}, ending::over.id)).contains(Codec<bool>::encode(false));
}

}  // namespace rollcall
