#include "rollcall/games/test_of_arms/rules/batteries.h"

#include "rollcall/games/test_of_arms/rules/combat.h"
#include "rollcall/games/test_of_arms/rules/eligibility.h"

namespace rollcall::test_of_arms {
namespace {

// Rule battery.suppressed: A P suppresses a battery: it cannot plot in its side's next player turn, and recovers as
// that ends. Its missions yet to land are dropped and its smoke and light lifted; losses, mines and clouds stay.
bool recovers_now(const Board& board, BatteryId guns) {
  const bool has_missed_a_turn = board.side(guns) == board.active_side() && !board.get(battery::fresh, guns);
  return board.status(guns) == Status::suppressed && has_missed_a_turn;
}

// Rule battery.destroyed: A P straight after another destroys a battery, as does an X. Either cancels its missions, as
// suppression does.
Status battery_status_after(Result result, bool straight_after_a_p) {
  return result == Result::kill || straight_after_a_p ? Status::destroyed : Status::suppressed;
}

/// Whether a P now would come straight after another.
bool follows_a_p(const Board& board, BatteryId guns) {
  if (board.rules().reading.succession == Succession::suppressed) return board.status(guns) == Status::suppressed;
  return board.get(battery::last_p, guns) != LastP::none;
}

// A whole game turn with no roll against a battery starts its count again.
void age_succession(Play& play, BatteryId guns) {
  const bool recent = play.get(battery::last_p, guns) == LastP::this_turn;
  play.set(battery::last_p, guns, recent ? LastP::last_turn : LastP::none, play.episode());
}

}  // namespace

// Rule battery.counter: A type that has counter-battery fire may aim it at an enemy battery, not a mortar, that has
// landed a salvo. Each salvo rolls on a fixed column, unless the battery has been destroyed.
Verdict judge_counter_battery(const Board& board, Entity gun, Entity target, const Refuse& refuse) {
  if (Verdict refusal = judge_alive(board, target, refuse)) return refusal;
  if (!is<Battery>(target) || board.side(target) == board.side(gun)) {
    return refuse("battery.counter"_rule, "{} is not an enemy battery", board.name(target));
  }
  if (board.get(battery::used, as<Battery>(target))) return std::nullopt;
  return refuse("battery.counter"_rule, "{} has yet to land a salvo, so nobody knows where it is", board.name(target));
}

void fire_counter_battery(Play& play, MissionId id, Seq cause) {
  const std::optional<BatteryId> target = play.get(mission::target, id);
  if (!target || play.destroyed(*target)) return;
  Attack attack{{"battery.counter"_rule, id, *target}, "counter-battery"_word};
  attack.take_modifiers(play);
  attack.at_fixed_odds(play.rules(), "battery.counter"_rule, play.rules().artillery.counter_battery);
  const Seq roll = roll_on_table(play, attack, cause);
  apply_result_to_battery(play, std::move(attack.ruling), roll);
}

void apply_result_to_battery(Play& play, Ruling ruling, Seq cause) {
  const BatteryId guns = as<Battery>(ruling.subject);
  const Cited<Succession> succession = play.rules().reading.succession;
  const std::optional<Result> result = meaning<Result>(ruling.outcome);
  if (!result || result == Result::miss) {
    const Seq missed = play.rule(std::move(ruling), cause);
    if (result) play.set(battery::last_p, guns, LastP::none, missed);
    return;
  }

  const Status status = battery_status_after(*result, follows_a_p(play, guns));
  if (result == Result::kill) {
    ruling.assuming("battery.destroyed"_rule, "destroyed"_word, Standing::stand_in);
  } else if (status == Status::destroyed) {
    ruling.fact("battery.destroyed"_rule, "second P"_word, {}, succession.source);
  } else {
    ruling.fact("battery.suppressed"_rule, "suppressed"_word);
  }
  const Seq hit = play.rule(std::move(ruling), cause);
  if (status == Status::suppressed && succession == Succession::rolls) {
    play.set(battery::last_p, guns, LastP::this_turn, hit);
  }
  cancel_missions(play, guns, hit);
  set_status(play, guns, status, hit);
}

void set_status(Play& play, BatteryId guns, Status status, Seq cause) {
  play.set(battery::fresh, guns, status == Status::suppressed && play.side(guns) == play.active_side(), cause);
  if (status == Status::destroyed) play.set(battery::last_p, guns, LastP::none, cause);
  play.set(battery::status, guns, status, cause);
}

// Losses, mines and clouds stay.
void cancel_missions(Play& play, BatteryId guns, Seq cause) {
  const Entity piece = guns;
  const auto its_mission = [&](MissionId id) { return play.get(mission::by, id) == piece; };
  const auto its_smoke = [&](Id<Smoke> id) { return play.get(Screen<Smoke>::by, id) == piece; };
  const auto its_light = [&](Id<Light> id) { return play.get(Screen<Light>::by, id) == piece; };
  Ruling ruling{"battery.suppressed"_rule, {}, guns, "cancelled"_word};
  ruling.assuming("battery.suppressed"_rule, "last missions"_word, Standing::interpretation);
  const Seq cancelled = play.rule(std::move(ruling), cause);
  play.remove_if<Mission>(its_mission, cancelled);
  play.remove_if<Smoke>(its_smoke, cancelled);
  play.remove_if<Light>(its_light, cancelled);
}

void recover_from_suppression(Play& play) {
  for (const BatteryId guns : play.all<Battery>()) {
    if (!play.takes_up(guns)) continue;
    if (recovers_now(play, guns)) {
      const Seq recovery = play.rule({"battery.suppressed"_rule, {}, guns, "recovers"_word}, play.episode());
      play.set(battery::status, guns, Status::ok, recovery);
    }
    play.set(battery::fresh, guns, false, play.episode());
    if (play.active_side() == Side::second) age_succession(play, guns);
  }
}

}  // namespace rollcall::test_of_arms
