#include "rollcall/view/json/rules.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/view/text/rules.h"

namespace rollcall::cli {
namespace {

constexpr Flag toml_flag{"toml", "", "print the whole rule set as a house-rule file to edit"};

Exit run_rules(const Context& context) {
  const Arguments& arguments = context.arguments;
  const std::vector<std::string>& operands = arguments.operands();
  if (arguments.has(toml_flag) && operands.size() != 1) throw UsageError("--toml takes a game, and no rule");
  if (operands.empty()) {
    const Games& games = context.host.games();
    context.json() ? context.out.json(games_data(games)) : print_games(games, context.out);
    return Exit::fine;
  }

  const auto id = operands.size() > 1 ? std::optional(operands[1]) : std::nullopt;
  const RulesResult result = answer(context.host, RulesRequest{operands.front(), id, rule_options(arguments)});
  if (arguments.has(toml_flag)) return context.out.say(to_commented_toml(*result.rule_set)), Exit::fine;
  context.json() ? context.out.json(rules_data(result)) : print_rules(result, id.has_value(), context.out);
  return Exit::fine;
}

}  // namespace

Command rules_command() {
  return {
      .name = "rules",
      .group = Group::play,
      .summary = "list the games, a game's rules, or a whole rule set to edit",
      .usages{"[GAME [ID]]", "GAME --toml"},
      .description =
          "Lists a game's rules, switches and invariants. With the id of one, or its first part, gives that one with "
          "its numbers.\n"
          "Each has a standing. Published: the revision or variant states it. Reported: its authors say this of the "
          "original game. Interpretation: the text is unclear or silent, and this is our reading. Stand-in: ours, so "
          "that a whole game can be played. House: you changed it.",
      .examples{"rollcall rules GAME victory", "rollcall rules GAME --toml > club.toml"},
      .operands{0, 2},
      .flags{toml_flag, flag::rules, flag::set},
      .run = run_rules,
  };
}

}  // namespace rollcall::cli
