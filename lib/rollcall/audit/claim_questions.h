#pragma once

#include <functional>
#include <variant>

#include "rollcall/core/chance.h"
#include "rollcall/engine/game.h"

struct lua_State;

namespace rollcall {

/// What a claim may ask that takes the game's own code. Each reads its arguments from Lua's stack, pushes its
/// answers, and gives their number. Throws `InputError`.

/// Works out exact odds, which is the job of a later layer.
using OrderOdds =
    std::function<std::variant<Refusal, Chance>(const Setup&, const Position&, const Order&, Entity, Status)>;

/// `distance(a, b)`, between units, markers, hexes or points.
int answer_distance(lua_State* state, const Setup& setup);
/// `odds(order, id, status)`.
int answer_odds(lua_State* state, const Setup& setup, const Position& position, const OrderOdds& odds_of);

}  // namespace rollcall
