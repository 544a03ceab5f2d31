#include "rollcall/session/commands/new.h"

#include "rollcall/cli/commands/commands.h"

namespace rollcall::cli {
namespace {

Exit run_new(const Context& context) {
  const NewResult result = answer(context.host, NewRequest{context.arguments.operands().front()});
  context.json() ? context.out.json(Node::Table{{"game", result.game}, {"scenario", result.scenario}})
                 : context.out.say(result.scenario);
  return Exit::fine;
}

}  // namespace

Command new_command() {
  return {
      .name = "new",
      .group = Group::play,
      .summary = "print a commented scenario to start from",
      .usages{"GAME"},
      .description =
          "Prints a small scenario that plays as it is, with a comment on each key. Save it, and change it to your own "
          "position. `rollcall --help` lists the games.",
      .examples{"rollcall new GAME > ours.toml"},
      .operands{1, 1},
      .run = run_new,
  };
}

}  // namespace rollcall::cli
