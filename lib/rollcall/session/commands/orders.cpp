#include "rollcall/session/commands/orders.h"

#include "rollcall/engine/rerun.h"
#include "rollcall/log/episodes.h"
#include "rollcall/session/sides.h"

namespace rollcall {

OrdersResult answer(Host& host, const OrdersRequest& request) {
  const Log log = read_log(request.log, host.files());
  if (request.at) within_log(*request.at, Seq{}, log.events.size());
  const std::optional<Side> side = side_if_named(request.side, log.header.frame, "--side");

  OrdersResult result{log.header, verified_setup(host, log, request.log)};
  const Setup& setup = *result.setup;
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
  result.legal = legal_orders(setup, result.position, side);
  for (const LegalOrders& orders : result.legal) {
    if (!orders.completeness.complete && !result.completeness.grid) result.completeness = orders.completeness;
  }
  return result;
}

}  // namespace rollcall
