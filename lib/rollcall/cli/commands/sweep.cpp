#include "rollcall/session/commands/sweep.h"

#include <algorithm>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/experiment_output.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/cli/svg_output.h"
#include "rollcall/core/text.h"
#include "rollcall/view/text/many_games.h"

namespace rollcall::cli {
namespace {

Exit run_sweep(const Context& context) {
  const Arguments& arguments = context.arguments;
  if (!arguments.has(comparison_flag::vary))
    throw UsageError("sweep needs --vary with a key and its values, such as --vary force.blue=1,1.5,2");
  check_experiment_output(context);
  const auto answered =
      answer(context.host, SweepRequest{scenario_files(arguments, arguments.operands().front()),
                                        varyings_of(arguments, comparison_flag::vary), paired_games_of(arguments)});
  if (const auto* refusal = std::get_if<Refusal>(&answered)) return context.refuse(*refusal);
  deliver_experiment(context, std::get<ExperimentResult>(answered), nullptr);
  return Exit::fine;
}

}  // namespace

Command sweep_command() {
  return {
      .name = "sweep",
      .group = Group::compare,
      .summary = "measure a result against a rule value, or a side's strength",
      .usages{"SCENARIO --vary KEY=V,V,... [--vary ...]... [--games N] [--robust] [--svg [-o FILE]]"},
      .description =
          "Plays the same games, with the same dice, at each combination of the values, and says where a side's wins "
          "cross one half along the first key. A key is any value of the rules or the scenario, or force.SIDE, which "
          "multiplies that side and keeps its mix of units. A copy stands where the original does.\n"
          "A scenario's own orders are played first, without their thrown dice; then bots play the game out. The "
          "figures are those of these bots, and players' results may differ.",
      .examples{
          "rollcall sweep replays/bradley-advance.toml --vary force.blue=1,1.5,2 --vary dice=d6,d10 --bot red=hold",
          "rollcall sweep replays/river-crossing.toml --vary companion.dies_on=1,2,3 --games 500 --csv"},
      .operands{1, 1},
      .flags{comparison_flag::vary, comparison_flag::robust, comparison_flag::games, comparison_flag::bot,
             comparison_flag::no_bots, comparison_flag::seed, flag::jobs, comparison_flag::csv, flag::rules, flag::set,
             flag::svg, flag::output_svg},
      .run = run_sweep,
  };
}

}  // namespace rollcall::cli
