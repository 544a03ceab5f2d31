#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

/// The umpire's orders, by which a table's own judgement stands.
namespace rollcall::test_of_arms {

Verdict judge_umpire(const Board& board, const Order& order, const Refuse& refuse);
void resolve_umpire(Play& play, const Order& order);

/// Whether a piece of its kind can have this status.
bool can_have(const Board& board, Entity piece, Status status);

/// What the umpire does, and so a script may.
void place_unit(Play& play, UnitId placed, Hex hex, Seq ruling);
void give_status(Play& play, Entity piece, Status status, Seq ruling);

}  // namespace rollcall::test_of_arms
