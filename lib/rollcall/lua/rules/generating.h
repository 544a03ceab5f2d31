#pragma once

#include <string>

#include "rollcall/lua/rules/program.h"

/// Scenarios from declarations.
namespace rollcall::lua_rules {

/// For a game in Lua: what its `generate` gives, or else a few units on a small board.
Node generate_scenario(const Program& program, const Declarations& declared, const RuleSet& rules, Choices& choices);
/// Gives some of a scenario's units unusual values of the factors that house rules add.
void vary_house_factors(const Declarations& declared, Node& scenario, Choices& choices);
/// For a game in Lua: what its `simpler` gives, and then the scenario with less terrain.
std::vector<Node> simpler_scenarios(const Program& program, const Declarations& declared, const Node& scenario);
/// What `rollcall new` prints for a game in Lua.
std::string starter_scenario(const Declarations& declared, const Rulebook& book);

}  // namespace rollcall::lua_rules
