#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "rollcall/engine/game.h"

namespace rollcall {

/// The hex or point with which an order ends, if it does.
std::optional<Place> place_named_by(const Order& order);

/// At most so many of a piece's legal orders, other than its usual one, with each verb given its turn. Places are drawn
/// near an enemy, near where the piece would usually be, or anywhere. Orders that must be vouched for are left out.
std::vector<Order> candidate_orders(const Setup& setup, const Position& position, Entity piece,
                                    const std::optional<Order>& usual, std::size_t most);

}  // namespace rollcall
