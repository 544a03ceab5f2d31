#include <algorithm>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/cli/svg_output.h"
#include "rollcall/core/text.h"
#include "rollcall/view/json/many_games.h"
#include "rollcall/view/svg/sweep_chart.h"
#include "rollcall/view/text/compare.h"
#include "rollcall/view/text/many_games.h"

namespace rollcall::cli {
namespace {

constexpr Flag vary_flag{"vary", "KEY=V,V,...",
                         "a value of the rules or the scenario, or force.SIDE, and what to try for it"};

Exit run_sweep(const Context& context) {
  const Arguments& arguments = context.arguments;
  if (!arguments.has(vary_flag))
    throw UsageError("sweep needs --vary with a key and its values, such as --vary force.blue=1,1.5,2");
  const Varying varying = varyings_of(arguments, vary_flag).front();
  constexpr std::size_t most_values = 100;
  if (varying.values.size() > most_values) throw UsageError(fmt::format("--vary takes at most {} values", most_values));
  const bool picture = wants_svg(context);
  if (picture && arguments.has(comparison_flag::csv)) throw UsageError("give --svg or --csv, not both");
  const auto answered = answer(context.host, SweepRequest{scenario_files(arguments, arguments.operands().front()),
                                                          varying, paired_games_of(arguments)});
  if (const auto* refusal = std::get_if<Refusal>(&answered)) return context.refuse(*refusal);
  const auto& result = std::get<SweepResult>(answered);

  if (picture) {
    deliver_svg(context, svg::curve(result.sweep, result.title));
  } else if (context.json()) {
    context.out.json(sweep_data(result.sweep));
  } else if (arguments.has(comparison_flag::csv)) {
    context.out.say(comparison_csv(result.sweep.comparison, result.sweep.key));
  } else {
    print_sweep(result, context.out);
  }
  return Exit::fine;
}

}  // namespace

Command sweep_command() {
  return {
      .name = "sweep",
      .group = Group::compare,
      .summary = "measure a result against a rule value, or a side's strength",
      .usages{"SCENARIO --vary KEY=V,V,... [--games N] [--svg [-o FILE]]"},
      .description =
          "Plays the same games, with the same dice, at each value, and says where a side's wins cross one half. The "
          "key is any value of the rules or the scenario, or force.SIDE, which multiplies that side: its units are "
          "copied in order, "
          "each with its passengers, and stand where the first does.\n"
          "A scenario's own orders are played first, without their thrown dice; then bots play the game out. The "
          "figures are those of these bots, and players' results may differ.",
      .examples{"rollcall sweep replays/bradley-advance.toml --vary force.blue=1,1.5,2,3 --bot red=hold",
                "rollcall sweep replays/river-crossing.toml --vary companion.dies_on=1,2,3 --games 500 --csv"},
      .operands{1, 1},
      .flags{vary_flag, comparison_flag::games, comparison_flag::bot, comparison_flag::no_bots, comparison_flag::seed,
             flag::jobs, comparison_flag::csv, flag::rules, flag::set, flag::svg, flag::output_svg},
      .run = run_sweep,
  };
}

}  // namespace rollcall::cli
