#pragma once

#include "rollcall/core/node.h"
#include "rollcall/session/commands/orders.h"

namespace rollcall {

/// What `orders --json` prints.
Node orders_data(const OrdersResult& result);

}  // namespace rollcall
