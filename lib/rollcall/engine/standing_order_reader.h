#pragma once

#include <optional>

#include "rollcall/engine/order_text.h"
#include "rollcall/log/standing_order.h"

namespace rollcall {

/// Reads a whole line such as `red hold fire`; none if it is no standing order. A line that names no side is the
/// `writer`'s. Throws `InputError` if there is no writer either.
std::optional<StandingOrder> read_standing_order(const OrderText& line, const Frame& frame, std::optional<Side> writer,
                                                 const Origin& origin);

}  // namespace rollcall
