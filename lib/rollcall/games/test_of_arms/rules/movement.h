#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

/// Moving from hex to hex.
namespace rollcall::test_of_arms {

Verdict judge_move(const Board& board, const Order& order, const Refuse& refuse);
void resolve_move(Play& play, const Order& order);

/// The movement points that a unit has yet to spend in this player turn.
MovePoints points_left(const Board& board, UnitId mover);
/// The most steps that those could pay for.
int steps_left(const Board& board, UnitId mover);
/// Whether these units may end a move in a hex.
Verdict judge_stacking(const Board& board, const Units& arrivals, Hex hex, const Refuse& refuse);
/// Cites the limit. A lone move, the commonest of rulings, does without.
void note_stacking(const Rules& rules, Ruling& ruling);
/// Enemies may now react to these units, and to no others.
void offer_reaction(Play& play, const Units& movers, Seq cause);
/// Puts a unit in a hex, with its passengers.
void put_in_hex(Play& play, UnitId counter, const Units& passengers, Hex hex, Seq cause);

}  // namespace rollcall::test_of_arms
