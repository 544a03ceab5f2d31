#pragma once

#include "rollcall/games/fistful_of_tows/rules/play.h"

/// Infantry that mounts and dismounts.
namespace rollcall::fistful_of_tows {

Verdict judge_mount(const Board& board, const Order& order, const Refuse& refuse);
void resolve_mount(const Play& play, const Order& order);
Verdict judge_dismount(const Board& board, const Order& order, const Refuse& refuse);
void resolve_dismount(const Play& play, const Order& order);

}  // namespace rollcall::fistful_of_tows
