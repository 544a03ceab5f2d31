#include <string_view>
#include <utility>

#include "rollcall/games/test_of_arms/invariants/arithmetic.h"
#include "rollcall/games/test_of_arms/invariants/invariants.h"
#include "rollcall/games/test_of_arms/invariants/unit_counts.h"

namespace rollcall::test_of_arms {
namespace {

class IndividualHit final : public Check {
 public:
  using Check::Check;

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (!is_attack_on_unit(ruling)) return;
    const Board board = board_of(watch);
    const UnitId victim = as<Unit>(ruling.subject);
    if (!board.card(victim).is_individual()) return;
    watch.premise();
    if (board.carrier(victim) || watch.waived("stacks.individual"_rule, victim)) return;
    for (const UnitId other : board.counters_in(board.at(victim))) {
      if (other == victim) continue;
      watch.broken("{} is attacked although {} is with him in {}", board.name(victim), board.name(other),
                   board.at(victim));
      return;
    }
  }

  void on_change(const Change& change, Watch& watch) override {
    if (!change.sets(unit::status) || change.to(unit::status) != Status::destroyed || by_umpire(watch)) return;
    const Board board = board_of(watch);
    if (!board.card(as<Unit>(change.entity)).is_individual()) return;
    watch.premise();
    const Ruling* cause = causing_ruling(watch);
    const bool explained =
        cause != nullptr && cause->subject == change.entity &&
        (is_attack(*cause) || cause->rule == "stacks.companion"_rule || cause->rule == "fire.passengers"_rule);
    if (!explained) {
      watch.broken("{} dies with no attack on him, and no companion or passenger roll", board.name(change.entity));
    }
  }

  static constexpr bool reads_faces = false;
};

class TargetOnly final : public Check {
 public:
  using Check::Check;

  void on_order(const Given& given, Watch& watch) override {
    const Board board = board_of(watch);
    shot_ = shot_in(board, given.order);
    if (!shot_) return;
    watch.premise();
    riders_.clear();
  }
  void on_phase(const Phase& /*phase*/, Watch& /*watch*/) override { shot_.reset(); }

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (!shot_ || !is_attack_on_unit(ruling) || as<Unit>(ruling.subject) == shot_->named) return;
    const Board board = board_of(watch);
    watch.broken("fire at {} falls on {}", board.name(shot_->named), board.name(ruling.subject));
  }

  void on_change(const Change& change, Watch& watch) override {
    if (!shot_) return;
    const Board board = board_of(watch);
    if (!is<Unit>(change.entity) || !is_concerned(board, change)) {
      watch.broken("fire at {} changes {}", board.name(shot_->named),
                   is<Unit>(change.entity) ? board.name(change.entity) : "something that is no unit");
    }
  }

 private:
  bool is_concerned(const Board& board, const Change& change) {
    const UnitId changed = as<Unit>(change.entity);
    if (changed == shot_->named || (holds(shot_->firers, changed) && change.sets(unit::fired))) return true;
    if (board.carrier(changed) == shot_->named) riders_.push_back(changed);
    const bool companion = board.card(changed).is_individual() && board.at(changed) == board.at(shot_->named) &&
                           board.card(shot_->named).kind == UnitKind::troop;
    return companion || holds(riders_, changed);
  }

  std::optional<Shot> shot_;
  Units riders_;  ///< The target's passengers, who may since have left it.
};

/// Companions and passengers alike each owe one roll, at once and in scenario order.
class SurvivalRollCheck : public Check {
 public:
  SurvivalRollCheck(const Battle& battle, RuleId rule, const Rules::SurvivalRoll& survival, std::string_view role)
      : Check(battle), rule_(rule), survival_(survival), role_(role) {}

  void on_settled(Watch& watch) override { settle(watch); }

 protected:
  void owe(Units rollers, Watch& watch) {
    settle(watch);
    if (!rollers.empty()) watch.premise();
    owing_ = std::move(rollers);
  }

  /// Takes a ruling, if it is on such a roll. `survivor` is the status in which that leaves one who lives.
  bool take(const Ruling& ruling, Watch& watch, std::optional<Status> survivor) {
    if (ruling.rule != rule_) return false;
    check_due_status(watch);
    const Board board = board_of(watch);
    if (owing_.empty() || Entity(owing_.front()) != ruling.subject) {
      watch.broken("{} makes a {} roll that is not due, or not yet", board.name(ruling.subject), role_);
      return true;
    }
    const UnitId roller = owing_.front();
    owing_.erase(owing_.begin());
    const std::optional<int> face = face_rolled(watch);
    const Roll* roll = roll_of(watch.episode(), watch.event());
    if (!face || roll->asked.die.sides != *survival_.die || roll->asked.subject != ruling.subject) {
      watch.broken("{}'s {} roll is not one d{} of his own", board.name(roller), role_, *survival_.die);
      return true;
    }
    const Status due = *face + watch.modified(ruling).plus <= *survival_.dies_on
                           ? Status::destroyed
                           : survivor.value_or(board.status(roller));
    due_ = DueStatus{roller, due, *face, watch.event().seq};
    return true;
  }

  /// Nothing else may happen until all have rolled.
  void settle(Watch& watch) {
    if (due_) check_due_status(watch);
    if (owing_.empty()) return;
    watch.broken("{} makes no {} roll", board_of(watch).name(owing_.front()), role_);
    owing_.clear();
  }

 private:
  struct DueStatus {
    UnitId roller;
    Status status{};
    int face = 0;
    Seq ruling{};
  };

