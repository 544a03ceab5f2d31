#include "rollcall/games/test_of_arms/rules/combat.h"

#include <utility>

#include "rollcall/games/test_of_arms/rules/map.h"
#include "rollcall/games/test_of_arms/rules/results.h"

namespace rollcall::test_of_arms {

// Rule fire.odds: Attack, kept as an exact fraction, is divided by defence and rounded down to a column, at best the
// last. Shifts come after that. Left of the first column nothing is rolled and nothing happens.
Column column_for(const ResultTable& table, Fraction odds) {
  for (std::size_t column = table.columns.size(); column-- > 0;) {
    if (odds.at_least(table.columns[column].odds)) return column;
  }
  return std::nullopt;
}

namespace {

Column shifted_left(std::size_t column, std::size_t shift) {
  return shift <= column ? Column(column - shift) : std::nullopt;
}

// Rule fire.table: One die on the attack's column gives no effect, a P (pin) or an X (kill).
Die die_for(const ResultTable::Column& column) {
  Die die(static_cast<int>(column.cells.size()));
  int face = 0;
  for (const std::size_t cell : column.cells) die.up_to(++face, word_of(static_cast<Result>(cell)));
  die.table = column.source;
  return die;
}

}  // namespace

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
  column = shifted_left(*column, static_cast<std::size_t>(*columns));
}

void Attack::allow_for_cover(const Board& board, Hex hex) {
  shift_left("map.terrain"_rule, word_of(board.map()[hex]), cover_in(board, hex));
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

}  // namespace rollcall::test_of_arms
