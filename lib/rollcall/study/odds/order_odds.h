#pragma once

#include <variant>

#include "rollcall/core/chance.h"
#include "rollcall/engine/game.h"

namespace rollcall {

/// The exact chance that an order leaves a piece with a status, with any check that the attack leads to; or why the
/// rules refuse the order. Throws `OverBudget`.
std::variant<Refusal, Chance> odds_of_order(const Setup& setup, const Position& position, const Order& order,
                                            Entity piece, Status status);

}  // namespace rollcall
