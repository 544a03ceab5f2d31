#include "rollcall/view/text/cost.h"

#include "rollcall/engine/summaries.h"

namespace rollcall {

void print_cost(const CostResult& result, Printer& out) {
  const std::vector<Charge>& bill = result.bill;
  if (bill.empty()) return out.line("Nothing in this scenario has a price in asset points.");
  for (const Side side : both_sides) {
    out.line(tone_of(side), "{}", result.frame.sides[side]);
    std::vector<std::vector<Toned>> rows;
    for (const Charge& charge : bill) {
      if (charge.side != side) continue;
      rows.push_back({{charge.item},
                      {fmt::format("{} × {}", charge.count, charge.each)},
                      {fmt::format("{:>4}", std::int64_t{charge.count} * charge.each)},
                      {std::string(name_of(charge.standing)), Tone::faint}});
    }
    rows.push_back(
        {{"total asset points", Tone::strong}, {}, {fmt::format("{:>4}", total_of(bill, side)), Tone::strong}});
    out.table(rows, 2);
  }
}

}  // namespace rollcall
