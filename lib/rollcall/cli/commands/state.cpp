#include "rollcall/session/commands/state.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/cli/svg_output.h"
#include "rollcall/view/json/log.h"
#include "rollcall/view/svg/scene.h"
#include "rollcall/view/text/account.h"
#include "rollcall/view/text/map.h"

namespace rollcall::cli {
namespace {

Exit run_state(const Context& context) {
  const Arguments& arguments = context.arguments;
  const bool picture = wants_svg(context);
  const auto [log, setup, seq, position] = answer(
      context.host, StateRequest{arguments.operands().front(), seq_of(arguments), arguments.text(flag::side), picture});
  if (picture) return deliver_svg(context, svg::picture_at(log, setup.get(), seq)), Exit::fine;

  if (context.json()) {
    Node state = state_data(log.header, setup.get(), position);
    state["seq"] = to_node(seq);
    context.out.json(state);
  } else {
    print_heading(log.header, setup.get(), context.out);
    context.out.line("{}", moment_line(log.header, position, seq));
    print_position(log.header, setup.get(), position, context.out);
  }
  return Exit::fine;
}

}  // namespace

Command state_command() {
  return {
      .name = "state",
      .group = Group::look,
      .summary = "show the position at any moment of a log, with the map",
      .usages{"LOG [--at SEQ] [--side SIDE] [--svg [-o FILE]]"},
      .description =
          "Draws the map and lists every unit and marker, as they stood after an event, or else at the end. --at 0 is "
          "the set-up. With --side, events are numbered as `replay --side` numbers them.\n"
          "With --svg it is a picture to post or print, with the move or the shot that was being made, and a key.",
      .examples{"rollcall state game.replay --at 120", "rollcall state game.replay --svg -o board.svg"},
      .operands{1, 1},
      .flags{flag::at, flag::side, flag::svg, flag::output_svg},
      .run = run_state,
  };
}

}  // namespace rollcall::cli
