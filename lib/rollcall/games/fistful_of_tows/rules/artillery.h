#pragma once

#include "rollcall/games/fistful_of_tows/rules/play.h"

/// Calling a mission, and its landing.
namespace rollcall::fistful_of_tows {

Verdict judge_call(const Board& board, const Order& order, const Refuse& refuse);
void resolve_call(const Play& play, const Order& order);
/// Lands the first mission that is due, if there is one.
bool land_next_mission(const Play& play);

}  // namespace rollcall::fistful_of_tows
