#pragma once

#include <cstdint>
#include <numeric>
#include <optional>

#include "rollcall/games/test_of_arms/rules/play.h"

/// Odds, and the roll on the combat table.
namespace rollcall::test_of_arms {

/// An attack's strength, or its odds, kept exact.
struct Fraction {
  std::int64_t over = 1;
  std::int64_t under = 1;

  Fraction operator*(Ratio factor) const { return {over * factor.over, under * factor.under}; }
  Fraction operator+(Fraction other) const {
    const std::int64_t common = std::lcm(under, other.under);
    return {(over * (common / under)) + (other.over * (common / other.under)), common};
  }
  /// It leaves `over` alone, since a sum of many attacks may be too large to multiply.
  bool at_least(Ratio ratio) const { return over >= ((under * ratio.over) + ratio.under - 1) / ratio.under; }
};

/// Rounded down.
inline int share_of(int whole, Ratio share) { return whole * share.over / share.under; }

/// A place among the combat table's columns; none is left of the first.
using Column = std::optional<std::size_t>;

Column column_for(const ResultTable& table, Fraction odds);
/// To the left if `columns` is negative. What is off the table stays off it.
Column shifted(const ResultTable& table, Column column, int columns);

/// The table's die, its faces as yet without meaning.
Die die_of_table(const Rules& rules);
/// The result, among the table's, that a modified roll gives on a column.
std::size_t cell_for(const ResultTable& table, std::size_t column, int roll);
Result effect_of(const Rules& rules, std::size_t cell, Profile target);

/// An attack being worked out: its column so far, and the ruling that shows the working.
struct Attack {
  Ruling ruling;
  Word purpose{};
  Column column;
  int drm = 0;
  Modified modified;
  Column unshifted;
  int shifts = 0;  ///< to the right, in all

  /// Asks what modifiers do to it. That comes before its odds.
  void take_modifiers(const Play& play);
  void at_odds(const Rules& rules, Fraction odds);
  /// On a column that a rule names. One that the table lacks is rounded like any other odds.
  void at_fixed_odds(const Rules& rules, RuleId by, Cited<Ratio> odds);
  void shift_left(const Rules& rules, RuleId by, Word reason, Number columns);
  /// Shifts and modifies it. A shift that it has already noted, to the right if positive, is set against the cover's.
  void allow_for_cover(const Board& board, Hex hex, int other_shift = 0);
  /// Only modifies it.
  void add_cover_to_die(const Board& board, Hex hex);
  /// Shifts are set against each other, and only their sum can take it off the table.
  void shift_right(const Rules& rules, int columns);
};

/// Rolls for an attack that is on the table, and notes the outcome in its ruling. Returns that ruling's cause.
Seq roll_on_table(Play& play, Attack& attack, Seq cause);
/// Rolls for an attack on a unit, rules on it, and applies the result with all that follows.
void make_attack(Play& play, Attack attack, Seq cause);

}  // namespace rollcall::test_of_arms
