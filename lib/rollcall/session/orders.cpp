#include "rollcall/session/orders.h"

#include "rollcall/engine/rerun.h"
#include "rollcall/log/episodes.h"

namespace rollcall {

OrdersResult find_orders(const Log& log, const Setup& setup, const OrdersRequest& request) {
  OrdersResult result;
  Rerun rerun(setup, log.header.opening, nullptr);
  for_each_order(log.events, [&](std::span<const Event> events) {
    if (request.at && is_order(events.front()) && events.front().seq > *request.at) return;
    if (const auto parting = rerun.follow(events)) throw Bug("a game does not repeat: " + parting->what);
    result.seq = events.back().seq;
  });
  const Match& match = rerun.match();
  if (!match.begun()) throw InputError("this game stopped before its first phase had begun");
  result.position = match.position();
  if (match.over()) return result;
  Bots no_bots(setup, {}, match.seed().value_or(Seed{}));
  result.next = who_acts_next(match, no_bots);
  result.legal = legal_orders(setup, result.position, request.side);
  for (const LegalOrders& orders : result.legal) {
    if (!orders.completeness.complete && !result.completeness.grid) result.completeness = orders.completeness;
  }
  return result;
}

}  // namespace rollcall
