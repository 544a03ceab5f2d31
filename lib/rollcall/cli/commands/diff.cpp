#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/output_guards.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/core/output_file.h"
#include "rollcall/log/writer.h"
#include "rollcall/view/json/game_diff.h"
#include "rollcall/view/json/rules_diff.h"
#include "rollcall/view/page/changes_page.h"
#include "rollcall/view/text/game_diff.h"
#include "rollcall/view/text/rules_diff.h"

namespace rollcall::cli {
namespace {

constexpr Flag each_flag{"each", "",
                         "judge every order from the log's own position, so that one difference does not cause others"};
constexpr Flag spare_seed_flag{"seed", "N",
                               "supplies what thrown dice leave open, or the search for positions (default 0)"};
constexpr Flag seeds_flag{"seeds", "N", "give each outcome's share over this many seeds (default 1000)"};
constexpr Flag search_games_flag{"games", "N",
                                 "try at most this many generated games for each position (default 4000)"};
constexpr Flag save_positions_flag{"save", "FOLDER", "write each position as a scenario"};
constexpr Flag diff_output_flag{
    "output", "LOG|PAGE", "write the other game's log or, for two rule sets, an HTML page of the changes", false, 'o'};
constexpr std::int64_t most_tries = 100'000'000;

void refuse_flags(const Arguments& arguments, std::string_view form, std::initializer_list<Flag> flags) {
  for (const Flag& unwanted : flags) {
    if (arguments.has(unwanted)) throw UsageError(fmt::format("--{} has no meaning for {}", unwanted.name, form));
  }
}

Exit exit_for(bool same) { return same ? Exit::fine : Exit::finding; }

Exit diff_two_logs(const Context& context) {
  const std::vector<std::string>& files = context.arguments.operands();
  refuse_flags(context.arguments, "two logs",
               {flag::against, flag::against_set, flag::rules, flag::set, flag::output_log, each_flag, seeds_flag,
                search_games_flag, save_positions_flag});
  const auto [names, logs, found] = answer(context.host, DiffLogsRequest{{files[0], files[1]}});
  const TwoGames games{names, {&logs.front(), &logs.back()}};
  context.json() ? context.out.json(log_diff_data(games, found.diff, found.causes))
                 : print_log_diff(games, found.diff, found.causes, context.out);
  return exit_for(found.diff.same());
}

Exit diff_under_other_rules(const Context& context) {
  const Arguments& arguments = context.arguments;
  refuse_flags(arguments, "a log, which has its own rules",
               {flag::rules, flag::set, search_games_flag, save_positions_flag});
  if (arguments.has(each_flag))
    refuse_flags(arguments, "--each, which plays no one game", {flag::output_log, seeds_flag});
  WhatIfOptions options{
      .spare = seed_of(arguments).value_or(Seed{}), .each = arguments.has(each_flag), .workers{jobs_of(arguments)}};
  if (const auto seeds = arguments.number(seeds_flag, 1, most_tries)) options.seeds = static_cast<std::size_t>(*seeds);

  const auto [names, as_played, result] =
      answer(context.host, WhatIfRequest{arguments.operands().front(), against_options(arguments), options});
  const TwoGames games{names, {&as_played, &result.log}};
  context.json() ? context.out.json(what_if_data(games, result, options))
                 : print_what_if(games, result, options, context.out);
  if (const auto output = arguments.text(flag::output_log); output && result.refusal) {
    context.err.line("{} is not written, since those rules refuse the scenario.", *output);
  } else if (output) {
    write_log(result.log, *output);
  }
  return exit_for(result.diff.same());
}

Exit diff_rule_sets(const Context& context) {
  const Arguments& arguments = context.arguments;
  refuse_flags(arguments, "two rule sets", {each_flag, seeds_flag});
  if (arguments.has(diff_output_flag)) judge_output({diff_output_flag.name, "PAGE"}, arguments);
  try_output(arguments);
  SmallestPositionOptions options{.seed = seed_of(arguments).value_or(Seed{}), .workers{jobs_of(arguments)}};
  if (const auto games = arguments.number(search_games_flag, 1, most_tries))
    options.games = static_cast<std::size_t>(*games);

  const auto show_the_latest = [&](const DiffRulesResult& so_far) {
    if (so_far.revisions.empty()) {
      if (!context.json()) print_revisions_heading(so_far.sets, so_far.changes, context.out);
      return;
    }
    const Revision& revision = so_far.revisions.back();
    if (!context.json()) print_revision(so_far.sets, revision, context.out);
    context.out.flush();
    if (const auto folder = arguments.text(save_positions_flag); folder && revision.search.position_found)
      write_file(file_to_save(*folder, revision.change.path + ".toml"), revision_file(so_far.sets, revision));
  };

  const DiffRulesRequest request{arguments.operands().front(), rule_options(arguments), against_options(arguments),
                                 options};
  const DiffRulesResult result = answer(context.host, request, show_the_latest);
  if (context.json()) context.out.json(revisions_data(result.sets, result.revisions));
  if (const auto page = arguments.text(diff_output_flag)) {
    write_file(*page, changes_page(result));
    context.host.note(fmt::format("Wrote {}.", *page));
  }
  return exit_for(result.changes.empty());
}

Exit run_diff(const Context& context) {
  const std::vector<std::string>& operands = context.arguments.operands();
  if (operands.size() == 2) return diff_two_logs(context);
  return names_a_file(context.host, operands.front()) ? diff_under_other_rules(context) : diff_rule_sets(context);
}

}  // namespace

Command diff_command() {
  return {
      .name = "diff",
      .group = Group::compare,
      .summary = "show where two games differ, or what other rules would change",
      .usages{"LOG LOG2", "LOG [--against RULES] [--against-set KEY=VALUE]... [--each] [--seed N] [-o LOG2]",
              "GAME [--rules RULES] [--against RULES] [--against-set KEY=VALUE]... [--save FOLDER] [-o CHANGES.html]"},
      .description =
          "With two logs: where the games first differ, and how they end.\n"
          "With one log: the same orders and dice under other rules. It shows the first ruling that differs, the "
          "switch or table cell that causes it, every later difference, and how each unit ends. An order that has "
          "become illegal is skipped. Where thrown dice leave a roll open, --seed supplies it, and each outcome's "
          "share is given over many seeds.\n"
          "With a game: each difference between two rule sets, with the smallest position found in which legality, "
          "cost, markers or the exact odds differ. With -o it is also a page for playtesters, with each position on a "
          "map.\n"
          "The exit status is 0 if they are the same, and 1 if they differ.",
      .examples{"rollcall diff mine.replay yours.replay", "rollcall diff game.replay --against original",
                "rollcall diff GAME --against club.toml -o changes.html"},
      .operands{1, 2},
      .flags{flag::against, flag::against_set, each_flag, spare_seed_flag, seeds_flag, diff_output_flag, flag::rules,
             flag::set, search_games_flag, save_positions_flag, flag::jobs},
      .run = run_diff,
  };
}

}  // namespace rollcall::cli
