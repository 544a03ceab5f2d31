#pragma once

#include "rollcall/games/fistful_of_tows/rules/play.h"

/// Direct fire: who may fire, and at whom.
namespace rollcall::fistful_of_tows {

Verdict judge_fire(const Board& board, const Order& order, const Refuse& refuse);
void resolve_fire(const Play& play, const Order& order);

}  // namespace rollcall::fistful_of_tows
