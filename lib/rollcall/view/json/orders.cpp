#include "rollcall/view/json/orders.h"

#include "rollcall/log/wording.h"

namespace rollcall {

Node orders_data(const OrdersResult& result) {
  const Header& header = result.header;
  const Wording wording(header);
  Node data = Node::Table{{"seq", to_node(result.seq)}, {"complete", result.completeness.complete}};
  if (result.completeness.grid) data["grid"] = *result.completeness.grid;
  if (result.next) data["waiting_for"] = header.frame.sides[result.next->side];
  Node& orders = data["orders"] = Node::list();
  for (const LegalOrders& legal : result.legal) {
    for (const Order& order : legal.orders) orders.push(wording.of(order));
  }
  return data;
}

}  // namespace rollcall
