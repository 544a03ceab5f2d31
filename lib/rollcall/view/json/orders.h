#pragma once

#include "rollcall/core/node.h"
#include "rollcall/session/orders.h"

namespace rollcall {

/// What `orders --json` prints.
Node orders_data(const OrdersResult& result, const Header& header);

}  // namespace rollcall
