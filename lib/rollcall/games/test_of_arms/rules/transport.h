#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

/// Mounting and dismounting.
namespace rollcall::test_of_arms {

Verdict judge_mount(const Board& board, const Order& order, const Refuse& refuse);
void resolve_mount(Play& play, const Order& order);
Verdict judge_dismount(const Board& board, const Order& order, const Refuse& refuse);
void resolve_dismount(Play& play, const Order& order);

/// Whether a vehicle has a seat for this troop or individual.
bool has_room(const Board& board, UnitId vehicle, UnitId rider);

}  // namespace rollcall::test_of_arms
