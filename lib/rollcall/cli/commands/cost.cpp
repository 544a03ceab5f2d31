#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/engine/summaries.h"

namespace rollcall::cli {
namespace {

Node bill_data(std::span<const Charge> bill, const Frame& frame) {
  Node data = Node::Table{{"cost", {}}, {"items", Node::list()}};
  for (const Side side : both_sides) data["cost"][frame.sides[side]] = total_of(bill, side);
  for (const Charge& charge : bill) {
    data["items"].push(Node::Table{{"side", frame.sides[charge.side]},
                                   {"item", charge.item},
                                   {"count", charge.count},
                                   {"each", charge.each},
                                   {"standing", name_of(charge.standing)}});
  }
  return data;
}

void print_bill(std::span<const Charge> bill, const Frame& frame, Printer& out) {
  if (bill.empty()) return out.line("Nothing in this scenario has a price in asset points.");
  for (const Side side : both_sides) {
    out.line(tone_of(side), "{}", frame.sides[side]);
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

Exit run_cost(const Context& context) {
  const Scenario scenario = open_scenario(context, context.arguments.operands().front());
  const std::vector<Charge> bill = scenario.setup->bill();
  const Frame& frame = scenario.setup->frame();
  context.json() ? context.out.json(bill_data(bill, frame)) : print_bill(bill, frame, context.out);
  return scenario.refusal ? refuse(context, *scenario.refusal) : Exit::fine;
}

}  // namespace

Command cost_command() {
  return {
      .name = "cost",
      .group = Group::play,
      .summary = "itemise what a scenario's sides cost in asset points",
      .usages{"SCENARIO"},
      .description =
          "Prints each side's bill for a design-your-own scenario, with the standing of each price. A side that is "
          "over "
          "its budget, or has equipment too early for the year, gets its bill and is then refused.",
      .examples{"rollcall cost replays/river-crossing.toml"},
      .operands{1, 1},
      .flags{flag::rules, flag::set},
      .run = run_cost,
  };
}

}  // namespace rollcall::cli
