#pragma once

#include "rollcall/engine/scenario_form.h"
#include "rollcall/lua/rules/declarations.h"

namespace rollcall::lua_rules {

/// Adds what Lua has declared: the board and the types of a whole game, and the factors and fields of any part.
void offer_for_scenarios(const Declarations& declared, const RuleSet& rules, ScenarioForm& form);

}  // namespace rollcall::lua_rules
