#include <algorithm>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/comparison_flags.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/core/output_file.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/log/writer.h"
#include "rollcall/study/compare/two_logs.h"
#include "rollcall/view/text/game_diff.h"
#include "rollcall/view/text/rules_diff.h"

namespace rollcall::cli {
namespace {

constexpr Flag each_flag{"each", "",
                         "judge every order from the log's own position, so that differences do not compound"};
constexpr Flag spare_seed_flag{"seed", "N",
                               "supplies what thrown dice leave open, or the search for positions (default 0)"};
constexpr Flag seeds_flag{"seeds", "N", "give each outcome's share over so many seeds (default 1000)"};
constexpr Flag search_games_flag{"games", "N", "try at most so many generated games for each position (default 4000)"};
constexpr Flag save_positions_flag{"save", "FOLDER", "write each position as a scenario"};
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
  const OpenedLog first = open_log(context, files[0]);
  const OpenedLog second = open_log(context, files[1]);
  const auto [diff, causes] = diff_with_causes(first.log, second.log, {first.setup.get(), second.setup.get()});
  const TwoGames games{names_of_files(files[0], files[1]), {&first.log, &second.log}};
  context.json() ? context.out.json(log_diff_data(games, diff, causes))
                 : print_log_diff(games, diff, causes, context.out);
  return exit_for(diff.same());
}

/// `--against` names a whole rule set, so a value that was set for the logged game is easily lost sight of.
void note_values_not_kept(const Context& context, const RuleSet& own, const RuleSet& other) {
  if (own.name() != own.edition() || !context.arguments.has(flag::against)) return;
  const SharedRules edition = edition_rules(own.book(), own.edition());
  const SharedRules named = load_rules(own.book(), *context.arguments.text(flag::against), {});
  std::vector<std::string> lost;
  for (const RuleChange& change : changes_between(*edition, own, TableDetail::tables)) {
    const auto is_lost = [&](const RuleDifference& value) {
      const auto text = [&](const RuleSet& rules) {
        return rules.find(value.path) != nullptr ? std::optional(rules.find(value.path)->text) : std::nullopt;
      };
      // A log that is older than a value did not set it.
      return (text(own) || !value.second) && text(other) != value.second && text(other) == text(*named);
    };
    if (std::ranges::any_of(change.values, is_lost)) lost.push_back(change.path);
  }
  if (!lost.empty())
    context.note(
        fmt::format("The game set {} for itself. --against does not keep that; --against-set would.", listed(lost)));
}

Exit diff_under_other_rules(const Context& context) {
  const Arguments& arguments = context.arguments;
  const std::string& file = arguments.operands().front();
  refuse_flags(arguments, "a log, which has its own rules",
               {flag::rules, flag::set, search_games_flag, save_positions_flag});
  if (arguments.has(each_flag))
    refuse_flags(arguments, "--each, which plays no one game", {flag::output_log, seeds_flag});
  spare_inputs(arguments);
  const Log log = read_log(file);
  const Scenario scenario = playable_scenario(context, log.header, file);
  const RuleSet& own = scenario.setup->rule_set();
  const SharedRules named = against_rules(own, context);
  if (!named) throw UsageError("diff needs a second log, --against or --against-set");
  const SharedRules other = with_own_types(*named, own);
  note_values_not_kept(context, own, *other);

  ProgressLine progress_line(context);
  WhatIfOptions options{
      .spare = seed_of(arguments).value_or(Seed{}), .each = arguments.has(each_flag), .workers{jobs_of(arguments)}};
  if (const auto seeds = arguments.number(seeds_flag, 1, most_tries)) options.seeds = static_cast<std::size_t>(*seeds);
  options.progress = [&](std::size_t done) {
    progress_line.show([&] { return fmt::format("{} of {} seeds", with_commas(done), with_commas(options.seeds)); });
  };
  WhatIf result;
  try {
    result = what_if(log, scenario, other, options);
  } catch (const InputError& error) {
    throw InputError(Origin::in(file), "cannot be played again: " + error.problems().front().message);
  }
  progress_line.clear();

  const TwoGames games{names_of_rules(own, *other, {"as played", "changed"}), {&log, &result.log}};
  context.json() ? context.out.json(what_if_data(games, result, options))
                 : print_what_if(games, result, options, context.out);
  if (const auto output = arguments.text(flag::output_log); output && result.refusal) {
    context.err.line("{} is not written, since those rules refuse the scenario.", *output);
  } else if (output) {
    write_log(result.log, *output);
  }
  return exit_for(result.diff.same());
}

Exit diff_rule_sets(const Context& context, const Game& game) {
  const Arguments& arguments = context.arguments;
  refuse_flags(arguments, "two rule sets", {flag::output_log, each_flag, seeds_flag});
  const SharedRules first = rules_for(game, context);
  const SharedRules second = against_rules(*first, context);
  if (!second) throw UsageError("diff needs a second rule set: give --against or --against-set");
  const TwoRuleSets sets{names_of_rules(*first, *second, {first->name(), "changed"}), {first, second}};
  SmallestPositionOptions options{.seed = seed_of(arguments).value_or(Seed{}), .workers{jobs_of(arguments)}};
  if (const auto games = arguments.number(search_games_flag, 1, most_tries))
    options.games = static_cast<std::size_t>(*games);

  const std::vector<RuleChange> changes = changes_between(*first, *second, TableDetail::tables);
  if (!context.json()) print_revisions_heading(sets, changes, context.out);
  std::vector<Revision> revisions;
  for (const RuleChange& change : changes) {
    ProgressLine progress_line(context);
    options.progress = [&](std::size_t tried) {
      progress_line.show([&] { return fmt::format("{}: {} tried", change.path, counted(tried, "game")); });
    };
    const Revision& revision =
        revisions.emplace_back(Revision{change, find_smallest_position(game, first, second, change, options)});
    progress_line.clear();
    if (!context.json()) print_revision(sets, revision, context.out);
    context.out.flush();
    if (const auto folder = arguments.text(save_positions_flag); folder && revision.search.position_found) {
      write_file(file_to_save(*folder, change.path + ".toml"), revision_file(sets, revision));
    }
  }
  if (context.json()) context.out.json(revisions_data(sets, revisions));
  return exit_for(changes.empty());
}

Exit run_diff(const Context& context) {
  const std::vector<std::string>& operands = context.arguments.operands();
  if (operands.size() == 2) return diff_two_logs(context);
  const std::filesystem::path name = operands.front();
  std::error_code ignored;
  const bool is_file = std::filesystem::exists(name, ignored) || name.has_extension() || name.has_parent_path();
  if (is_file && find_game(context.games, operands.front()) == nullptr) return diff_under_other_rules(context);
  return diff_rule_sets(context, game_named(context.games, operands.front()));
}

}  // namespace

