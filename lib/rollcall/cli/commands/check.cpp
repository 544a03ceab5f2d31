#include "rollcall/view/text/check.h"

#include <chrono>
#include <filesystem>
#include <utility>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/cli/interrupt.h"
#include "rollcall/cli/invariant_flags.h"
#include "rollcall/cli/progress_line.h"
#include "rollcall/core/text.h"
#include "rollcall/view/text/rules_name.h"

namespace rollcall::cli {
namespace {

constexpr Flag check_games_flag{"games", "N",
                                "play at most so many games (default: 10,000 generated, or 1,000 of a scenario)"};
constexpr Flag time_flag{"time", "SECONDS", "play for at most so long; 90s, 5m and 2h will do too"};
constexpr Flag first_game_flag{"first-game", "N",
                               "begin with this game of the seed's series (default: 0), to split or go on with a run"};
constexpr Flag series_seed_flag{"seed", "N", "make the games from this number (default: 0)"};
constexpr Flag keep_going_flag{"keep-going", "", "play all the games, even after a finding"};
constexpr Flag house_rules_flag{"house-rules", "", "vary the numbers, the tables and the order of the phases too"};
constexpr Flag any_setup_flag{"any-setup", "",
                              "also generate set-ups that play would not reach: overstacked, in water, and so on"};
constexpr Flag coverage_flag{"coverage", "", "print the count of every rule and value"};
constexpr Flag no_shrink_flag{"no-shrink", "",
                              "report the first game that breaks each invariant, as far as the breach"};
constexpr std::int64_t most_games_checked = 1'000'000'000'000'000;

std::optional<std::chrono::milliseconds> time_allowed(const Arguments& arguments) {
  const auto given = arguments.text(time_flag);
  if (!given) return std::nullopt;
  std::string_view figure = trim(*given);
  int seconds_each = 1;
  for (const auto& [unit, seconds] : {std::pair{'s', 1}, {'m', 60}, {'h', 3600}}) {
    if (!trim(*given).ends_with(unit)) continue;
    figure.remove_suffix(1);
    seconds_each = seconds;
  }
  const auto amount = figure.ends_with('"') ? std::nullopt : parse_length(figure);
  if (!amount || amount->hundredths <= 0)
    throw UsageError(fmt::format("--time takes a time such as 30, 2.5s, 10m or 8h, not \"{}\"", *given));
  return std::chrono::milliseconds(std::int64_t{amount->hundredths} * 10 * seconds_each);
}

RandomGames random_games_of(const Context& context) {
  const Arguments& arguments = context.arguments;
  const std::string& operand = arguments.operands().front();
  const Seed seed = seed_of(arguments).value_or(Seed{});
  std::error_code ignored;
  const bool names_a_file =
      std::filesystem::exists(operand, ignored) || operand.find_first_of("./") != std::string::npos;
  const bool is_scenario = find_game(context.games, operand) == nullptr && names_a_file;
  const bool rules_are_fixed = is_scenario || arguments.has(flag::rules) || arguments.has(flag::set);
  if (rules_are_fixed && arguments.has(house_rules_flag))
    throw UsageError("--house-rules varies the rules, which a scenario, --rules or --set would fix");
  if (is_scenario && arguments.has(any_setup_flag))
    throw UsageError("--any-setup is for generated games; a scenario is played as it is written");
  if (is_scenario) return {open_scenario(context, operand), seed};
  const Game& game = game_named(context.games, operand);
  const Openings openings = arguments.has(any_setup_flag) ? Openings::any : Openings::reachable;
  if (rules_are_fixed) return {game, rules_for(game, context), seed, openings};
  return {game, arguments.has(house_rules_flag) ? Variety::house_rules : Variety::switches, seed, openings};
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

struct CheckRun {
  CheckResult check_games;
  std::uint64_t first_game = 0;
  bool interrupted = false;
};

CheckRun check_until_stopped(const Context& context, const RandomGames& series, const UserInvariants& asked_for) {
  const Arguments& arguments = context.arguments;
  const auto time = time_allowed(arguments);
  const std::int64_t usual_games = series.is_generated() ? 10'000 : 1'000;
  const auto games = static_cast<std::uint64_t>(
      arguments.number(check_games_flag, 1, most_games_checked).value_or(time ? most_games_checked : usual_games));
  const auto first_game =
      static_cast<std::uint64_t>(arguments.number(first_game_flag, 0, most_games_checked).value_or(0));

  const Interrupt interrupt;
  Workers workers = interrupt.workers(arguments);
  if (time) workers.deadline = std::chrono::steady_clock::now() + *time;
  ProgressLine progress_line(context);
  const std::string goal = games < most_games_checked ? " of " + with_commas(games) : "";
  const auto progress = [&](std::uint64_t played) {
    progress_line.show(
        [&] { return fmt::format("{}{} games played; Ctrl-C reports on them", with_commas(played), goal); });
  };
  return {check_games(series, asked_for, {first_game, games, arguments.has(keep_going_flag), workers, progress}),
          first_game, interrupt.happened()};
}

std::vector<Counterexample> shrink_all(const Context& context, const RandomGames& series,
                                       const UserInvariants& asked_for, const CheckResult& hunted) {
  const Interrupt interrupt;
  ProgressLine progress_line(context);
  const auto progress = [&](const Case& game) { progress_line.show([&] { return shrinking_note(game); }); };
  std::vector<Counterexample> found;
  found.reserve(hunted.broken.size());
  for (BrokenInvariant quarry : hunted.broken) {
    Workers workers = interrupt.workers(context.arguments);
    if (context.arguments.has(no_shrink_flag)) {
      quarry.games.resize(1);
      workers.deadline = std::chrono::steady_clock::now();
    }
    found.push_back(shrink_finding(series, asked_for, quarry, {.workers = workers, .progress = progress}));
  }
  if (interrupt.happened()) context.note("Interrupted while shrinking: a smaller game may well break it too.");
  return found;
}

void print_run(const Context& context, const RandomGames& series, const UserInvariants& asked_for, const CheckRun& run,
               std::span<const Counterexample> found) {
  const Coverage& coverage = run.check_games.coverage;
  for (std::size_t number = 0; number < found.size(); ++number) {
    print_counterexample(
        found[number], fmt::format("game {}", run.check_games.broken[number].games[found[number].source]), context.out);
  }
  const std::string rules = series.varies_rules() ? "rules varied" : "rules " + short_name_of(*series.usual_rules());
  context.out.paragraph(
      fmt::format("{}, {}, seed {}: {}, {}, {}.", series.game().book().title, rules, index(series.seed()),
                  counted(coverage.games(), series.is_generated() ? "generated game" : "game"),
                  counted(coverage.orders(), "order"), counted(coverage.events(), "event")),
      0, Tone::strong);
  if (found.empty()) context.out.line("No invariant was broken in them, which is evidence and not proof.");
  if (found.empty() || context.arguments.has(coverage_flag) || context.arguments.has(keep_going_flag)) {
    context.out.line();
    print_coverage(coverage, series, context.arguments.has(coverage_flag), context.out);
  } else {
    print_unbroken(coverage, asked_for, context.out);
  }
}

Exit check_random_games(const Context& context, const RandomGames& series, const UserInvariants& asked_for) {
  const UserInvariants watched = asked_for.under_review();
  const CheckRun run = check_until_stopped(context, series, watched);
  const std::uint64_t next_game = run.first_game + run.check_games.coverage.games();
  if (run.interrupted) context.note(fmt::format("Interrupted; --first-game {} goes on from here.", next_game));
  if (run.check_games.coverage.games() == 0)
    throw InputError("no game was finished in that time, so nothing was checked");
  const std::vector<Counterexample> found = shrink_all(context, series, asked_for, run.check_games);
  if (!context.json()) print_run(context, series, asked_for, run, found);
  Node data = coverage_data(run.check_games.coverage, series);
  report_claim_warnings(
      context, claim_warnings_of(watched, *series.opening_of(run.first_game, series.usual_rules()).setup), data);
  Node violations = write_counterexamples(context, found);
  if (context.json()) {
    for (std::size_t number = 0; number < found.size(); ++number) {
      violations.get<Node::List>()->at(number)["game"] = run.check_games.broken[number].games[found[number].source];
    }
    data["violations"] = std::move(violations);
    data["seed"] = static_cast<std::uint64_t>(series.seed());
    data["next_game"] = next_game;
    data["interrupted"] = run.interrupted;
    context.out.json(data);
  }
  return found.empty() ? Exit::fine : Exit::finding;
}

Exit run_check(const Context& context) {
  const RandomGames series = random_games_of(context);
  UserInvariants asked_for = user_invariants_of(context.arguments);
  series.look_up(asked_for);
  try_output(context.arguments);
  if (const Verdict refusal = series.refusal()) return refuse(context, *refusal);
  try {
    return check_random_games(context, series, asked_for);
  } catch (const FaultyGame& fault) {
    throw Bug(fmt::format("in game {}, {}\nThat game alone:\n  {}", fault.number(), fault.what(),
                          command_for_game(context.arguments, fault.number())));
  }
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .group = Group::test,
      .summary = "hunt through random games for a broken invariant, and shrink it",
      .usages{"GAME|SCENARIO [--games N] [--invariant NAME]... [--never \"UNIT STATUS\"]... [--claim FILE.lua]... [-o "
              "LOG]"},
      .description =
          "Asks \"can this ever happen?\". It plays random games, from generated scenarios or from yours, and checks "
          "each "
          "event against the invariants that the rules claim and those that you ask for. Without --rules or --set, "
          "generated games also vary the editions and readings. A scenario's own orders are played first.\n"
          "If an invariant breaks, it prints the smallest game that it can make break it, as a scenario to set up on a "
          "table, and exits with 1. Otherwise it says how hard it looked: how often each invariant had anything to "
          "judge, "
          "and what was never reached. Ctrl-C reports on the games so far.",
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
