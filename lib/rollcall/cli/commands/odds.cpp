#include "rollcall/view/json/odds.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/view/json/play.h"
#include "rollcall/view/text/odds.h"

namespace rollcall::cli {
namespace {

constexpr Flag given_flag{"given", "", "keep the faces that are known, and give the odds on the rest"};
constexpr Flag samples_flag{"samples", "N", "estimate all odds from this many sampled games"};
constexpr std::int64_t most_samples = 100'000'000;

Exit run_odds(const Context& context) {
  const Arguments& arguments = context.arguments;
  const auto answered =
      answer(context.host, OddsRequest{.source = scenario_files(arguments, arguments.operands().front()),
                                       .at = seq_of(arguments),
                                       .given = arguments.has(given_flag),
                                       .against = against_options(arguments),
                                       .samples = arguments.number(samples_flag, 1, most_samples),
                                       .seed = seed_of(arguments).value_or(Seed{})});
  if (const auto* refusal = std::get_if<Refusal>(&answered)) {
    if (context.json()) context.out.json(Node::Table{{"refused", refusal_data(*refusal)}});
    return context.refuse(*refusal);
  }
  const auto& result = std::get<OddsResult>(answered);
  context.json() ? context.out.json(odds_data(result)) : print_odds(result, context.out);
  return Exit::fine;
}

}  // namespace

Command odds_command() {
  return {
      .name = "odds",
      .group = Group::dispute,
      .summary = "give the exact chances",
      .usages{"SCENARIO [--given] [--against RULES] [--samples N]", "LOG --at SEQ [--against RULES] [--samples N]"},
      .description =
          "Gives each unit's exact chance of each status after a scenario's orders. Thrown dice are ignored, unless "
          "--given keeps those that are known. An order that the dice may make illegal is skipped where they do.\n"
          "For a log it gives the chances of the order or phase that an event belongs to, from the position before it, "
          "with any check that the attack leads to.\n"
          "Shots that cannot affect each other are worked out separately, so a whole turn can be exact. Where too many "
          "rolls depend on each other, the units concerned get an estimate, which is labelled and has its interval.",
      .examples{"rollcall odds replays/bradley-example.toml --given",
                "rollcall odds replays/bradley-example.toml --against d6", "rollcall odds game.replay --at 42"},
      .operands{1, 1},
      .flags{given_flag, flag::at, samples_flag, flag::seed, flag::orders, flag::dice, flag::sides, flag::rules,
             flag::set, flag::against, flag::against_set},
      .run = run_odds,
  };
}

}  // namespace rollcall::cli
