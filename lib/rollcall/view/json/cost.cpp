#include "rollcall/view/json/cost.h"

#include "rollcall/engine/summaries.h"

namespace rollcall {

Node cost_data(const CostResult& result) {
  const Frame& frame = result.frame;
  Node data = Node::Table{{"cost", {}}, {"items", Node::list()}};
  for (const Side side : both_sides) data["cost"][frame.sides[side]] = total_of(result.bill, side);
  for (const Charge& charge : result.bill) {
    data["items"].push(Node::Table{{"side", frame.sides[charge.side]},
                                   {"item", charge.item},
                                   {"count", charge.count},
                                   {"each", charge.each},
                                   {"standing", name_of(charge.standing)}});
  }
  return data;
}

}  // namespace rollcall
