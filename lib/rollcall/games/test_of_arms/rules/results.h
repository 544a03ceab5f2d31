#pragma once

#include <utility>

#include "rollcall/games/test_of_arms/rules/play.h"

/// What the combat table's results do to a unit: pins, damage and loss.
namespace rollcall::test_of_arms {

/// Makes a ruling whose outcome is a table result for a unit, and applies it with all that follows.
void apply_result(Play& play, Ruling ruling, Seq cause);

/// Gives a unit a status; the passengers of a vehicle that is destroyed roll.
void set_status(Play& play, UnitId victim, Status status, Seq cause);
/// Rolls and rules on whether a companion or passenger dies. Returns whether he does, and the ruling.
std::pair<bool, Seq> roll_to_survive(Play& play, RuleId rule, Word purpose, const Rules::SurvivalRoll& survival,
                                     UnitId who, Seq cause);
/// At the end of a player turn.
void recover_from_pins(Play& play);

}  // namespace rollcall::test_of_arms
