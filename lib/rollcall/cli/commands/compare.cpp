#include "rollcall/view/text/compare.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/output_guards.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/core/text.h"
#include "rollcall/log/writer.h"
#include "rollcall/view/json/many_games.h"
#include "rollcall/view/text/many_games.h"

namespace rollcall::cli {
namespace {

constexpr Flag by_switch_flag{"by-switch", "", "also measure each difference between the rule sets by itself"};
constexpr Flag save_flips_flag{"save", "FOLDER", "write both logs of the first ten pairs whose winner changed"};

void save_flips(const Context& context, const std::string& folder, const CompareResult& result) {
  for (const Flip& flip : result.first_flips()) {
    std::string command = "rollcall diff";
    for (const std::size_t variant : {0U, 1U}) {
      const auto file =
          file_to_save(folder, fmt::format("{}-{}.replay", index(flip.seed), variant == 0 ? "first" : "second"));
      write_log(result.game_of(flip, variant), file);
      command += ' ' + shell_word(file.string());
    }
    context.host.note("Saved for: " + command);
  }
}

Exit run_compare(const Context& context) {
  const Arguments& arguments = context.arguments;
  const std::vector<std::string>& files = arguments.operands();
  const CompareRequest request{.scenario = files.front(),
                               .second_scenario = files.size() > 1 ? std::optional(files.back()) : std::nullopt,
                               .rules = rule_options(arguments),
                               .against = against_options(arguments),
                               .by_switch = arguments.has(by_switch_flag),
                               .games = paired_games_of(arguments)};
  const auto answered = answer(context.host, request);
  if (const auto* refusal = std::get_if<Refusal>(&answered)) return context.refuse(*refusal);
  const auto& result = std::get<CompareResult>(answered);

  if (context.json()) {
    context.out.json(comparison_data(result.comparison));
  } else if (arguments.has(comparison_flag::csv)) {
    context.out.say(comparison_csv(result.comparison, "variant"));
  } else {
    print_compare(request, result, context.out);
  }
  if (const auto folder = arguments.text(save_flips_flag)) save_flips(context, *folder, result);
  return Exit::fine;
}

}  // namespace

Command compare_command() {
  return {
      .name = "compare",
      .group = Group::compare,
      .summary = "play paired games under two rule sets or scenarios",
      .usages{"SCENARIO [--against RULES] [--against-set KEY=VALUE]... [--games N] [--by-switch]",
              "SCENARIO SCENARIO2 [--games N]"},
      .description =
          "Plays each game twice with the same dice, once for each variant, and gives the difference in wins, losses "
          "by kind of unit and length, each with a 95% interval. It lists the seeds of the games whose winner changed, "
          "for `diff`.\n"
          "A scenario's own orders are played first, without their thrown dice; then bots play the game out. The "
          "figures are those of these bots, and players' results may differ. The scenario's [set] and --set apply to "
          "both rule sets.",
      .examples{"rollcall compare replays/river-crossing.toml --against original --games 1000 --by-switch",
                "rollcall compare bunched.toml spread.toml --bot blue=tactical --bot red=hold --csv"},
      .operands{1, 2},
      .flags{flag::against, flag::against_set, comparison_flag::games, by_switch_flag, comparison_flag::bot,
             comparison_flag::no_bots, comparison_flag::seed, flag::jobs, comparison_flag::csv, save_flips_flag,
             flag::rules, flag::set},
      .run = run_compare,
  };
}

}  // namespace rollcall::cli
