#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

/// FASCAM: laying mines, and what they do to those who enter.
namespace rollcall::test_of_arms {

void lay_mines(Play& play, MissionId id, Seq cause);
/// If a group has just entered mines, they halt and attack it.
void step_into_mines(Play& play, const Units& group, Seq cause);
/// Whether mines have stopped it.
Verdict judge_not_halted(const Board& board, UnitId mover, const Refuse& refuse);

}  // namespace rollcall::test_of_arms
