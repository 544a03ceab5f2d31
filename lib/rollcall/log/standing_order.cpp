#include "rollcall/log/standing_order.h"

#include <utility>

namespace rollcall {

std::optional<StandingOrder> StandingOrder::in(const Order& order) {
  if (!order.is_standing() || !order.actors.empty() || order.arguments.size() != 2) return std::nullopt;
  const auto side = order.argument<Side>(0);
  const auto kind = order.argument<int>(1);
  if (!side || !kind || *kind < 0 || std::cmp_greater_equal(*kind, names_of(Kind{}).size())) return std::nullopt;
  return StandingOrder{*side, static_cast<Kind>(*kind)};
}

Order StandingOrder::as_order() const { return {.verb = word::none, .arguments{side, static_cast<int>(kind)}}; }

bool is_standing_order(const Event& event) {
  const auto* given = event.get<Given>();
  return given != nullptr && StandingOrder::in(given->order);
}

}  // namespace rollcall
