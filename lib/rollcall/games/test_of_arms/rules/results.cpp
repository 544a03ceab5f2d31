#include "rollcall/games/test_of_arms/rules/results.h"

#include <optional>

#include "rollcall/games/test_of_arms/rules/stacks.h"

namespace rollcall::test_of_arms {
namespace {

// Rule fire.result: An X destroys. A P pins a troop or individual, and damages a vehicle for good. A P on a unit that
// is pinned or damaged already destroys it by two pins, which is not an X.
Status status_after(Status before, bool is_vehicle, Result result) {
  if (result == Result::kill || before != Status::ok) return Status::destroyed;
  return is_vehicle ? Status::damaged : Status::pinned;
}

// Rule fire.pinned: A pinned unit cannot move, mount, dismount, fire or plot. It recovers as its side's player turn
// ends, unless it was pinned in that player turn and has no friendly leader, itself included, dismounted in its hex.
bool recovers_from_pin(bool pinned_in_this_turn, bool has_leader) { return !pinned_in_this_turn || has_leader; }

std::optional<UnitId> leader_with(const Board& board, UnitId pinned) {
  for (const UnitId other : board.individuals_in(board.at(pinned))) {
    if (board.card(other).kind == UnitKind::leader && board.side(other) == board.side(pinned)) return other;
  }
  return std::nullopt;
}

// Rule fire.passengers: When a vehicle is destroyed its passengers at once roll a die each, in scenario order: a low
// one destroys, and any other leaves the passenger dismounted and pinned, never as a second pin. Nothing else attacks a
// passenger.
Status status_of_passenger(bool rolled_low) { return rolled_low ? Status::destroyed : Status::pinned; }

Die survival_die(const Rules::SurvivalRoll& survival, int plus) {
  return Die(survival.die).up_to(survival.dies_on - plus, "destroyed"_word).otherwise("survives"_word);
}

void roll_for_passengers(Play& play, UnitId vehicle, Seq cause) {
  for (const UnitId passenger : play.passengers_of(vehicle)) {
    const auto [dies, ruling] =
        roll_to_survive(play, "fire.passengers"_rule, "passenger"_word, play.rules().passenger, passenger, cause);
    play.set(unit::in, passenger, std::nullopt, ruling);
    set_status(play, passenger, status_of_passenger(dies), ruling);
  }
}

// Nothing about a destroyed unit changes again, so what no longer matters is cleared first.
void destroy(Play& play, UnitId victim, Seq cause) {
  play.set(unit::in, victim, std::nullopt, cause);
  play.set(unit::fired, victim, false, cause);
  play.set(unit::moved, victim, 0, cause);
  play.set(unit::halted, victim, false, cause);
  play.set(unit::status, victim, Status::destroyed, cause);
  if (play.card(victim).is_vehicle()) roll_for_passengers(play, victim, cause);
}

}  // namespace

void apply_result(Play& play, Ruling ruling, Seq cause) {
  const Result result = meaning<Result>(ruling.outcome).value_or(Result::miss);
  if (result == Result::miss) {
    play.rule(std::move(ruling), cause);
    return;
  }
  const UnitId victim = as<Unit>(ruling.subject);
  const Status status = status_after(play.status(victim), play.card(victim).is_vehicle(), result);
  const bool two_pins = result == Result::pin && status == Status::destroyed;
  const bool companions_roll = brings_companion_rolls(play, victim, result);
  ruling.fact("fire.result"_rule, two_pins ? "two pins"_word : word_of(status));
  const Seq hit = play.rule(std::move(ruling), cause);
  set_status(play, victim, status, hit);
  if (companions_roll) roll_for_companions(play, play.at(victim), hit);
}

void set_status(Play& play, UnitId victim, Status status, Seq cause) {
  play.set(unit::fresh, victim, status == Status::pinned && play.side(victim) == play.active_side(), cause);
  if (status == Status::destroyed) {
    destroy(play, victim, cause);
  } else {
    play.set(unit::status, victim, status, cause);
  }
}

std::pair<bool, Seq> roll_to_survive(Play& play, RuleId rule, Word purpose, const Rules::SurvivalRoll& survival,
                                     UnitId who, Seq cause) {
  Ruling ruling{.rule = rule, .subject = who};
  ruling.fact(rule, "die"_word, *survival.die, survival.die.source);
  ruling.fact(rule, "dies on"_word, *survival.dies_on, survival.dies_on.source);
  const Modified modified = play.modify(purpose, ruling);
  const Rolled rolled = play.roll({purpose, who, who, survival_die(survival, modified.plus)}, modified, cause);
  ruling.outcome = rolled.outcome();
  return {rolled.any("destroyed"_word), play.rule(std::move(ruling), rolled.seq())};
}

void recover_from_pins(Play& play) {
  for (const UnitId pinned : play.battle().forces[play.active_side()]) {
    if (!play.takes_up(pinned) || play.status(pinned) != Status::pinned) continue;
    const bool fresh = play.get(unit::fresh, pinned);
    const std::optional<UnitId> leader = fresh ? leader_with(play, pinned) : std::nullopt;
    const bool recovers = recovers_from_pin(fresh, leader.has_value());
    Ruling ruling{"fire.pinned"_rule, {}, pinned, recovers ? "recovers"_word : "stays pinned"_word};
    if (leader) ruling.fact("fire.pinned"_rule, "leader"_word, *leader);
    const Seq cause = play.rule(std::move(ruling), play.episode());
    play.set(unit::fresh, pinned, false, cause);
    if (recovers) play.set(unit::status, pinned, Status::ok, cause);
  }
  // A script may have pinned one of these just after its own side's recovery.
  for (const UnitId id : play.battle().forces[other(play.active_side())])
    play.set(unit::fresh, id, false, play.episode());
}

}  // namespace rollcall::test_of_arms
