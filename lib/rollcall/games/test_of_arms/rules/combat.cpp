#include "rollcall/games/test_of_arms/rules/combat.h"

#include <algorithm>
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

Column shifted(const ResultTable& table, Column column, int columns) {
  if (!column || std::cmp_less(*column, -columns)) return std::nullopt;
  return std::min(static_cast<std::size_t>(static_cast<int>(*column) + columns), table.columns.size() - 1);
}

// Rule fire.die: The combat table is read with the rule set's die, plus any modifiers. A roll past the first or the
// last row is read on that row.
std::size_t cell_for(const ResultTable& table, std::size_t column, int roll) {
  const int row = std::clamp(roll, table.first_row, table.last_row());
  return table.columns[column].cells[static_cast<std::size_t>(row - table.first_row)];
}

Die die_of_table(const Rules& rules) {
  if (rules.fire.die == TableDie::rows) return Die(rules.fire.table.last_row());
  Die die(rules.fire.die == TableDie::d10 ? 10 : 6);
  die.paired = rules.fire.die == TableDie::two_d6;
  return die;
}

// Rule fire.results: A result that the rule set adds to the combat table counts as no effect, a P or an X: one of them
// for vehicles, and one for all else.
Result effect_of(const Rules& rules, std::size_t cell, Profile target) {
  const OwnResult* own = rules.own_result(cell);
  return own != nullptr ? *own->effect[target] : static_cast<Result>(cell);
}

namespace {

/// A die with a band for each run of scores that give the same cell.
struct ColumnDie {
  Die die;
  SmallVector<std::size_t, 4> cells;  ///< for each band
};

// Rule fire.table: One die on the attack's column gives no effect, a P (pin) or an X (kill).
ColumnDie die_for(const Rules& rules, std::size_t column, int drm, Profile target) {
  const ResultTable& table = rules.fire.table;
  ColumnDie read{die_of_table(rules)};
  Die& die = read.die;
  for (int score = die.lowest(); score <= die.highest(); ++score) {
    const std::size_t cell = cell_for(table, column, score + drm);
    if (read.cells.empty() || read.cells.back() != cell) {
      read.cells.push_back(cell);
      die.bands.push_back({.outcome = word_of(effect_of(rules, cell, target))});
    }
    die.bands.back().up_to = static_cast<std::uint16_t>(score);
  }
  const bool a_row_for_each_face = drm == 0 && !die.paired && table.first_row == 1 && table.last_row() >= die.sides;
  if (a_row_for_each_face) die.table = table.columns[column].source;
  return read;
}

}  // namespace

void Attack::take_modifiers(const Play& play) {
  modified = play.modify(purpose, ruling);
  drm += modified.plus;
}

void Attack::shift_right(const Rules& rules, int columns) {
  shifts += columns;
  column = shifted(rules.fire.table, unshifted, shifts);
}

void Attack::at_odds(const Rules& rules, Fraction odds) {
  unshifted = column_for(rules.fire.table, odds * modified.times);
  shift_right(rules, modified.shift);
  if (unshifted) ruling.fact("fire.odds"_rule, "odds"_word, rules.fire.table.columns[*unshifted].odds);
}

void Attack::at_fixed_odds(const Rules& rules, RuleId by, Cited<Ratio> odds) {
  unshifted = column_for(rules.fire.table, Fraction{} * odds * modified.times);
  shift_right(rules, modified.shift);
  ruling.fact(by, "odds"_word, *odds, odds.source);
}

void Attack::shift_left(const Rules& rules, RuleId by, Word reason, Number columns) {
  if (!column || *columns == 0) return;
  ruling.shift(by, reason, -*columns, columns.source);
  shift_right(rules, -*columns);
}

void Attack::allow_for_cover(const Board& board, Hex hex, int other_shift) {
  if (!unshifted) return;
  const Rules& rules = board.rules();
  for (const Terrain terrain : board.map()[hex].terrain) {
    const Number columns = rules[terrain].shift;
    if (*columns != 0) ruling.shift("map.terrain"_rule, word_of(terrain), -*columns, columns.source);
  }
  shift_right(rules, other_shift - cover_in(board.battle(), hex).columns_left);
  add_cover_to_die(board, hex);
}

void Attack::add_cover_to_die(const Board& board, Hex hex) {
  if (!column) return;
  for (const Terrain terrain : board.map()[hex].terrain) {
    const Number modifier = board.rules()[terrain].drm;
    if (*modifier != 0) ruling.plus("map.terrain"_rule, word_of(terrain), modifier, modifier.source);
  }
  drm += cover_in(board.battle(), hex).drm;
}

Seq roll_on_table(Play& play, Attack& attack, Seq cause) {
  Ruling& ruling = attack.ruling;
  // Modifiers were asked first, but are read last.
  std::ranges::rotate(ruling.items,
                      std::ranges::find_if_not(ruling.items, [](RuleId by) { return is_house(by); }, &Item::rule));
  if (!attack.column) {
    ruling.fact("fire.odds"_rule, "column"_word).outcome = "no effect"_word;
    return cause;
  }
  const Rules& rules = play.rules();
  const ResultTable::Column& column = rules.fire.table.columns[*attack.column];
  const Entity who = attack.purpose == "direct-fire"_word ? ruling.actor : ruling.subject;
  const Profile target = is<Unit>(ruling.subject) ? play.card(as<Unit>(ruling.subject)).profile() : Profile::foot;
  const auto [die, cells] = die_for(rules, *attack.column, attack.drm, target);
  const Rolled rolled =
      play.roll({attack.purpose, who, ruling.subject, die, die.paired ? 2 : 1}, attack.modified, cause);

  // A roll that does not cite its own cells leaves that to the column.
  ruling.fact("fire.table"_rule, "column"_word, column.odds, die.table == ValueId{} ? column.source : ValueId{});
  if (rules.fire.die != TableDie::rows || attack.drm != 0)
    ruling.fact("fire.die"_rule, "die"_word, {}, rules.fire.die.source);
  if (const OwnResult* own = rules.own_result(cells[rolled.band()]))
    ruling.fact("fire.results"_rule, "result"_word, {}, own->effect[target].source);
  ruling.outcome = rolled.outcome();
  return rolled.seq();
}

void make_attack(Play& play, Attack attack, Seq cause) {
  const Seq roll = roll_on_table(play, attack, cause);
  apply_result(play, std::move(attack.ruling), roll);
}

}  // namespace rollcall::test_of_arms