Command diff_command() {
  return {
      .name = "diff",
      .group = Group::compare,
      .summary = "show where two games part, or what other rules would change",
      .usages{"LOG LOG2", "LOG [--against RULES] [--against-set KEY=VALUE]... [--each] [--seed N] [-o LOG2]",
              "GAME [--rules RULES] [--against RULES] [--against-set KEY=VALUE]... [--save FOLDER]"},
      .description =
          "With two logs: where the games first part, and how they end.\n"
          "With one log: the same orders and dice under other rules. It shows the first ruling that differs, the "
          "switch or "
          "table cell that causes it, every later difference, and how each unit ends. An order that has become illegal "
          "is "
          "skipped. Where thrown dice leave a roll open, --seed supplies it, and each outcome's share is given over "
          "many seeds.\n"
          "With a game: each difference between two rule sets, with the smallest position found in which legality, "
          "cost, "
          "markers or the exact odds differ.\n"
          "The exit status is 0 if they are the same, and 1 if they differ.",
      .examples{"rollcall diff mine.replay yours.replay", "rollcall diff game.replay --against original",
                "rollcall diff GAME --against club.toml"},
      .operands{1, 2},
      .flags{flag::against, flag::against_set, each_flag, spare_seed_flag, seeds_flag, flag::output_log, flag::rules,
             flag::set, search_games_flag, save_positions_flag, flag::jobs},
      .run = run_diff,
  };
}

}  // namespace rollcall::cli
