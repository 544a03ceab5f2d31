
#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/experiment_output.h"
#include "rollcall/cli/output_guards.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/cli/svg_output.h"
#include "rollcall/core/text.h"
#include "rollcall/log/writer.h"
#include "rollcall/view/text/many_games.h"

namespace rollcall::cli {
namespace {

constexpr Flag by_switch_flag{"by-switch", "", "also measure each difference between the rule sets by itself"};
constexpr Flag save_flips_flag{"save", "FOLDER", "write both logs of the first ten pairs whose winner changed"};

void save_flips(const Context& context, const std::string& folder, const ExperimentResult& result) {
  for (const Flip& flip : first_flips(result)) {
    std::string command = "rollcall diff";
    for (const std::size_t variant : {0U, 1U}) {
      const auto file =
          file_to_save(folder, fmt::format("{}-{}.replay", index(flip.seed), variant == 0 ? "first" : "second"));
      write_log(game_of(result, flip, variant), file);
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
                               .games = paired_games_of(arguments),
                               .varied = varyings_of(arguments, comparison_flag::vary)};
  if (arguments.has(save_flips_flag) && !request.varied.empty()) throw UsageError("give --save or --vary, not both");
  check_experiment_output(context);
  const auto answered = answer(context.host, request);
  if (const auto* refusal = std::get_if<Refusal>(&answered)) return context.refuse(*refusal);
  const auto& result = std::get<ExperimentResult>(answered);
  deliver_experiment(context, result, &request);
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
              "SCENARIO SCENARIO2 [--games N]",
              "SCENARIO SCENARIO2 --vary KEY=V,V,... [--vary ...]... [--robust] [--svg [-o FILE]]"},
      .description =
          "Plays each game twice with the same dice, once for each variant, and gives the difference in wins, losses "
          "by kind of unit and length, each with a 95% interval. It lists the seeds of the games whose winner changed, "
          "for `diff`.\n"
          "With --vary it does that at each combination of the values, as `sweep` takes them. It then also gives the "
          "difference of differences along the first key, and says where a result changes its sign.\n"
          "A scenario's own orders are played first, without their thrown dice; then bots play the game out. The "
          "figures are those of these bots, and players' results may differ. The scenario's [set] and --set apply to "
          "both rule sets.",
      .examples{"rollcall compare replays/river-crossing.toml --against original --games 1000 --by-switch",
                "rollcall compare bunched.toml spread.toml --bot blue=tactical --bot red=hold --csv",
                "rollcall compare spread.toml bunched.toml --vary stacks=all --vary force.blue=1,1.5 --robust"},
      .operands{1, 2},
      .flags{flag::against, flag::against_set, comparison_flag::games, by_switch_flag, comparison_flag::vary,
             comparison_flag::robust, comparison_flag::bot, comparison_flag::no_bots, comparison_flag::seed, flag::jobs,
             comparison_flag::csv, save_flips_flag, flag::rules, flag::set, flag::svg, flag::output_svg},
      .run = run_compare,
  };
}

}  // namespace rollcall::cli
