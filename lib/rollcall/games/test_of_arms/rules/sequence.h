#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/games/test_of_arms/rules/play.h"

/// The turn: which rules take each order, and what happens between orders.
namespace rollcall::test_of_arms {

Verdict judge_by_verb(const Board& board, const Order& order, const Refuse& refuse);
void resolve_by_verb(Play& play, const Order& order);

NextStep begin_phase(Play& play, Step step);
void finish_phase(Play& play);
void finish_player_turn(Play& play);

}  // namespace rollcall::test_of_arms
