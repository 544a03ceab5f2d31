#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "rollcall/engine/game.h"

/// What a side may do, beside passing. `judge` allows each order that is listed. The umpire's orders, those that need
/// vouching for and those that change nothing are left out.
namespace rollcall {

/// Takes an order, and says whether it wants more.
using OrderSink = std::function<bool(const Order&)>;

/// Gives the sink one piece's orders with one verb.
Completeness list_orders(const Setup& setup, const Position& position, const Verb& verb, Entity actor,
                         const OrderSink& sink);

/// The same for one piece or a group, with those that change nothing.
Completeness list_all_orders(const Setup& setup, const Position& position, const Verb& verb,
                             std::span<const Entity> actors, const OrderSink& sink);

/// What one piece may do with one verb.
struct LegalOrders {
  /// Past this a list is cut short, and is not complete.
  static constexpr std::size_t most = 100'000;

  Entity actor;
  const Verb* verb = nullptr;
  std::vector<Order> orders;
  Completeness completeness;

  /// Whether they name hexes or points.
  bool are_of_places() const;
};

/// By verb, and then by piece, with at most so many orders in each list. With no side, those of both.
std::vector<LegalOrders> legal_orders(const Setup& setup, const Position& position, std::optional<Side> side,
                                      std::size_t most = LegalOrders::most);
/// The first of them, if there is any.
std::optional<Order> first_legal_order(const Setup& setup, const Position& position, Side side);

}  // namespace rollcall
