#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/games/fistful_of_tows/rules/play.h"

/// The turn: who may act in each phase, which rule takes each order, and what happens between orders.
namespace rollcall::fistful_of_tows {

/// Refuses an order outside this phase of the piece's own half-turn.
Verdict judge_phase(const Board& board, const Order& order, PhaseId phase, const Refuse& refuse);
/// Refuses fire in a phase in which the piece's side does not fire.
Verdict judge_firing_phase(const Board& board, Entity firer, const Refuse& refuse);

Verdict judge_by_verb(const Board& board, const Order& order, const Refuse& refuse);
void resolve_by_verb(const Play& play, const Order& order);

NextStep begin_phase(const Play& play);
NextStep finish_phase(const Play& play, Step step);
void finish_half_turn(const Play& play);

}  // namespace rollcall::fistful_of_tows
