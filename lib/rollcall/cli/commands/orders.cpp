#include "rollcall/session/orders.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/verified_setup.h"
#include "rollcall/view/json/orders.h"
#include "rollcall/view/text/account.h"
#include "rollcall/view/text/legal_orders.h"

namespace rollcall::cli {
namespace {

constexpr Flag whose_flag{flag::side.name, flag::side.value, "list only this side's orders"};
constexpr Flag all_flag{"all", "", "show every order, however many a unit has"};

Exit run_orders(const Context& context) {
  const Arguments& arguments = context.arguments;
  const std::string& file = arguments.operands().front();
  const Log log = read_log(file);
  OrdersRequest request{.at = seq_of(arguments, log.events.size())};
  if (const auto side = arguments.text(whose_flag)) request.side = side_named(*side, log.header.frame, "--side");
  const SharedSetup setup = verified_setup(context, log, file);
  const OrdersResult result = find_orders(log, *setup, request);
  if (context.json()) return context.out.json(orders_data(result, log.header)), Exit::fine;

  constexpr std::size_t most_shown = 12;
  print_heading(log.header, setup.get(), context.out);
  print_orders(result, arguments.has(all_flag) ? LegalOrders::most : most_shown, log.header, context.out);
  return Exit::fine;
}

}  // namespace

Command orders_command() {
  return {
      .name = "orders",
      .group = Group::play,
      .summary = "list the legal orders, and say who acts next",
      .usages{"LOG [--at SEQ] [--side SIDE] [--all]"},
      .description =
          "Lists what each side may order at the end of a log, or after an event. Events have the numbers of the "
          "whole log, even with --side.\n"
          "A move is listed by where it ends, and for one unit at a time. Points on a table are a sample, on a grid. "
          "Left out are `end`, standing orders, the umpire's orders, and orders that change nothing.",
      .examples{"rollcall orders game.replay --at 120 --side blue"},
      .operands{1, 1},
      .flags{flag::at, whose_flag, all_flag},
      .run = run_orders,
  };
}

}  // namespace rollcall::cli
