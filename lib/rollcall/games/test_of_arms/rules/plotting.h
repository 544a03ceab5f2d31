#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

/// Plotting missions: for batteries and mortars, and for aircraft.
namespace rollcall::test_of_arms {

/// Any order whose verb is a munition.
Verdict judge_mission(const Board& board, const Order& order, const Refuse& refuse);
void resolve_mission(Play& play, const Order& order);

/// All of `judge_mission` that does not depend on the target.
Verdict judge_can_plot(const Board& board, Entity actor, Munition munition, const Refuse& refuse);
/// Whether this piece has such missions at all, under the rules in play.
Verdict judge_munition(const Board& board, Entity piece, Munition munition, const Refuse& refuse);
/// Whether a mission could be plotted as things now stand, were it the phase for that and the salvo at hand.
Verdict judge_plotted(const Board& board, MissionId id, const Refuse& refuse);
/// The salvoes that a battery or mortar has plotted in this player turn.
int salvoes_plotted(const Board& board, Entity gun);

}  // namespace rollcall::test_of_arms
