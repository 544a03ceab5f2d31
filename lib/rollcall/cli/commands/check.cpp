#include "rollcall/view/json/check.h"

#include <chrono>
#include <utility>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/output_guards.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/cli/saved_findings.h"
#include "rollcall/core/text.h"
#include "rollcall/view/text/check.h"

namespace rollcall::cli {
namespace {

constexpr Flag check_games_flag{"games", "N",
                                "play at most this many games (default: 10,000 generated, or 1,000 of a scenario)"};
constexpr Flag time_flag{"time", "SECONDS", "play for at most this long; 90s, 5m and 2h are accepted too"};
constexpr Flag first_game_flag{"first-game", "N",
                               "begin with this game of the seed's series (default: 0), to split or go on with a run"};
constexpr Flag series_seed_flag{"seed", "N", "make the games from this number (default: 0)"};
constexpr Flag keep_going_flag{"keep-going", "", "play all the games, even after a finding"};
constexpr Flag house_rules_flag{"house-rules", "", "vary the numbers, the tables and the order of the phases too"};
constexpr Flag any_setup_flag{"any-setup", "",
                              "also generate set-ups that play would not reach: overstacked, in water, and so on"};
constexpr Flag coverage_flag{"coverage", "", "print the count of every rule and value"};
constexpr Flag no_shrink_flag{"no-shrink", "",
                              "report the first game that breaks each invariant, up to the event that breaks it"};
CheckRequest check_request(const Context& context) {
  const Arguments& arguments = context.arguments;
  return {.subject = arguments.operands().front(),
          .rules = rule_options(arguments),
          .asked_for = user_invariants_of(context),
          .seed = seed_of(arguments).value_or(Seed{}),
          .first_game =
              static_cast<std::uint64_t>(arguments.number(first_game_flag, 0, CheckRequest::most_games).value_or(0)),
          .games = arguments.number(check_games_flag, 1, CheckRequest::most_games),
          .time = time_of(arguments, time_flag),
          .house_rules = arguments.has(house_rules_flag),
          .openings = arguments.has(any_setup_flag) ? Openings::any : Openings::reachable,
          .keep_going = arguments.has(keep_going_flag),
          .shrink = !arguments.has(no_shrink_flag),
          .jobs = jobs_of(arguments)};
}

/// The command that plays one game of this run, and no other.
std::string command_for_game(const Arguments& arguments, std::uint64_t number) {
  std::string command = "rollcall check " + shell_word(arguments.operands().front());
  for (const Flag& kept : {flag::rules, flag::set, flag::invariant, flag::never, flag::claim, flag::seed}) {
    for (const std::string& value : arguments.all(kept))
      command += fmt::format(" --{} {}", kept.name, shell_word(value));
  }
  if (arguments.has(house_rules_flag)) command += " --house-rules";
  if (arguments.has(any_setup_flag)) command += " --any-setup";
  return fmt::format("{} --first-game {} --games 1", command, number);
}

Exit run_check(const Context& context) try {
  const CheckRequest request = check_request(context);
  try_output(context.arguments);
  const auto answered = answer(context.host, request);
  if (const auto* refusal = std::get_if<Refusal>(&answered)) return context.refuse(*refusal);
  const auto& result = std::get<CheckResult>(answered);

  note_claim_warnings(context, result.claim_warnings);
  if (!context.json()) print_check(request, result, context.arguments.has(coverage_flag), context.out);
  Node data = check_data(result);
  write_counterexamples(context, result.found, data["violations"]);
  if (context.json()) context.out.json(data);
  return result.found.empty() ? Exit::fine : Exit::finding;
} catch (const FaultyGame& fault) {
  throw Bug(fmt::format("in game {}, {}\nThat game alone:\n  {}", fault.number(), fault.what(),
                        command_for_game(context.arguments, fault.number())));
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .group = Group::test,
      .summary = "search random games for a broken invariant, and shrink it",
      .usages{"GAME|SCENARIO [--games N] [--invariant NAME]... [--never \"UNIT STATUS\"]... [--claim FILE.lua]... [-o "
              "LOG]"},
      .description =
          "Asks \"can this ever happen?\". It plays random games, from generated scenarios or from yours, and checks "
          "each event against the invariants that the rules promise and those that you ask for. Without --rules or "
          "--set, generated games also vary the editions and readings. A scenario's own orders are played first.\n"
          "If an invariant breaks, it prints the smallest game that it can find to break it, as a scenario to set up "
          "on a table, and exits with 1. Otherwise it says what it searched: how often each invariant had anything to "
          "judge, and what was never reached. Ctrl-C reports on the games so far.",
      .examples{"rollcall check GAME --time 10m",
                "rollcall check GAME --rules club.toml --invariant fires-once -o finding.replay",
                "rollcall check replays/river-crossing.toml --never \"observer destroyed\""},
      .operands{1, 1},
      .flags{check_games_flag, time_flag, flag::invariant, flag::never, flag::claim, flag::output_finding, flag::rules,
             flag::set, series_seed_flag, first_game_flag, flag::jobs, house_rules_flag, any_setup_flag,
             keep_going_flag, no_shrink_flag, coverage_flag},
      .run = run_check,
  };
}

}  // namespace rollcall::cli
