#pragma once

#include "rollcall/games/fistful_of_tows/rules/shot.h"

/// Fire at armour, in its three steps: impact, penetration and kill.
namespace rollcall::fistful_of_tows {

bool can_fire_at_armour(const StandType& firer);
/// The least face that is an impact.
int impact_number(const Rules& rules, RangeBand band, bool target_in_cover);
int penetration_dice(const StandType& firer, const StandType& target, Arc arc, int impacts);

void fire_at_armour(const Play& play, const Shot& shot);

}  // namespace rollcall::fistful_of_tows
