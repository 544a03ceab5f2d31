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
  TableColumn left_by(int columns) const { return {std::max(-1, place - columns)}; }
  bool operator==(const TableColumn&) const = default;
};

TableColumn column_at(const Rules& rules, Ratio odds);
/// The column that a ruling says it used.
TableColumn column_stated(const Rules& rules, const Ruling& ruling);
std::string heading_of(const Rules& rules, TableColumn column);
/// None off the table, or for a face that the table lacks.
std::optional<Result> cell_at(const Rules& rules, TableColumn column, std::optional<int> face);

/// What weakens a direct attack, beside range.
struct FirePenalties {
  bool night = false;
  std::optional<Ratio> degraded;
};

/// Whether the night rule, were it in force, would weaken fire at a hex.
bool night_applies(const Board& board, UnitId firer, Hex target);
bool within_cloud_radius(const Board& board, Hex hex);
FirePenalties penalties_of(const Board& board, UnitId firer, Hex target);
TableColumn direct_column(const Board& board, UnitId firer, UnitId victim, FirePenalties penalties);

/// The column that the position and the rule set give the attack that the present ruling settles.
TableColumn column_due(const Board& board, const Ruling& attack, const Watch& watch);

bool line_is_blocked(const Board& board, Hex from, Hex to);
/// How far a unit sees such a target in that hex; negative if not at all.
int sight_limit(const Board& board, UnitId viewer, Hex hex, Profile target);

/// Whether the stack rule, as this rule set reads it, keeps a counter from being attacked.
bool has_shield(const Board& board, UnitId counter);

/// The markers that the chemical missions now landing give a cloud, before the map's edge has a say.
int markers_due(const Board& board);
/// Whether a cloud of this side ages in the drift of that one.
bool ages_in_drift_of(const Rules& rules, Side owner, Side active);

}  // namespace rollcall::test_of_arms
