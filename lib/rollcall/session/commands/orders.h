#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rollcall/engine/legal_orders.h"
#include "rollcall/engine/who_acts.h"
#include "rollcall/session/open_log.h"

namespace rollcall {

struct OrdersRequest {
  std::string log;
  std::optional<Seq> at;            ///< By default the end of the log.
  std::optional<std::string> side;  ///< By default both.
};

struct OrdersResult {
  Header header;
  SharedSetup setup;
  /// The event after which they are legal. It is past `at` if that is in the middle of what an order set off.
  Seq seq{};
  Position position;
  std::optional<NextToAct> next;  ///< None once the game is over.
  std::vector<LegalOrders> legal;
  Completeness completeness;
};

OrdersResult answer(Host& host, const OrdersRequest& request);

}  // namespace rollcall
