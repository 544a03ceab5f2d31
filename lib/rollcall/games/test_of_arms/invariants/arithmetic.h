#pragma once

#include <optional>
#include <string>

#include "rollcall/games/test_of_arms/invariants/events.h"

/// The invariants' own arithmetic. It repeats the rules on purpose: a fault must be made twice to go unseen.
namespace rollcall::test_of_arms {

/// A place among the combat table's columns, negative left of the first.
struct TableColumn {
  int place = -1;

  bool on_table() const { return place >= 0; }
  bool operator==(const TableColumn&) const = default;
};

TableColumn column_at(const Rules& rules, Ratio odds);
/// Of an attack on fixed odds, with what modifiers do to them and so many other shifts to the left.
TableColumn column_at(const Rules& rules, Ratio odds, const Modified& modified, int left = 0);
/// The column that a ruling says it used.
TableColumn column_stated(const Rules& rules, const Ruling& ruling);
std::string heading_of(const Rules& rules, TableColumn column);

/// What is thrown for the table.
struct TableDice {
  int count = 1;
  int sides = 0;
};
TableDice dice_due(const Rules& rules);
/// What a modified roll does on a column to the subject of an attack. None off the table.
std::optional<Result> result_at(const Board& board, TableColumn column, int roll, Entity subject);
/// What terrain and the players add to the die of the attack that the present ruling settles.
int modifier_due(const Board& board, const Ruling& attack, const Watch& watch);
/// The result of that attack by the faces rolled; none off the table, or unless they are the table's dice.
std::optional<Result> result_due(const Board& board, TableColumn column, const Ruling& attack, const Watch& watch);

/// A unit's attack and range, for one target.
struct GunFactors {
  int attack = 0;
  int range = 0;
};
GunFactors factors_for(const Board& board, UnitId firer, UnitId target);
bool has_range_to(const Board& board, UnitId firer, UnitId target);

/// What weakens a direct attack, beside range.
struct FirePenalties {
  bool night = false;
  std::optional<Ratio> degraded;
};

/// Whether the night rule, were it in force, would weaken fire at a hex.
bool night_applies(const Board& board, UnitId firer, Hex target);
bool within_cloud_radius(const Board& board, Hex hex);
FirePenalties penalties_of(const Board& board, UnitId firer, Hex target);
/// One unit's part in a direct attack.
struct FireShare {
  UnitId firer;
  FirePenalties penalties;
};
using FireShares = SmallVector<FireShare, 2>;
FireShares shares_in(const Board& board, const Ruling& attack, const Watch& watch);
/// For the attack that the present ruling settles, were these its shares.
TableColumn direct_column(const Board& board, const FireShares& shares, const Ruling& ruling, const Watch& watch);

/// The column that the position and the rule set give the attack that the present ruling settles.
TableColumn column_due(const Board& board, const Ruling& attack, const Watch& watch);

/// What a step between neighbours costs; none if it is barred, or leads off the map.
std::optional<MovePoints> price_of_step(const Board& board, UnitId mover, Hex from, Hex to);

bool line_is_blocked(const Board& board, Hex from, Hex to);
/// How far a unit sees such a target in that hex; negative if not at all.
int sight_limit(const Board& board, UnitId viewer, Hex hex, Profile target);

/// Whether the stack rule, as this rule set reads it, keeps a counter from being attacked.
bool has_shield(const Board& board, UnitId counter, const Watch& watch);

/// The markers that the chemical missions now landing give a cloud, before the map's edge has a say.
int markers_due(const Board& board);
/// Whether a cloud of this side ages in the drift of that one.
bool ages_in_drift_of(const Rules& rules, Side owner, Side active);

}  // namespace rollcall::test_of_arms
