#include "rollcall/games/fistful_of_tows/rules/artillery.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "rollcall/games/fistful_of_tows/rules/eligibility.h"
#include "rollcall/games/fistful_of_tows/rules/losses.h"
#include "rollcall/games/fistful_of_tows/rules/sequence.h"

namespace rollcall::fistful_of_tows {
namespace {

// Rule artillery.delay: In its artillery phase each battery may call one mission, at any point of the table, which the
// enemy is not told. Missions land, in the order called, at the start of their side's artillery phase once the delay is
// up.
int landing_turn(const Rules& rules, int turn_called) { return turn_called + *rules.artillery_delay; }

bool lands_now(const Board& board, MissionId mission) {
  return board.get(mission::side, mission) == board.active_side() && board.get(mission::lands, mission) == board.turn();
}

bool has_called_this_turn(const Board& board, BatteryId battery) {
  return std::ranges::any_of(board.position.all<Mission>(), [&](MissionId mission) {
    return board.get(mission::battery, mission) == battery &&
           board.get(mission::lands, mission) == landing_turn(board.rules, board.turn());
  });
}

// Rule artillery.effect: A mission rolls a die for every stand within its radius, friend or enemy, in scenario order,
// passengers excepted. A soft stand is hit as by direct fire; armour is hit, never destroyed outright, on the artillery
// number. A hidden stand is rolled for without being revealed.
std::optional<Cited<int>> artillery_hit_number(const Board& board, Point landing, StandId stand) {
  if (!within(landing, board.at(stand), board.rules.artillery_radius)) return std::nullopt;
  if (!board.deployed(stand)) return std::nullopt;
  return board.battle[stand].armoured() ? board.rules.shell_hit : board.rules.soft_hit;
}

void roll_for_artillery_hit(const Play& play, MissionId mission, StandId stand, Cited<int> needs, Seq landing) {
  Ruling ruling{.rule = "artillery.effect"_rule, .actor = mission, .subject = stand};
  ruling.fact(ruling.rule, "distance"_word, distance(play.get(mission::at, mission), play.at(stand)))
      .fact(ruling.rule, "radius"_word, *play.rules.artillery_radius, play.rules.artillery_radius.source)
      .fact(play.battle[stand].armoured() ? ruling.rule : "fire.soft"_rule, "needs"_word, *needs, needs.source);
  const Modified modified = play.modify("artillery"_word, ruling);
  const Die die = die_needing(play.rules, needs - modified.plus, "hit"_word, "miss"_word);
  const Rolled rolled = play.roll({"artillery"_word, stand, stand, die}, ruling, modified, landing);
  ruling.outcome = rolled.outcome();
  const Seq cause = play.rule(std::move(ruling), rolled.seq());
  if (rolled.any("hit"_word)) take_plain_hit(play, stand::shell_hits, stand, cause);
}

void land_mission(const Play& play, MissionId mission) {
  const Point point = play.get(mission::at, mission);
  play.set(mission::secret, mission, std::nullopt, play.episode());
  Ruling ruling{.rule = "artillery.delay"_rule, .actor = mission, .outcome = "lands"_word};
  ruling.fact(ruling.rule, "battery"_word, play.get(mission::battery, mission)).fact(ruling.rule, "at"_word, point);
  const Seq landing = play.rule(std::move(ruling), play.episode());
  for (const StandId stand : play.position.all<Stand>()) {
    if (const auto needs = artillery_hit_number(play, point, stand)) {
      roll_for_artillery_hit(play, mission, stand, *needs, landing);
    }
  }
  play.ledger.remove(mission, landing);
}

}  // namespace

Verdict judge_call(const Board& board, const Order& order, const Refuse& refuse) {
  constexpr RuleId rule = "artillery.delay"_rule;
  if (auto refusal = judge_phase(board, order, phase::artillery, refuse)) return refusal;
  const Entity caller = order.actors.front();
  if (!is<Battery>(caller)) {
    if (auto refusal = judge_stand_in_play(board, caller, rule, refuse)) return refusal;
    return refuse(rule, "only a battery can call a mission, and {} is a stand", board.name(caller));
  }
  const BatteryId battery = as<Battery>(caller);
  if (board.destroyed(battery)) return refuse(grounds::dead_stay_dead, "{} has been destroyed", board.name(battery));
  if (has_called_this_turn(board, battery)) {
    return refuse(rule, "{} has already called its mission for this turn", board.name(battery));
  }
  return judge_point_on_table(board, *order.argument<Point>(0), rule, refuse);
}

void resolve_call(const Play& play, const Order& order) {
  const BatteryId battery = as<Battery>(order.actors.front());
  // The enemy sees this ruling, so the point is only in the marker.
  Ruling ruling{.rule = "artillery.delay"_rule, .actor = battery, .outcome = "called"_word};
  ruling.fact(ruling.rule, "delay"_word, *play.rules.artillery_delay, play.rules.artillery_delay.source);
  const Seq cause = play.rule(std::move(ruling), play.episode());
  play.ledger.create<Mission>({{mission::side, play.active_side()},
                               {mission::battery, battery},
                               {mission::at, *order.argument<Point>(0)},
                               {mission::lands, landing_turn(play.rules, play.turn())},
                               {mission::secret, play.active_side()}},
                              cause);
}

bool land_next_mission(const Play& play) {
  for (const MissionId mission : play.position.all<Mission>()) {
    if (!lands_now(play, mission)) continue;
    land_mission(play, mission);
    return true;
  }
  return false;
}

}  // namespace rollcall::fistful_of_tows
