#pragma once

#include <cstdint>
#include <optional>

#include "rollcall/games/test_of_arms/rules/play.h"

/// Odds, and the roll on the combat table.
namespace rollcall::test_of_arms {

/// An attack's strength, or its odds, kept exact.
struct Fraction {
  std::int64_t over = 1;
  std::int64_t under = 1;

  Fraction operator*(Ratio factor) const { return {over * factor.over, under * factor.under}; }
  bool at_least(Ratio ratio) const { return over * ratio.under >= under * ratio.over; }
};

/// Rounded down.
inline int share_of(int whole, Ratio share) { return whole * share.over / share.under; }

/// A place among the combat table's columns; none is left of the first.
using Column = std::optional<std::size_t>;

Column column_for(const ResultTable& table, Fraction odds);

/// An attack being worked out: its column so far, and the ruling that shows the working.
struct Attack {
  Ruling ruling;
  Word purpose{};
  Column column;

  void at_odds(const Rules& rules, Fraction odds);
  /// On a column that a rule names. One that the table lacks is rounded like any other odds.
  void at_fixed_odds(const Rules& rules, RuleId by, Cited<Ratio> odds);
  void shift_left(RuleId by, Word reason, Number columns);
  void allow_for_cover(const Board& board, Hex hex);
};

/// Rolls for an attack that is on the table, and notes the outcome in its ruling. Returns that ruling's cause.
Seq roll_on_table(Play& play, Attack& attack, Seq cause);
/// Rolls for an attack on a unit, rules on it, and applies the result with all that follows.
void make_attack(Play& play, Attack attack, Seq cause);

}  // namespace rollcall::test_of_arms
