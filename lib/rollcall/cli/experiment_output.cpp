#include "rollcall/cli/experiment_output.h"

#include "rollcall/cli/request_flags.h"
#include "rollcall/cli/svg_output.h"
#include "rollcall/view/json/many_games.h"
#include "rollcall/view/svg/experiment_chart.h"
#include "rollcall/view/text/compare.h"

namespace rollcall::cli {

void check_experiment_output(const Context& context) {
  const Arguments& arguments = context.arguments;
  const bool picture = wants_svg(context);
  const bool sheet = arguments.has(comparison_flag::csv);
  if (picture && sheet) throw UsageError("give --svg or --csv, not both");
  if (arguments.has(comparison_flag::robust) && (sheet || (picture && !arguments.has(flag::output_svg))))
    throw UsageError(
        "--robust is reported as text or with --json, so leave out --csv, and send a picture to a file with -o");
}

void deliver_experiment(const Context& context, const ExperimentResult& result, const CompareRequest* compared) {
  if (wants_svg(context)) {
    deliver_svg(context, svg::experiment_chart(result));
    if (!result.robustness) return;
  }
  if (context.json()) return context.out.json(experiment_data(result));
  if (context.arguments.has(comparison_flag::csv)) return context.out.say(experiment_csv(result.experiment));
  print_experiment(result, compared, context.out);
}

}  // namespace rollcall::cli
