#include <algorithm>

#include "rollcall/games/fistful_of_tows/rules/chapters.h"

namespace rollcall::fistful_of_tows {
namespace {

int landing_turn(const Board& board) { return board.position.clock.turn + *board.rules.artillery_delay; }

bool has_called(const Board& board, BatteryId battery) {
  return std::ranges::any_of(board.position.all<Mission>(), [&](MissionId mission) {
    return board.get(mission::battery, mission) == battery && board.get(mission::lands, mission) == landing_turn(board);
  });
}

void shell(const Play& play, MissionId mission, StandId stand, Seq landing) {
  const bool armoured = play.battle[stand].armoured();
  const Cited<int> needs = armoured ? play.rules.shell_hit : play.rules.soft_hit;
  Ruling ruling{.rule = "artillery.effect"_rule, .actor = mission, .subject = stand};
  ruling.fact(ruling.rule, "distance"_word, distance(play.get(mission::at, mission), play.at(stand)))
      .fact(ruling.rule, "radius"_word, *play.rules.artillery_radius, play.rules.artillery_radius.source)
      .fact(armoured ? ruling.rule : "fire.soft"_rule, "needs"_word, *needs, needs.source);
  const Die die = play.die().up_to(*needs - 1, "miss"_word).otherwise("hit"_word);
  const Rolled rolled = play.roll({"artillery"_word, stand, stand, die}, ruling, landing);
  ruling.outcome = rolled.outcome();
  const Seq cause = play.rule(std::move(ruling), rolled.seq());
  if (rolled.any("hit"_word)) take_plain_hit(play, stand::shell_hits, stand, cause);
}

void land(const Play& play, MissionId mission) {
  const Point point = play.get(mission::at, mission);
  play.set(mission::secret, mission, std::nullopt, play.episode());
  Ruling ruling{.rule = "artillery.delay"_rule, .actor = mission, .outcome = "lands"_word};
  ruling.fact(ruling.rule, "battery"_word, play.get(mission::battery, mission)).fact(ruling.rule, "at"_word, point);
  const Seq landing = play.rule(std::move(ruling), play.episode());
  for (const StandId stand : play.position.all<Stand>()) {
    if (within(point, play.at(stand), play.rules.artillery_radius) && play.deployed(stand)) {
      shell(play, mission, stand, landing);
    }
  }
  play.ledger.remove(mission, landing);
}

}  // namespace

Verdict judge_call(const Board& board, const Order& order, const Refuse& refuse) {
  constexpr RuleId rule = "artillery.delay"_rule;
  if (auto refusal = judge_moment(board, order, phase::artillery, refuse)) return refusal;
  const Entity caller = order.actors.front();
  if (!is<Battery>(caller)) {
    if (auto refusal = judge_presence(board, caller, rule, refuse)) return refusal;
    return refuse(rule, "only a battery can call a mission, and {} is a stand", board.name(caller));
  }
  const BatteryId battery = as<Battery>(caller);
  if (board.destroyed(battery)) return judge_presence(board, battery, rule, refuse);
  if (has_called(board, battery))
    return refuse(rule, "{} has already called its mission for this turn", board.name(battery));
  if (const Point point = *order.argument<Point>(0); !board.battle.table.holds(point)) {
    return refuse(rule, "{} is off the table, which runs from 0,0 to {}", point, board.battle.table.to);
  }
  return std::nullopt;
}

void call(const Play& play, const Order& order) {
  const BatteryId battery = as<Battery>(order.actors.front());
  // The enemy sees this ruling, so the point is only in the marker.
  Ruling ruling{.rule = "artillery.delay"_rule, .actor = battery, .outcome = "called"_word};
  ruling.fact(ruling.rule, "delay"_word, *play.rules.artillery_delay, play.rules.artillery_delay.source);
  const Seq cause = play.rule(std::move(ruling), play.episode());
  play.ledger.create<Mission>({{mission::side, play.active()},
                               {mission::battery, battery},
                               {mission::at, *order.argument<Point>(0)},
                               {mission::lands, landing_turn(play)},
                               {mission::secret, play.active()}},
                              cause);
}

bool land_next_mission(const Play& play) {
  for (const MissionId mission : play.position.all<Mission>()) {
    if (play.get(mission::side, mission) == play.active() &&
        play.get(mission::lands, mission) == play.position.clock.turn) {
      land(play, mission);
      return true;
    }
  }
  return false;
}

}  // namespace rollcall::fistful_of_tows
