#pragma once

#include "rollcall/games/fistful_of_tows/rules/play.h"

/// Going on overwatch, what it allows, and what it costs.
namespace rollcall::fistful_of_tows {

/// Whether fire in this phase comes ahead of the active side's.
inline bool is_overwatch_time(PhaseId now) { return now == phase::move || now == phase::overwatch; }

Verdict judge_overwatch_firer(const Board& board, StandId firer, const Refuse& refuse);
Verdict judge_overwatch_target(const Board& board, StandId firer, StandId target, const Refuse& refuse);
/// Refuses to move a stand that owes its move for overwatch.
Verdict judge_move_after_overwatch(const Board& board, StandId stand, const Refuse& refuse);

Verdict judge_overwatch(const Board& board, const Order& order, const Refuse& refuse);
void resolve_overwatch(const Play& play, const Order& order);
/// A side's next order ends the enemy's chance to fire at its last mover, unless the enemy cannot know of that order.
void end_fire_at_last_mover(const Play& play, StandId actor);
void lapse_overwatch(const Play& play, StandId stand);

}  // namespace rollcall::fistful_of_tows
