#include <algorithm>
#include <utility>
#include <vector>

#include "rollcall/games/test_of_arms/invariants/events.h"
#include "rollcall/games/test_of_arms/invariants/invariants.h"

namespace rollcall::test_of_arms {
namespace {

class ActsInTurn final : public Check {
 public:
  using Check::Check;

  void on_order(const Given& given, Watch& watch) override {
    if (given.order.actors.empty()) return;
    watch.premise();
    const Board board = board_of(watch);
    const Word verb = given.order.verb;
    for (const Entity actor : given.order.actors) {
      if (!is_its_phase(verb, board.phase(), board.side(actor) == board.active_side())) {
        watch.broken("{} acts out of turn", board.name(actor));
      }
      const bool pinned = board.status(actor) == Status::pinned && !watch.waived("fire.pinned"_rule, actor);
      if (pinned || board.status(actor) == Status::suppressed) {
        watch.broken("{} acts while it is {}", board.name(actor), name_of(board.status(actor)));
      }
      if (is<Unit>(actor) && board.carrier(as<Unit>(actor)) && verb != "dismount"_word) {
        watch.broken("{} acts while it is a passenger", board.name(actor));
      }
    }
  }

  // Nothing that a unit did in one player turn may hold it back in the next.
  void on_phase(const Phase& /*phase*/, Watch& watch) override {
    if (!player_turn_is_over(watch)) return;
    const Board board = board_of(watch);
    for (const UnitId id : board.all<Unit>()) {
      if (board.get(unit::fired, id) || board.get(unit::moved, id) != 0 || board.get(unit::halted, id)) {
        watch.broken("{} begins a player turn as if it had fired or moved in it", board.name(id));
      }
    }
    const auto is_fresh = [&](MissionId id) { return board.get(mission::fresh, id); };
    if (!board.all<Flight>().empty() || std::ranges::any_of(board.all<Mission>(), is_fresh)) {
      watch.broken("a player turn begins as if missions had been flown or plotted in it");
    }
  }

 private:
  static bool is_its_phase(Word verb, PhaseId now, bool own_turn) {
    if (verb == "fire"_word) return own_turn ? now == phase::first_fire || now == phase::last_fire : now == phase::move;
    const bool on_the_ground = verb == "move"_word || verb == "mount"_word || verb == "dismount"_word;
    return own_turn && now == (on_the_ground ? phase::move : phase::plot);
  }
};

/// Keeps its own record of who was last in each objective, and of the losses.
class VictoryPoints final : public Check {
 public:
  using Check::Check;

  void on_opening(Watch& watch) override {
    const Board board = board_of(watch);
    for (const Id<Objective> id : board.all<Objective>()) last_in_.push_back(board.get(objective::held, id));
    for (const UnitId id : board.all<Unit>()) {
      if (board.destroyed(id)) ++units_lost_[board.side(id)];
    }
  }

  void on_phase(const Phase& /*phase*/, Watch& watch) override {
    if (watch.event().seq != next(Seq{}) && is_wiped_out()) watch.broken("play goes on when a side has no units left");
  }

  void on_change(const Change& change, Watch& watch) override {
    const Board board = board_of(watch);
    if (change.sets(unit::at)) {
      const std::optional<Id<Objective>> entered = board.marker_in(objective::at, change.to(unit::at));
      if (entered) last_in_[entered->row] = board.side(change.entity);
      touched_ = touched_ || entered;
    } else if (change.sets(unit::status) && change.to(unit::status) == Status::destroyed) {
      ++units_lost_[board.side(change.entity)];
    } else if (is<Objective>(change.entity)) {
      if (!change.sets(objective::held)) watch.broken("an objective is moved");
      touched_ = true;
    } else if (change.sets(ending::over)) {
      check_ending(board, watch);
    }
  }

  void on_settled(Watch& watch) override {
    if (!std::exchange(touched_, false)) return;
    watch.premise();
    const Board board = board_of(watch);
    for (const Id<Objective> id : board.all<Objective>()) {
      if (board.get(objective::held, id) == last_in_[id.row]) continue;
      watch.broken("the objective at {} is not held by the side that was last in it", board.get(objective::at, id));
      last_in_[id.row] = board.get(objective::held, id);
    }
  }

  void remember(Memory& memory, const Watch& /*watch*/) override { memory(last_in_, units_lost_.items); }

 private:
  bool lost_all(Side side) const {
    return units_lost_[side] > 0 && std::cmp_equal(units_lost_[side], battle_.forces[side].size());
  }
  bool is_wiped_out() const { return !last_in_.empty() && (lost_all(Side::first) || lost_all(Side::second)); }

  int points_due(const Board& board, Side side) const {
    const auto is_lost = [&](BatteryId id) { return board.side(id) != side && board.destroyed(id); };
    const auto kills = units_lost_[other(side)] + std::ranges::count_if(board.all<Battery>(), is_lost);
    const auto objectives = std::ranges::count(last_in_, side);
    return static_cast<int>((kills * *rules_.victory.kill) + (objectives * *rules_.victory.objective));
  }

  void check_ending(const Board& board, Watch& watch) const {
    watch.premise();
    if (battle_.calendar.after(board.position().clock).turn <= battle_.calendar.turns && !is_wiped_out() &&
        !watch.house_ending().ends_it) {
      watch.broken("the game ends before its time");
    }
    BySide<int> due = watch.house_ending().points;
    for (const Side side : both_sides) due[side] += points_due(board, side);
    std::optional<Side> winner;
    for (const Side side : both_sides) {
      if (board.get(ending::points(side)) != due[side])
        watch.broken("{} should score {}", battle_.sides[side], due[side]);
      if (due[side] > due[other(side)]) winner = side;
    }
    if (*rules_.victory.wipe_out == WipeOut::wins && lost_all(Side::first) != lost_all(Side::second)) {
      const Side survivor = lost_all(Side::first) ? Side::second : Side::first;
      if (board.get(ending::winner) != survivor)
        watch.broken("{} has wiped out the enemy, and should win", battle_.sides[survivor]);
    } else if (board.get(ending::winner) != winner) {
      watch.broken("the winner is not the side with more points");
    }
  }

  std::vector<std::optional<Side>> last_in_;
  BySide<int> units_lost_;
  bool touched_ = false;
};

}  // namespace

void add_turn_claims(const Battle& battle, std::vector<Claim>& claims) {
  claims.push_back(claim<ActsInTurn>(
      "acts-in-turn",
      "A piece acts only in its phase, never while pinned, suppressed or (but to dismount) a passenger, and begins "
      "each player turn afresh.",
      true, battle));
  claims.push_back(claim<VictoryPoints>(
      "victory-points",
      "An objective is held by the side last in it, and the game ends when it should, with the right score and winner.",
      true, battle));
}

}  // namespace rollcall::test_of_arms
