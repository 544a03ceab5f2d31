#include <algorithm>
#include <utility>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

class TurnOrder final : public Keeper {
 public:
  explicit TurnOrder(const Battle& battle) : Keeper(battle, stand::fired) {}

  void on_phase(const Phase& /*phase*/, Watch& watch) override {
    if (!std::exchange(phase_ended_, false)) watch.broken("this phase begins before the last was ended");
  }

  void on_order(const Given& given, Watch& watch) override {
    const Survey survey(battle_, watch);
    if (std::exchange(phase_ended_, given.order.is_pass())) watch.broken("an order is given in a phase that has ended");
    if (given.order.is_pass()) return follow_pass(survey, watch);
    if (given.order.verb == "place"_word || given.order.verb == "set"_word) return;
    watch.premise();
    if (given.authority == Authority::umpire || given.order.actors.size() != 1 || !is_timely(given)) {
      return watch.broken("this order cannot be given by that side in this phase");
    }
    if (given.order.verb != "fire"_word) return;
    const auto fire = fire_order(&given);
    if (!fire || battle_[fire->firer].side == battle_[fire->target].side)
      return watch.broken("this fire is at no enemy stand");
    if (survey(stand::fired, fire->firer)) watch.broken("{} has already fired in this half-turn", name(fire->firer));
    expect(stand::fired, fire->firer, true, watch);
  }

 private:
  bool is_timely(const Given& given) const {
    const Entity actor = given.order.actors.front();
    const Word verb = given.order.verb;
    const PhaseId now = given.clock.phase;
    if (is<Battery>(actor) != (verb == "call"_word)) return false;
    if (battle_.side(actor) != given.clock.side) {
      return verb == "fire"_word && (now == phase::move || now == phase::overwatch || now == phase::return_fire);
    }
    if (verb == "call"_word) return now == phase::artillery;
    if (verb == "fire"_word) return now == phase::fire;
    return now == (verb == "overwatch"_word ? phase::orders : phase::move);
  }

  void follow_pass(const Survey& survey, const Watch& watch) {
    if (!survey.last_phase()) return;
    for (const StandId stand : survey.position.all<Stand>()) {
      if (survey(stand::fired, stand)) expect(stand::fired, stand, false, watch);
    }
  }

  bool phase_ended_ = true;
};

class OverwatchFirst final : public Keeper {
 public:
  explicit OverwatchFirst(const Battle& battle) : Keeper(battle, stand::overwatch, stand::halted) {}

  void on_opening(Watch& watch) override { just_moved_ = watch.position().get(half_turn::mover); }

  void on_order(const Given& given, Watch& watch) override {
    const Survey survey(battle_, watch);
    if (given.order.is_pass()) return follow_pass(survey, watch);
    if (const auto fire = fire_order(&given)) return check_fire(survey, *fire, watch);
    const auto stand = stand_ordered_to(given.order.verb, &given);
    if (!stand) return;
    if (given.order.verb != "overwatch"_word) return follow_movement(survey, *stand, given, watch);
    watch.premise();
    if (cost() == OverwatchCost::stood_still && survey.has_moved(*stand)) {
      watch.broken("{} goes on overwatch after moving", name(*stand));
    }
    expect(stand::overwatch, *stand, true, watch);
  }

  void on_settled(Watch& watch) override {
    Keeper::on_settled(watch);
    const auto marked = watch.position().get(half_turn::mover);
    if (std::exchange(just_moved_, marked) != marked)
      watch.broken("the wrong stand is left open to fire as having just moved");
  }

 private:
  OverwatchCost cost() const { return battle_.rules.overwatch_cost; }

  void check_fire(const Survey& survey, const FireOrder& fire, Watch& watch) const {
    const PhaseId now = survey.position.clock.phase;
    if (now != phase::move && now != phase::overwatch) return;
    watch.premise();
    if (battle_[fire.firer].side == survey.position.clock.side || !survey(stand::overwatch, fire.firer)) {
      watch.broken("{} fires ahead of its turn, and is not waiting on overwatch", name(fire.firer));
    } else if (now == phase::move && just_moved_ != fire.target) {
      watch.broken("{} fires in the move phase at {}, which has not just moved", name(fire.firer), name(fire.target));
    }
  }

