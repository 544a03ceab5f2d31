#pragma once

#include "rollcall/games/fistful_of_tows/rules/play.h"

/// Moving and turning.
namespace rollcall::fistful_of_tows {

/// How far a stand may move in one half-turn.
Cited<Length> allowance_of(const Board& board, StandId stand);
Length allowance_left(const Board& board, StandId stand);
/// In this half-turn. To mount or dismount is to move; to turn is not.
bool has_moved(const Board& board, StandId stand);

/// What every order of the move phase needs: the right phase, and a stand that has not finished.
Verdict judge_mover(const Board& board, const Order& order, RuleId rule, const Refuse& refuse);
/// Refuses a passenger.
Verdict judge_not_riding(const Board& board, StandId stand, const Refuse& refuse);

Verdict judge_move(const Board& board, const Order& order, const Refuse& refuse);
void resolve_move(const Play& play, const Order& order);
Verdict judge_face(const Board& board, const Order& order, const Refuse& refuse);
void resolve_face(const Play& play, const Order& order);

/// Puts a stand down at a point, with its passengers.
void place_with_passengers(const Play& play, StandId stand, Point point, Seq cause);

}  // namespace rollcall::fistful_of_tows
