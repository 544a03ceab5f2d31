#pragma once

#include <optional>
#include <vector>

#include "rollcall/engine/legal_orders.h"
#include "rollcall/engine/who_acts.h"
#include "rollcall/log/header.h"

/// The work of `rollcall orders`.
namespace rollcall {

struct OrdersRequest {
  std::optional<Seq> at;     ///< By default the end of the log.
  std::optional<Side> side;  ///< By default both.
};

struct OrdersResult {
  /// The event after which they are legal. It is past `at` if that is in the middle of what an order set off.
  Seq seq{};
  Position position;
  std::optional<NextToAct> next;  ///< None once the game is over.
  std::vector<LegalOrders> legal;
  Completeness completeness;
};

/// The log must be one that the rules repeat under this set-up.
OrdersResult find_orders(const Log& log, const Setup& setup, const OrdersRequest& request);

}  // namespace rollcall
