#pragma once

#include "rollcall/games/fistful_of_tows/rules/play.h"

/// What many orders ask of the pieces and points that they name.
namespace rollcall::fistful_of_tows {

/// Refuses a piece that is destroyed or in reserve and, under the rule given, one that is no stand.
Verdict judge_stand_in_play(const Board& board, Entity piece, RuleId rule, const Refuse& refuse);
/// Refuses a stand with no `at`, under the rule given.
Verdict judge_has_point(const Board& board, StandId stand, RuleId rule, const Refuse& refuse);
/// Refuses a point that is off the table, under the rule given.
Verdict judge_point_on_table(const Board& board, Point point, RuleId rule, const Refuse& refuse);

}  // namespace rollcall::fistful_of_tows
