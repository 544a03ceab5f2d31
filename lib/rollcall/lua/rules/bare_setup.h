#pragma once

#include <memory>

#include "rollcall/engine/game.h"
#include "rollcall/lua/rules/declarations.h"

/// What a game in Lua has before any rule: a board, and units that each have a type, a status and a place.
namespace rollcall::lua_rules {

/// The declarations must outlive it. It has no orders: its rules are laid over it as a script's are.
std::unique_ptr<Setup> set_up_bare(const Declarations& declared, const Entry& scenario, Groundwork groundwork);

}  // namespace rollcall::lua_rules
