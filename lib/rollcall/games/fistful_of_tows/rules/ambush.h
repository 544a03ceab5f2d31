#pragma once

#include "rollcall/games/fistful_of_tows/rules/play.h"

/// Hidden stands, and what reveals them.
namespace rollcall::fistful_of_tows {

/// Reveals a stand that is in ambush, and its passengers, because it has `fired` or `moved`.
void leave_ambush(const Play& play, StandId stand, Word reason);
/// Reveals the ambushes near the point where a stand has ended a leg.
void spot_ambushes(const Play& play, StandId mover, Point end_of_leg, Seq cause);

}  // namespace rollcall::fistful_of_tows
