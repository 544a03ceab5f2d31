#pragma once

#include "rollcall/games/fistful_of_tows/model/battle.h"
#include "rollcall/input/entry.h"

/// A scenario's `[[area]]`, both ways.
namespace rollcall::fistful_of_tows {

/// Fills in the battle's areas and their terrains. An area with a problem is left out.
void read_areas(const Entry& list, const RuleSet& values, Battle& battle);
Node write_area(const Battle& battle, const Area& area);

}  // namespace rollcall::fistful_of_tows
