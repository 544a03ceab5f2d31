#pragma once

#include <optional>
#include <span>

#include "rollcall/engine/game.h"
#include "rollcall/engine/search_bot/playout.h"

namespace rollcall {

/// About how many orders and passes it may imagine for one choice. It is smaller where they are slower.
int usual_budget(const Setup& setup, const Playouts& playouts);

/// The bot that looks ahead. It takes the side's pieces in turn. For each, it plays the game on from some of its legal
/// orders, and keeps to what the game's own bot would do unless another order does better. None means that it is
/// content.
///
/// It is given only the side's view, and the pieces that have acted in this phase. So its choice cannot depend on the
/// enemy's secrets or on the game's dice.
std::optional<Order> search_for_order(const Setup& setup, const Position& view, Side side,
                                      std::span<const Entity> have_acted, std::optional<int> budget);

}  // namespace rollcall
