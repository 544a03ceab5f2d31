#include "rollcall/games/test_of_arms/rules/combat.h"

#include <algorithm>

#include "rollcall/games/test_of_arms/rules/stacks.h"

namespace rollcall::test_of_arms {
namespace {

Die die_for(const ResultTable::Column& column) {
  Die die(static_cast<int>(column.cells.size()));
  int face = 0;
  for (const std::size_t cell : column.cells) die.up_to(++face, word_of(static_cast<Result>(cell)));
  die.table = column.source;
  return die;
}

// Each passenger dies with the vehicle or is left pinned beside the wreck.
void roll_for_passengers(Play& play, UnitId vehicle, Seq cause) {
  for (const UnitId passenger : play.passengers_of(vehicle)) {
    const auto [dies, ruling] =
        take_risk(play, "fire.passengers"_rule, "passenger"_word, play.rules().passenger, passenger, cause);
    play.set(unit::in, passenger, std::nullopt, ruling);
    set_status(play, passenger, dies ? Status::destroyed : Status::pinned, ruling);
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

Status status_after(const Board& board, UnitId victim, Result result) {
  if (result == Result::kill || board.status(victim) != Status::ok) return Status::destroyed;
  return board.card(victim).is_vehicle() ? Status::damaged : Status::pinned;
}

std::optional<UnitId> leader_with(const Board& board, UnitId pinned) {
  for (const UnitId other : board.individuals_in(board.at(pinned))) {
    if (board.card(other).kind == UnitKind::leader && board.side(other) == board.side(pinned)) return other;
  }
  return std::nullopt;
}

}  // namespace

Column column_for(const ResultTable& table, Fraction odds) {
  for (std::size_t column = table.columns.size(); column-- > 0;) {
    if (odds.at_least(table.columns[column].odds)) return column;
  }
  return std::nullopt;
}

void Attack::at_odds(const Rules& rules, Fraction odds) {
  column = column_for(rules.fire.table, odds);
  if (column) ruling.fact("fire.odds"_rule, "odds"_word, rules.fire.table.columns[*column].odds);
}

void Attack::at_fixed_odds(const Rules& rules, RuleId by, Cited<Ratio> odds) {
  column = column_for(rules.fire.table, Fraction{} * odds);
  ruling.fact(by, "odds"_word, *odds, odds.source);
}

void Attack::shift_left(RuleId by, Word reason, Number columns) {
  if (!column || *columns == 0) return;
  ruling.shift(by, reason, -*columns, columns.source);
  const auto shift = static_cast<std::size_t>(*columns);
  column = shift <= *column ? Column(*column - shift) : std::nullopt;
}

void Attack::allow_for_cover(const Board& board, Hex hex) {
  shift_left("map.terrain"_rule, word_of(board.map()[hex]), board.ground(hex).shift);
}

Seq roll_on_table(Play& play, Attack& attack, Seq cause) {
  Ruling& ruling = attack.ruling;
  if (!attack.column) {
    ruling.fact("fire.odds"_rule, "column"_word).outcome = "no effect"_word;
    return cause;
  }
  const ResultTable::Column& column = play.rules().fire.table.columns[*attack.column];
  const Entity who = attack.purpose == "direct-fire"_word ? ruling.actor : ruling.subject;
  const Rolled rolled = play.roll({attack.purpose, who, ruling.subject, die_for(column)}, cause);
  ruling.fact("fire.table"_rule, "column"_word, column.odds).outcome = rolled.outcome();
  return rolled.seq();
}

void make_attack(Play& play, Attack attack, Seq cause) {
  const Seq roll = roll_on_table(play, attack, cause);
  apply_result(play, std::move(attack.ruling), roll);
}

void apply_result(Play& play, Ruling ruling, Seq cause) {
  const Result result = meaning<Result>(ruling.outcome).value_or(Result::miss);
  if (result == Result::miss) {
    play.rule(std::move(ruling), cause);
    return;
  }
  const UnitId victim = as<Unit>(ruling.subject);
  const Status status = status_after(play, victim, result);
  const bool two_pins = result == Result::pin && status == Status::destroyed;
  const bool troop_takes_x =
      result == Result::kill && play.card(victim).kind == UnitKind::troop && !play.carrier(victim);
  ruling.fact("fire.result"_rule, two_pins ? "two pins"_word : word_of(status));
  const Seq hit = play.rule(std::move(ruling), cause);
  set_status(play, victim, status, hit);
  if (troop_takes_x) roll_for_companions(play, play.at(victim), hit);
}

void set_status(Play& play, UnitId victim, Status status, Seq cause) {
  play.set(unit::fresh, victim, status == Status::pinned && play.side(victim) == play.active_side(), cause);
  if (status == Status::destroyed) {
    destroy(play, victim, cause);
  } else {
    play.set(unit::status, victim, status, cause);
  }
}

std::pair<bool, Seq> take_risk(Play& play, RuleId rule, Word purpose, const Rules::Risk& risk, UnitId who, Seq cause) {
  const Die die = Die(risk.die).up_to(risk.dies_on, "destroyed"_word).otherwise("survives"_word);
  const Rolled rolled = play.roll({purpose, who, who, die}, cause);
  Ruling ruling{.rule = rule, .subject = who, .outcome = rolled.outcome()};
  ruling.fact(rule, "die"_word, *risk.die, risk.die.source);
  ruling.fact(rule, "dies on"_word, *risk.dies_on, risk.dies_on.source);
  return {rolled.any("destroyed"_word), play.rule(std::move(ruling), rolled.seq())};
}

// A pin from this very player turn lasts into the next, unless a leader is at hand.
void recover_from_pins(Play& play) {
  for (const UnitId pinned : play.battle().forces[play.active_side()]) {
    if (play.status(pinned) != Status::pinned) continue;
    const bool fresh = play.get(unit::fresh, pinned);
    const std::optional<UnitId> leader = fresh ? leader_with(play, pinned) : std::nullopt;
    const bool recovers = !fresh || leader;
    Ruling ruling{"fire.pinned"_rule, {}, pinned, recovers ? "recovers"_word : "stays pinned"_word};
    if (leader) ruling.fact("fire.pinned"_rule, "leader"_word, *leader);
    const Seq cause = play.rule(std::move(ruling), play.episode());
    play.set(unit::fresh, pinned, false, cause);
    if (recovers) play.set(unit::status, pinned, Status::ok, cause);
  }
}

}  // namespace rollcall::test_of_arms
