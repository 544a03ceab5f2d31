#include <algorithm>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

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
    const Facts facts(battle_, watch);
    over_ = is_over(facts.position);
    const bool due = watch.given() != nullptr && watch.given()->order.is_pass() &&
                     (should_end(facts) || watch.house_ending().ends_it);
    if (over_ != due) return watch.broken("the game {} end here", due ? "should" : "should not");
    if (!over_) return;
    watch.premise();
    BySide<int> points = watch.house_ending().points;
    for (const Side side : both_sides) points[side] += points_of(facts, side);
    std::optional<Side> winner;
    if (points[Side::first] != points[Side::second])
      winner = points[Side::first] > points[Side::second] ? Side::first : Side::second;
    if (*battle_.rules.wipe_out == WipeOut::wins && lost_all(facts, Side::first) != lost_all(facts, Side::second))
      winner = lost_all(facts, Side::first) ? Side::second : Side::first;
    const auto logged = [&](Side side) { return facts.position.get(ending::points(side)) == points[side]; };
    if (!std::ranges::all_of(both_sides, logged) || facts.position.get(ending::winner) != winner) {
      watch.broken("the result should be {} points to {}, and {}", points[Side::first], points[Side::second],
                   winner ? "a win for " + battle_.frame->sides[*winner] : "a draw");
    }
  }

  void remember(Memory& memory, const Watch& /*watch*/) override { memory(over_); }

 private:
  bool should_end(const Facts& facts) const {
    const Clock now = facts.position.clock;
    if (now.turn == battle_.frame->calendar.turns && now.side == Side::second && facts.last_phase()) return true;
    return !battle_.objectives.empty() && (lost_all(facts, Side::first) || lost_all(facts, Side::second));
  }

  bool lost_all(const Facts& facts, Side side) const {
    const auto& force = battle_.forces[side];
    return !force.empty() && std::ranges::none_of(force, [&](StandId stand) { return facts.alive(stand); });
  }

  int points_of(const Facts& facts, Side side) const {
    int points = 0;
    for (const StandId enemy : battle_.forces[other(side)])
      points += facts.alive(enemy) ? 0 : *battle_.rules.stand_points;
    for (const Point objective : battle_.objectives) {
      BySide<bool> near;
      for (const StandId stand : facts.position.all<Stand>()) {
        if (facts.deployed(stand) && distance(objective, facts(stand::at, stand)) <= *battle_.rules.objective_radius) {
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

void add_victory_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(
      claim<VictoryPoints>("victory-points",
                           "The game ends when it should and no sooner, with the points and the winner that the "
                           "position gives.",
                           true, battle));
}

}  // namespace rollcall::fistful_of_tows
