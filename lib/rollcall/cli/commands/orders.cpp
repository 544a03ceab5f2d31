#include "rollcall/view/json/orders.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/view/text/legal_orders.h"

namespace rollcall::cli {
namespace {

constexpr Flag whose_flag{flag::side.name, flag::side.value, "list only this side's orders"};
constexpr Flag all_flag{"all", "", "show every order, however many a unit has"};

Exit run_orders(const Context& context) {
  const Arguments& arguments = context.arguments;
  const OrdersResult result =
      answer(context.host, OrdersRequest{arguments.operands().front(), seq_of(arguments), arguments.text(whose_flag)});
  constexpr std::size_t most_shown = 12;
  context.json() ? context.out.json(orders_data(result))
                 : print_orders(result, arguments.has(all_flag) ? LegalOrders::most : most_shown, context.out);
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
          "Lists what each side may order at the end of a log, or after an event. Events have the numbers of the whole "
          "log, even with --side.\n"
          "A move is listed by where it ends. Units that may move or fire together are listed singly. Points on a "
          "table are a sample, on a grid. "
          "Left out are `end`, standing orders, the umpire's orders, and orders that change nothing.",
      .examples{"rollcall orders game.replay --at 120 --side blue"},
      .operands{1, 1},
      .flags{flag::at, whose_flag, all_flag},
      .run = run_orders,
  };
}

}  // namespace rollcall::cli