  void follow_movement(const Survey& survey, StandId stand, const Given& given, Watch& watch) {
    const Word verb = given.order.verb;
    const bool placed_before_move = cost() == OverwatchCost::stood_still && survey(stand::overwatch, stand) &&
                                    battle_.precedes(phase::orders, phase::move);
    if (verb != "face"_word && (survey(stand::halted, stand) || placed_before_move)) {
      watch.broken("{} makes the move that it gave up for overwatch", name(stand));
    }
    bool exposed = verb == "dismount"_word;
    bool seen = !survey(stand::secret, stand);
    if (verb == "move"_word)
      survey.for_each_leg(stand, given.order, [&](Point /*from*/, Point /*to*/) { exposed = true; });
    if (const auto carrier = verb == "mount"_word ? stand_named_in(given) : std::nullopt) {
      seen = seen || !survey(stand::secret, *carrier);
      expect(stand::overwatch, stand, false, watch);
    }
    if (exposed || seen) just_moved_ = exposed ? std::optional(stand) : std::nullopt;
  }

  void follow_pass(const Survey& survey, const Watch& watch) {
    just_moved_.reset();
    if (!survey.last_phase()) return;
    for (const StandId stand : survey.position.all<Stand>()) {
      if (battle_[stand].side == survey.position.clock.side) {
        if (survey(stand::halted, stand)) expect(stand::halted, stand, false, watch);
      } else if (survey(stand::overwatch, stand)) {
        expect(stand::overwatch, stand, false, watch);
        if (cost() == OverwatchCost::next_move) expect(stand::halted, stand, true, watch);
      }
    }
  }

  std::optional<StandId> just_moved_;
};

class VictoryPoints final : public BattleInvariant {
 public:
  using BattleInvariant::BattleInvariant;

  void on_opening(Watch& watch) override { over_ = is_over(watch.position()); }

  void on_settled(Watch& watch) override {
    if (over_) {
      if (watch.episode().back().seq != next(Seq{}))
        watch.report(watch.episode().front().seq, "play goes on after the game is over");
      return;
    }
    const Survey survey(battle_, watch);
    over_ = is_over(survey.position);
    const bool due = watch.given() != nullptr && watch.given()->order.is_pass() && should_end(survey);
    if (over_ != due) return watch.broken("the game {} end here", due ? "should" : "should not");
    if (!over_) return;
    watch.premise();
    const BySide<int> points{{points_of(survey, Side::first), points_of(survey, Side::second)}};
    std::optional<Side> winner;
    if (points[Side::first] != points[Side::second])
      winner = points[Side::first] > points[Side::second] ? Side::first : Side::second;
    if (*battle_.rules.wipe_out == WipeOut::wins && lost_all(survey, Side::first) != lost_all(survey, Side::second))
      winner = lost_all(survey, Side::first) ? Side::second : Side::first;
    const auto logged = [&](Side side) { return survey.position.get(ending::points(side)) == points[side]; };
    if (!std::ranges::all_of(both_sides, logged) || survey.position.get(ending::winner) != winner) {
      watch.broken("the result should be {} points to {}, and {}", points[Side::first], points[Side::second],
                   winner ? "a win for " + battle_.frame->sides[*winner] : "a draw");
    }
  }

 private:
  bool should_end(const Survey& survey) const {
    const Clock now = survey.position.clock;
    if (now.turn == battle_.frame->calendar.turns && now.side == Side::second && survey.last_phase()) return true;
    return !battle_.objectives.empty() && (lost_all(survey, Side::first) || lost_all(survey, Side::second));
  }

  bool lost_all(const Survey& survey, Side side) const {
    const auto& force = battle_.forces[side];
    return !force.empty() && std::ranges::none_of(force, [&](StandId stand) { return survey.alive(stand); });
  }

  int points_of(const Survey& survey, Side side) const {
    int points = 0;
    for (const StandId enemy : battle_.forces[other(side)])
      points += survey.alive(enemy) ? 0 : *battle_.rules.stand_points;
    for (const Point objective : battle_.objectives) {
      BySide<bool> near;
      for (const StandId stand : survey.position.all<Stand>()) {
        if (survey.standing(stand) &&
            distance(objective, survey(stand::at, stand)) <= *battle_.rules.objective_radius) {
          near[battle_[stand].side] = true;
        }
      }
      if (near[side] && !near[other(side)]) points += *battle_.rules.objective_points;
    }
    return points;
  }

  bool over_ = false;
};

}  // namespace

void add_turn_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(claim<OverwatchFirst>("overwatch-first",
                                      "Only stands on overwatch fire ahead of the active side, and in its move only at "
                                      "what has just moved. Overwatch is paid for, and lapses on time.",
                                      true, battle));
  all.push_back(
      claim<TurnOrder>("turn-order",
                       "Each order is given in its own phase by the right side. Fire is at the enemy, and marks "
                       "the firer until the half-turn is over.",
                       true, battle));
  all.push_back(
      claim<VictoryPoints>("victory-points",
                           "The game ends when it should and no sooner, with the points and the winner that the "
                           "position gives.",
                           true, battle));
}

}  // namespace rollcall::fistful_of_tows
