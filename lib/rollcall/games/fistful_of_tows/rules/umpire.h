#pragma once

#include "rollcall/games/fistful_of_tows/rules/play.h"

/// The umpire's orders, by which a table's own judgement stands.
namespace rollcall::fistful_of_tows {

Verdict judge_umpire(const Board& board, const Order& order, const Refuse& refuse);
void resolve_umpire_place(const Play& play, const Order& order);
void resolve_umpire_set(const Play& play, const Order& order);

}  // namespace rollcall::fistful_of_tows
