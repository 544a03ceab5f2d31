#pragma once

#include "rollcall/study/dispute/explain.h"
#include "rollcall/study/dispute/stand_ins.h"

namespace rollcall {

/// Plays the stretch of the game that a story covers again, with the same orders and dice, under each stand-in's
/// neighbours. The answer is the piece's status or, with no piece, the story's rulings. The log must follow its rules.
StandIns stand_ins_of(const Story& story, Entity piece, const Log& log, const SharedSetup& setup);

}  // namespace rollcall