  void check_due_status(Watch& watch) {
    const std::optional<DueStatus> due = std::exchange(due_, std::nullopt);
    const Board board = board_of(watch);
    if (!due || (board.status(due->roller) == due->status && !board.carrier(due->roller))) return;
    watch.report(due->ruling, fmt::format("a {} roll of {} should leave {} {} and on foot", role_, due->face,
                                          board.name(due->roller), name_of(due->status)));
  }

  RuleId rule_;
  Rules::SurvivalRoll survival_;
  std::string_view role_;
  Units owing_;
  std::optional<DueStatus> due_;
};

class CompanionRoll final : public SurvivalRollCheck {
 public:
  explicit CompanionRoll(const Battle& battle)
      : SurvivalRollCheck(battle, "stacks.companion"_rule, battle.rules.companion, "companion") {}

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (take(ruling, watch, std::nullopt)) return;
    settle(watch);
    if (ruling.outcome != "kill"_word || !is<Unit>(ruling.subject)) return;
    const Board board = board_of(watch);
    const UnitId victim = as<Unit>(ruling.subject);
    if (board.card(victim).kind == UnitKind::troop && board.is_counter(victim)) {
      owe(board.individuals_in(board.at(victim)), watch);
    }
  }
};

class PassengerRoll final : public SurvivalRollCheck {
 public:
  explicit PassengerRoll(const Battle& battle)
      : SurvivalRollCheck(battle, "fire.passengers"_rule, battle.rules.passenger, "passenger") {}

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (take(ruling, watch, Status::pinned)) return;
    settle(watch);
    const Board board = board_of(watch);
    if (is_attack_on_unit(ruling) && board.carrier(as<Unit>(ruling.subject))) {
      watch.broken("{} is attacked apart from its vehicle", board.name(ruling.subject));
    }
  }

  void on_change(const Change& change, Watch& watch) override {
    if (!change.sets(unit::status) || change.to(unit::status) != Status::destroyed) return;
    const Board board = board_of(watch);
    const UnitId lost = as<Unit>(change.entity);
    if (board.card(lost).is_vehicle()) owe(board.passengers_of(lost), watch);
  }
};

class Attackable final : public Check {
 public:
  explicit Attackable(const Battle& battle) : Check(battle), counts_(battle) {}

  void on_opening(Watch& watch) override {
    const Board board = board_of(watch);
    counts_.open(board);
    for (const UnitId id : board.all<Unit>()) touch(board.at(id));
    on_settled(watch);
  }

  void on_change(const Change& change, Watch& watch) override {
    const Board board = board_of(watch);
    if (!counts_.note(board, change)) return;
    touch(board.at(as<Unit>(change.entity)));
    if (change.sets(unit::at)) touch(change.to(unit::at));
  }

  void on_settled(Watch& watch) override {
    const bool shield_each_other = rules_.stacks == Stacks::target && rules_.reading.alone == Alone::no_other_counter;
    for (const Hex hex : touched_) {
      const UnitCounts::Occupants& occupants = counts_[hex];
      if (occupants.individuals > 1 || occupants.passengers > 0) watch.premise();
      if (occupants.all_counters() == 0 && occupants.passengers > 0) {
        watch.broken("{} holds a passenger and no vehicle, so nothing there can be attacked", hex);
      } else if (shield_each_other && occupants.individuals > 1 && occupants.individuals == occupants.all_counters() &&
                 !is_any_exposed(hex, watch)) {
        watch.broken("{} holds only individuals, who shield each other, so nothing there can be attacked", hex);
      }
    }
    touched_.clear();
  }

  void remember(Memory& memory, const Watch& watch) override {
    if (memory.is_restoring()) counts_.open(board_of(watch));
  }
  static constexpr bool reads_faces = false;

 private:
  bool is_any_exposed(Hex hex, const Watch& watch) const {
    return std::ranges::any_of(board_of(watch).individuals_in(hex),
                               [&](UnitId id) { return watch.waived("stacks.individual"_rule, id); });
  }

  void touch(Hex hex) {
    if (!holds(touched_, hex)) touched_.push_back(hex);
  }

  UnitCounts counts_;
  Hexes touched_;
};

}  // namespace

void add_stack_claims(const Battle& battle, std::vector<Claim>& claims) {
  const Rules::Readings& reading = battle.rules.reading;
  const bool target = battle.rules.stacks == Stacks::target;
  const bool as_written = reading.alone == Alone::no_other_counter;
  claims.push_back(claim<IndividualHit>(
      "individual-hit",
      "An individual is attacked only when alone or mounted, and otherwise dies only by a companion or passenger roll.",
      target && as_written && reading.area_fire == Shield::spares && reading.gas == Shield::spares, battle));
  claims.push_back(claim<TargetOnly>(
      "target-only", "Direct fire changes nobody but its target, the target's passengers and its companions.", target,
      battle));
  claims.push_back(claim<CompanionRoll>(
      "companion-roll",
      "Each individual beside a troop that takes an X rolls once, nobody else does, and the right faces kill.", target,
      battle));
  claims.push_back(claim<PassengerRoll>(
      "passenger-roll",
      "Each passenger of a destroyed vehicle rolls once, and dies or bails out pinned; none is attacked apart from it.",
      true, battle));
  claims.push_back(claim<Attackable>("attackable", "Each occupied hex holds a counter that may be attacked.",
                                     !target || !as_written, battle));
}

}  // namespace rollcall::test_of_arms
