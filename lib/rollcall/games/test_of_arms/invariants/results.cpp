#include <algorithm>
#include <utility>
#include <vector>

#include "rollcall/games/test_of_arms/invariants/arithmetic.h"
#include "rollcall/games/test_of_arms/invariants/invariants.h"

namespace rollcall::test_of_arms {
namespace {

/// Accounts for every change of a unit's status. What companion and passenger rolls do is left to their invariants.
class ResultApplied final : public Check {
 public:
  explicit ResultApplied(const Battle& battle) : Check(battle), pinned_in_(battle.units.size()) {}

  void on_opening(Watch& watch) override {
    const Board board = board_of(watch);
    for (const UnitId id : board.all<Unit>()) {
      if (board.get(unit::fresh, id)) note_pin(id, watch);
    }
  }

  void on_phase(const Phase& /*phase*/, Watch& watch) override { check_recoveries(watch); }

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    settle(watch);
    if (ruling.rule == "fire.passengers"_rule && is<Unit>(ruling.subject)) note_pin(as<Unit>(ruling.subject), watch);
    if (!is_attack_on_unit(ruling)) return;
    watch.premise();
    const Board board = board_of(watch);
    const UnitId victim = as<Unit>(ruling.subject);
    if (recovering_) watch.broken("{} is attacked after pins have begun to recover", board.name(victim));
    const std::optional<Result> cell = result_due(board, column_due(board, ruling, watch), ruling, watch);
    if (meaning<Result>(ruling.outcome) != cell) {
      watch.broken("the table gives {} for the attack on {}, and the ruling says otherwise",
                   cell && cell != Result::miss ? name_of(*cell) : "no effect", board.name(victim));
    }
    if (cell && cell != Result::miss) due_ = Due{victim, after(board, victim, *cell), watch.event().seq};
  }

  void on_change(const Change& change, Watch& watch) override {
    if (change.sets(ending::over)) check_recoveries(watch);
    if (change.sets(unit::fresh) && by_umpire(watch)) {
      pinned_in_[change.entity.row] = change.to(unit::fresh) ? player_turn_of(watch.position().clock) : 0;
    }
    if (change.sets(unit::status) && !by_umpire(watch))
      check_status(as<Unit>(change.entity), change.to(unit::status), watch);
  }

  void on_settled(Watch& watch) override {
    settle(watch);
    recovering_ = false;
  }

  void remember(Memory& memory, const Watch& watch) override {
    for (int& turn : pinned_in_) turn = turn == player_turn_of(watch.position().clock) ? turn : 0;
    memory(pinned_in_);
  }

 private:
  struct Due {
    UnitId victim;
    Status status{};
    Seq ruling{};
  };

  static Status after(const Board& board, UnitId victim, Result result) {
    const Status hit = board.card(victim).is_vehicle() ? Status::damaged : Status::pinned;
    return result == Result::pin && board.status(victim) != hit ? hit : Status::destroyed;
  }

  void note_pin(UnitId id, const Watch& watch) { pinned_in_[id.row] = player_turn_of(watch.position().clock); }

  void check_status(UnitId id, Status status, Watch& watch) {
    const Board board = board_of(watch);
    if (status == Status::pinned) note_pin(id, watch);
    if (due_ && due_->victim == id) {
      if (status != due_->status) {
        watch.broken("the attack should leave {} {}, not {}", board.name(id), name_of(due_->status), name_of(status));
      }
      due_.reset();
    } else if (status == Status::ok && board.status(id) == Status::pinned) {
      recovering_ = true;
      if (!may_end_player_turn(watch) || !recovers(board, id)) watch.broken("{} recovers too soon", board.name(id));
    } else if (!follows_own_roll(id, watch)) {
      watch.broken("{} becomes {}, and no result says so", board.name(id), name_of(status));
    }
  }

  bool follows_own_roll(UnitId id, const Watch& watch) const {
    const Ruling* cause = causing_ruling(watch);
    if (cause == nullptr || cause->subject != Entity(id)) return false;
    return cause->rule == "fire.passengers"_rule ||
           (cause->rule == "stacks.companion"_rule && rules_.stacks == Stacks::target);
  }

  /// Whether a pinned unit recovers as the present player turn ends.
  bool recovers(const Board& board, UnitId id) const {
    if (board.side(id) != board.active_side()) return false;
    if (pinned_in_[id.row] != player_turn_of(board.position().clock)) return true;
    return std::ranges::any_of(board.individuals_in(board.at(id)), [&](UnitId other) {
      return board.side(other) == board.active_side() && board.card(other).kind == UnitKind::leader;
    });
  }

  void check_recoveries(Watch& watch) const {
    if (!player_turn_is_over(watch)) return;
    const Board board = board_of(watch);
    for (const UnitId id : battle_.forces[board.active_side()]) {
      if (board.status(id) == Status::pinned && recovers(board, id)) {
        watch.broken("{} should have recovered from its pin", board.name(id));
      }
    }
  }

  void settle(Watch& watch) {
    if (!due_) return;
    watch.report(due_->ruling, fmt::format("the attack should leave {} {}, and does not",
                                           board_of(watch).name(due_->victim), name_of(due_->status)));
    due_.reset();
  }

  std::vector<int> pinned_in_;  ///< for each unit, the player turn of its last pin
  std::optional<Due> due_;
  bool recovering_ = false;
};

}  // namespace

void add_result_claims(const Battle& battle, std::vector<Claim>& claims) {
  claims.push_back(claim<ResultApplied>(
      "result-applied",
      "The victim of an attack suffers the table's cell for the face rolled and nothing else, and pins recover when "
      "they should.",
      true, battle));
}

}  // namespace rollcall::test_of_arms
