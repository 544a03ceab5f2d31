#include "rollcall/session/commands/new.h"

#include "rollcall/cli/commands/commands.h"

namespace rollcall::cli {
namespace {

constexpr Flag game_flag{"game", "NAME", "print a small game in Lua instead, with this name"};

Exit run_new(const Context& context) {
  const std::optional<std::string> name = context.arguments.text(game_flag);
  if (name.has_value() != context.arguments.operands().empty())
    throw UsageError("new needs either a GAME, for a scenario, or --game NAME, for a new game");
  if (name) {
    const NewGameResult result = answer(context.host, NewGameRequest{*name});
    context.json() ? context.out.json(Node::Table{{"game", result.game}, {"lua", result.lua}})
                   : context.out.say(result.lua);
    return Exit::fine;
  }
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
      .summary = "print a commented scenario, or a game in Lua, to start from",
      .usages{"GAME", "--game NAME"},
      .description =
          "Prints a small scenario that plays as it is, with a comment on each key. Save it, and change it to your own "
          "position. `rollcall --help` lists the games.\n"
          "With --game it prints a small game in Lua, which also plays as it is. Save it as NAME.lua, and give that "
          "file's name wherever a command takes GAME.",
      .examples{"rollcall new GAME > ours.toml", "rollcall new --game raid > raid.lua"},
      .operands{0, 1},
      .flags{game_flag},
      .run = run_new,
  };
}

}  // namespace rollcall::cli
