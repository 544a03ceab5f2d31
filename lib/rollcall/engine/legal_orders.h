#pragma once

#include <optional>
#include <vector>

#include "rollcall/engine/game.h"

/// What a side may do. The umpire's orders, those that need vouching for and those that change nothing are left out.
namespace rollcall {

/// What one piece may do with one verb.
struct LegalOrders {
  Entity actor;
  const Verb* verb = nullptr;
  std::vector<Order> orders;
  bool complete = true;  ///< Otherwise there is one example: there are too many places to list.
};

/// By verb, and then by piece.
std::vector<LegalOrders> legal_orders(const Setup& setup, const Position& position, Side side);
/// The first of them, if there is any.
std::optional<Order> first_legal_order(const Setup& setup, const Position& position, Side side);

}  // namespace rollcall
