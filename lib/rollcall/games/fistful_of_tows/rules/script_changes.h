#pragma once

#include "rollcall/games/fistful_of_tows/rules/play.h"

namespace rollcall::fistful_of_tows {

/// Makes a change that a script asks for. Throws `InputError` for one that a script may not make.
void make_change_for_script(const Play& play, const Change& change, Seq cause);

}  // namespace rollcall::fistful_of_tows
