#pragma once

#include <vector>

#include "rollcall/engine/game.h"

namespace rollcall {

/// What one piece may do with one verb.
struct LegalOrders {
  Entity actor;
  const Verb* verb = nullptr;
  std::vector<Order> orders;
  bool complete = true;  ///< Otherwise they are examples: there are too many places to list.
};

/// A side's legal orders, by verb and then by piece, leaving out the umpire's and those that need vouching for.
/// Where a verb takes a place they are found by trial, so a piece with very few such orders may be missed.
std::vector<LegalOrders> legal_orders(const Setup& setup, const Position& position, Side side);

}  // namespace rollcall
