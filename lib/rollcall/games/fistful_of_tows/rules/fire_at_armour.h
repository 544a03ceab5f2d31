#pragma once

#include "rollcall/games/fistful_of_tows/rules/shot.h"

/// Fire at armour, in its three steps: impact, penetration and kill.
namespace rollcall::fistful_of_tows {

bool can_fire_at_armour(const Gun& gun);
/// The least face that is an impact.
int impact_number(const Battle& battle, Armament armament, RangeBand band, bool target_in_cover, TerrainSet terrain);
int penetration_dice(Armament armament, const StandType& target, Arc arc, int impacts);

void fire_at_armour(const Play& play, const Shot& shot);

}  // namespace rollcall::fistful_of_tows
