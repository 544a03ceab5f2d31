#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

/// Missions as they land, those of aircraft too.
namespace rollcall::test_of_arms {

/// Whether a mission lands in the present player turn's artillery phase.
bool lands_now(const Board& board, MissionId id);
/// Makes a mission public, and rules that it lands. Returns the cause of what it does.
Seq announce_landing(Play& play, MissionId id);
/// Lands the oldest mission that is due. Returns whether another is.
bool land_next_mission(Play& play);

}  // namespace rollcall::test_of_arms
