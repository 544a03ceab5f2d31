#include <limits>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/cli/svg_output.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/log/fold.h"
#include "rollcall/view/json/log.h"
#include "rollcall/view/svg/scene.h"
#include "rollcall/view/text/account.h"
#include "rollcall/view/text/map.h"

namespace rollcall::cli {
namespace {

void show_state(const Context& context, const Header& header, const Setup* setup, const Position& position, Seq seq) {
  const Scene scene = scene_of(header, setup, position);
  if (context.json()) {
    Node state = state_data(header, scene, position);
    state["seq"] = to_node(seq);
    return context.out.json(state);
  }
  print_heading(header, setup, context.out);
  context.out.line("{}", moment_line(header, position, seq));
  print_scene(scene, header.frame, context.out);
}

Exit run_state(const Context& context) {
  const Arguments& arguments = context.arguments;
  const bool picture = wants_svg(context);
  if (picture || arguments.has(flag::side)) {
    const auto [view, setup, digest] = open_log(context, arguments.operands().front());
    const Seq seq = seq_of(arguments, view.events.size()).value_or(static_cast<Seq>(view.events.size()));
    if (picture) {
      deliver_svg(context, svg::picture_at(view, setup.get(), seq));
    } else {
      show_state(context, view.header, setup.get(), position_after(view, seq), seq);
    }
    return Exit::fine;
  }

  LogReader reader(arguments.operands().front());
  const std::optional<Seq> wanted = seq_of(arguments, std::numeric_limits<std::uint32_t>::max());
  Position position = reader.header().opening;
  for (auto events = reader.next(); !events.empty(); events = reader.next()) {
    for (const Event& event : events) {
      if (!wanted || event.seq <= *wanted) apply(event, position);
    }
  }
  const Seq seq = seq_of(arguments, reader.events()).value_or(static_cast<Seq>(reader.events()));
  show_state(context, reader.header(), setup_for_reading(context, reader.header()).get(), position, seq);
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
          "Draws the map and lists every unit and marker, as they stood after an event, or else at the end. "
          "--at 0 is the set-up. With --side, events are numbered as `replay --side` numbers them.\n"
          "With --svg it is a picture to post or print, with the move or the shot that was being made, and a key.",
      .examples{"rollcall state game.replay --at 120", "rollcall state game.replay --svg -o board.svg"},
      .operands{1, 1},
      .flags{flag::at, flag::side, flag::svg, flag::output_svg},
      .run = run_state,
  };
}

}  // namespace rollcall::cli
