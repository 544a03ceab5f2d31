#include "rollcall/session/commands/table.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/cli/svg_output.h"
#include "rollcall/view/json/odds_table.h"
#include "rollcall/view/svg/heat_map.h"
#include "rollcall/view/text/odds_table.h"

namespace rollcall::cli {
namespace {

constexpr Flag table_vary_flag{"vary", "KEY=V,V,...",
                               "a value of the rules or the scenario, and what to try for it; may be repeated", true};
constexpr Flag of_flag{"of", "\"UNIT STATUS\"", "the outcome whose chance is wanted"};
constexpr Flag rises_flag{"rises", "KEY",
                          "claim that the chance never falls along this key's values, in the order given", true};
constexpr Flag falls_flag{"falls", "KEY", "claim that it never rises", true};

Exit run_table(const Context& context) {
  const Arguments& arguments = context.arguments;
  if (!arguments.has(table_vary_flag))
    throw UsageError("table needs --vary with a key and its values, such as --vary unit.tank.attack=2..8");
  if (!arguments.has(of_flag))
    throw UsageError(R"(table needs --of with a unit and a status, such as --of "tank destroyed")");
  const bool is_picture = wants_svg(context);
  const bool is_csv = arguments.has(comparison_flag::csv);
  if (is_csv && (is_picture || context.json())) throw UsageError("give only one of --csv, --json and --svg");

  const TableResult result =
      answer(context.host, TableRequest{.source = scenario_files(arguments, arguments.operands().front()),
                                        .varied = varyings_of(arguments, table_vary_flag),
                                        .of = arguments.all(of_flag).front(),
                                        .against = against_options(arguments),
                                        .rises = arguments.all(rises_flag),
                                        .falls = arguments.all(falls_flag),
                                        .jobs = jobs_of(arguments)});
  if (is_picture || is_csv) {
    is_picture ? deliver_svg(context, svg::heat_map(result)) : context.out.say(table_csv(result));
    if (!context.quiet()) print_trends(result, context.err);
  } else {
    context.json() ? context.out.json(table_data(result)) : print_table(result, context.out);
  }
  return result.has_breaches() ? Exit::finding : Exit::fine;
}

}  // namespace

Command table_command() {
  return {
      .name = "table",
      .group = Group::compare,
      .summary = "give the exact chance over a grid of values",
      .usages{"SCENARIO --vary KEY=V,V,... --of \"UNIT STATUS\" [--against RULES] [--rises KEY] [--falls KEY] "
              "[--csv|--svg]"},
      .description =
          "Gives the exact chance that a scenario's orders leave a unit with a status, at every combination of the "
          "values. The last key makes the columns. With --against it gives both rule sets' tables, and their "
          "difference.\n"
          "A key is a path of the rules, unit.ID.KEY, type.NAME.KEY, force.SIDE, or the scenario's own, such as "
          "weather.night. Its values are a list, a run such as 1..6, or `all` for every choice. On a table, "
          "unit.ID.at.x and unit.ID.at.y move a stand.\n"
          "--rises and --falls test that more of something is never worse. The exit status is 1 if it is.",
      .examples{"rollcall table docs/examples/duel.toml --vary unit.target.type=all --vary unit.target.at.y=4,8,12 "
                "--of \"target destroyed\" --against d6",
                "rollcall table docs/examples/duel.toml --vary unit.target.at.y=1..40 --of \"target destroyed\" "
                "--falls unit.target.at.y"},
      .operands{1, 1},
      .flags{table_vary_flag, of_flag, flag::against, flag::against_set, rises_flag, falls_flag, comparison_flag::csv,
             flag::svg, flag::output_svg, flag::rules, flag::set, flag::jobs},
      .run = run_table,
  };
}

}  // namespace rollcall::cli
