#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/lua/rules/program.h"

namespace rollcall::lua_rules {

/// Throws `InputError` for each comparison that a misspelt word makes always false, as in `u.status == "pined"`.
void check_compared_words(const Program& program, const Declarations& declared, const Game& game);

}  // namespace rollcall::lua_rules
