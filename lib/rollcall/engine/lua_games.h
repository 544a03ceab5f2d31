#pragma once

#include <memory>
#include <span>

#include "rollcall/engine/rulebook.h"

/// The engine's two calls on Lua. `lua/rules/` defines them. Both throw `InputError`.
namespace rollcall {

/// The game that a Lua file declares.
std::shared_ptr<const Game> lua_game(Source source);

/// A game as the modifiers and scripts among these values change it. The book has none of its own.
std::shared_ptr<const Game> with_house_rules(const Rulebook& book, std::span<const RuleValue> values);

}  // namespace rollcall
