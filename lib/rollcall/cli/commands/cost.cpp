#include "rollcall/view/json/cost.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/view/text/cost.h"

namespace rollcall::cli {
namespace {

Exit run_cost(const Context& context) {
  const Arguments& arguments = context.arguments;
  const CostResult result = answer(context.host, CostRequest{scenario_files(arguments, arguments.operands().front())});
  context.json() ? context.out.json(cost_data(result)) : print_cost(result, context.out);
  return result.refusal ? context.refuse(*result.refusal) : Exit::fine;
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
          "over its budget, or has equipment too early for the year, gets its bill and is then refused.",
      .examples{"rollcall cost replays/river-crossing.toml"},
      .operands{1, 1},
      .flags{flag::rules, flag::set},
      .run = run_cost,
  };
}

}  // namespace rollcall::cli
