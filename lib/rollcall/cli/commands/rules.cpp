#include "rollcall/view/json/rules.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/core/output_file.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/view/page/player_aid.h"
#include "rollcall/view/text/rules.h"

namespace rollcall::cli {
namespace {

constexpr Flag toml_flag{"toml", "", "print the whole rule set as a house-rule file to edit"};
constexpr Flag stand_ins_flag{"stand-ins", "", "print our stand-ins as a form, to fill in from your rulebook"};

constexpr Flag aid_flag{"output", "PAGE", "write a player aid to print, as an HTML page", false, 'o'};

Exit run_rules(const Context& context) {
  const Arguments& arguments = context.arguments;
  const std::vector<std::string>& operands = arguments.operands();
  for (const Flag& file : {toml_flag, stand_ins_flag, aid_flag}) {
    if (arguments.has(file) && operands.size() != 1)
      throw UsageError(fmt::format("--{} takes a game, and no rule", file.name));
  }
  if (arguments.has(stand_ins_flag) && (arguments.has(toml_flag) || arguments.has(flag::set)))
    throw UsageError("--stand-ins goes with neither --toml nor --set");
  if (arguments.has(aid_flag) && (arguments.has(toml_flag) || arguments.has(stand_ins_flag) || context.json()))
    throw UsageError("-o writes the player aid; to keep other output, use > FILE");
  if (operands.empty()) {
    const Games& games = context.host.games();
    context.json() ? context.out.json(games_data(games)) : print_games(games, context.out);
    return Exit::fine;
  }

  const auto id = operands.size() > 1 ? std::optional(operands[1]) : std::nullopt;
  const RulesResult result = answer(context.host, RulesRequest{operands.front(), id, rule_options(arguments)});
  if (const auto page = arguments.text(aid_flag)) {
    write_file(*page, player_aid(*result.rule_set));
    return context.host.note(fmt::format("Wrote {}.", *page)), Exit::fine;
  }
  if (arguments.has(toml_flag)) return context.out.say(to_commented_toml(*result.rule_set)), Exit::fine;
  if (arguments.has(stand_ins_flag)) {
    const std::string extends = arguments.text(flag::rules).value_or(result.rule_set->edition());
    return context.out.say(to_stand_in_form(*result.rule_set, extends)), Exit::fine;
  }
  context.json() ? context.out.json(rules_data(result)) : print_rules(result, id.has_value(), context.out);
  return Exit::fine;
}

}  // namespace

Command rules_command() {
  return {
      .name = "rules",
      .group = Group::play,
      .summary = "list the games, a game's rules, or a whole rule set to edit",
      .usages{"[GAME [ID]]", "GAME --toml", "GAME --stand-ins", "GAME -o AID.html"},
      .description =
          "Lists a game's rules, switches and invariants. With the id of one, or its first part, gives that one with "
          "its numbers.\n"
          "Each has a standing. Published: the revision or variant states it. Reported: its authors say this of the "
          "original game. Interpretation: the text is unclear or silent, and this is our reading. Stand-in: ours, so "
          "that a whole game can be played. House: you changed it. Rulebook: you copied it from your own.",
      .examples{"rollcall rules GAME victory", "rollcall rules GAME --toml > club.toml",
                "rollcall rules GAME --stand-ins > box.toml", "rollcall rules GAME --rules club.toml -o aid.html"},
      .operands{0, 2},
      .flags{toml_flag, stand_ins_flag, aid_flag, flag::rules, flag::set},
      .run = run_rules,
  };
}

}  // namespace rollcall::cli
