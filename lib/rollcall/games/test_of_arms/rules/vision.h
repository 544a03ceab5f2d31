#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

/// How far a unit sees, and what night does to its fire.
namespace rollcall::test_of_arms {

/// The rows of the vision table that apply; with none of them, it is daylight.
struct Conditions {
  bool smoke = false;
  bool rain = false;
  bool night = false;
};

Conditions conditions_between(const Board& board, Hex from, Hex to);

/// The greatest range at which a unit with this sight sees such a target, if it sees it at all.
NumberOrNone seeing_range(const Rules& rules, Conditions conditions, Sight sight, Profile target);

/// Whether a unit has a clear line to a hex, and would see such a target there.
bool sees(const Board& board, UnitId viewer, Hex hex, Profile target);

/// Whether the dark weakens a unit's direct attack on a hex.
bool weakened_by_night(const Board& board, UnitId firer, Hex hex);

}  // namespace rollcall::test_of_arms
