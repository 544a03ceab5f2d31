#pragma once

#include "rollcall/games/test_of_arms/model/battle.h"
#include "rollcall/input/entry.h"

/// A scenario's `[map]`, but for its mines, which belong to the position.
namespace rollcall::test_of_arms {

/// Its keys, beside one for each type of terrain.
inline constexpr auto map_keys =
    names("columns", "rows", "numbering", "first", "low_columns", "roads", "hexsides", "levels", "mines");
/// In the order of `Numbering`, and of `HexGrid::odd_columns_low`.
inline constexpr auto numberings = names("CCRR", "RRCC", "A1");
inline constexpr auto low_columns = names("even", "odd");

/// The map's size and numbering, with nothing on it.
Map read_blank_map(const Entry& entry);
Map read_map(const Entry& entry, const Rules& rules);
Node write_map(const Map& map, const Rules& rules);
/// The hex that an entry gives. One off the map is a problem, and the map's first stands in for it.
Hex read_hex(const Entry& entry, const Map& map);
/// Half a point if any step on the map can cost a half; else a whole one.
MovePoints move_unit_of(const Map& map, const Rules& rules);

}  // namespace rollcall::test_of_arms
