#include <algorithm>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/comparison_flags.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/log/writer.h"
#include "rollcall/view/text/many_games.h"
#include "rollcall/view/text/rules_diff.h"

namespace rollcall::cli {
namespace {

constexpr Flag by_switch_flag{"by-switch", "", "also measure each difference between the rule sets by itself"};
constexpr Flag save_flips_flag{"save", "FOLDER", "write both logs of the first ten pairs whose winner flipped"};
constexpr std::size_t most_flips_shown = 10;

/// `--against` stands where `--rules` would, so the scenario's `[set]` and `--set` apply under it too.
Scenario second_scenario(const Context& context, const Scenario& first) {
  const Arguments& arguments = context.arguments;
  const std::string& file = arguments.operands().back();
  Scenario scenario = arguments.operands().size() > 1 ? open_scenario(context, file) : first;
  const Game& game = scenario.setup->game();
  if (&game != &first.setup->game())
    throw InputError(Origin::in(file), fmt::format("is a scenario of {}, and the first is of {}", game.book().title,
                                                   first.setup->game().book().title));
  if (const auto against = arguments.text(flag::against)) {
    // Read apart, so that a fault is laid at the right flag.
    note_remarks(context, load_rules(game.book(), *against, {}, Origin::in("--against"))->remarks());
    scenario = read_scenario(scenario.tree, context.games, {against, arguments.all(flag::set)},
                             std::filesystem::path(file).parent_path());
  }
  if (!arguments.has(flag::against_set)) return scenario;
  return read_scenario(scenario.tree, game,
                       with_assignments(scenario.setup->rule_set(), arguments.all(flag::against_set), "--against-set"));
}

std::vector<Variant> variants_to_compare(const Context& context) {
  const Arguments& arguments = context.arguments;
  const std::vector<std::string>& files = arguments.operands();
  if (files.size() == 1 && !arguments.has(flag::against) && !arguments.has(flag::against_set)) {
    throw UsageError("compare needs a second scenario, --against or --against-set");
  }
  const Scenario first = open_scenario(context, files.front());
  const Scenario second = second_scenario(context, first);
  const RuleSet& first_rules = first.setup->rule_set();
  const RuleSet& second_rules = second.setup->rule_set();
  const std::array stems{std::filesystem::path(files.front()).stem().string(),
                         std::filesystem::path(files.back()).stem().string()};
  const auto names = stems[0] != stems[1] ? stems : names_of_rules(first_rules, second_rules, {"first", "second"});
  std::vector<Variant> variants{{names[0], first}, {names[1], second}};
  if (!arguments.has(by_switch_flag)) return variants;

  const std::vector<RuleChange> changes = changes_between(first_rules, second_rules, TableDetail::tables);
  if (changes.empty()) context.note("The rules are the same, so --by-switch has nothing to measure.");
  for (const RuleChange& change : changes) {
    try {
      variants.push_back({change.path, read_scenario(first.tree, first.setup->game(),
                                                     with_changes(first_rules, second_rules, {&change, 1}))});
    } catch (const InputError& error) {
      context.note(fmt::format("{} cannot be changed by itself: {}", change.path, error.problems().front().message));
    }
  }
  return variants;
}

void print_what_is_compared(std::span<const Variant> variants, Printer& out) {
  const Setup& first = *variants[0].scenario.setup;
  const TwoRuleSets sets{{variants[0].name, variants[1].name},
                         {first.shared_rules(), variants[1].scenario.setup->shared_rules()}};
  out.line(Tone::strong, "{}: {} against {}",
           first.frame().title.empty() ? first.game().book().title : first.frame().title, sets.names[0], sets.names[1]);
  const std::vector<RuleChange> changes = changes_between(*sets.rules[0], *sets.rules[1], TableDetail::tables);
  if (changes.empty()) out.line("  Both have the same rules.");
  for (const RuleChange& change : changes) out.line("  {}", with_standings(change, sets));
}

/// The command that plays one game of a pair again.
std::string command_for(const Arguments& arguments, const Comparison& comparison, std::size_t variant, Seed seed) {
  const bool second = variant == 1;
  std::string command =
      "rollcall play " + shell_word(second ? arguments.operands().back() : arguments.operands().front());
  const auto add = [&](std::string_view name, const std::vector<std::string>& values) {
    for (const std::string& value : values) command += fmt::format(" --{} {}", name, shell_word(value));
  };
  add("rules", arguments.all(second && arguments.has(flag::against) ? flag::against : flag::rules));
  add("set", arguments.all(flag::set));
  if (second) add("set", arguments.all(flag::against_set));
  const auto bot = [&](Side side) { return std::string(name_of(comparison.bots[side].value())); };
  add("bot", bot(Side::first) == bot(Side::second)
                 ? std::vector{bot(Side::first)}
                 : std::vector{comparison.sides[Side::first] + '=' + bot(Side::first),
                               comparison.sides[Side::second] + '=' + bot(Side::second)});
  return fmt::format("{} --seed {} -q -o {}.replay", command, index(seed), second ? "second" : "first");
}

/// Whether `play` would play the scenario as the comparison did: with no dice or seeds of its own, and the same sides.
bool plays_as_in_comparison(const Variant& variant, const Comparison& comparison) {
  const Script& script = variant.scenario.script;
  const auto reseeds = [](const Line& line) { return std::holds_alternative<Line::Reseed>(line.says); };
  return comparison.bots[Side::first] && !script.has_thrown_dice() && std::ranges::none_of(script.lines, reseeds) &&
         std::ranges::is_permutation(variant.scenario.setup->frame().sides.items, comparison.sides.items);
}

void print_flips(const Context& context, std::span<const Variant> variants, const Comparison& comparison) {
  Printer& out = context.out;
  const VariantResult& second = comparison.variants[1];
  out.line();
  if (second.flipped == 0) return out.line("The winner flipped in no pair.");
  out.line(Tone::strong, "The winner flipped in {}. Seeds:", counted(second.flipped, "pair"));
  std::vector<std::vector<Toned>> rows;
  const auto winner = [&](std::optional<Side> side) { return side ? comparison.sides[*side] : "a draw"; };
  for (const Flip& flip : std::span(second.flips).first(std::min(second.flips.size(), most_flips_shown))) {
    rows.push_back({{std::to_string(index(flip.seed))},
                    {fmt::format("{} → {}", winner(flip.winners[0]), winner(flip.winners[1]))}});
  }
  out.table(rows, 2);
  if (second.flipped > rows.size())
    out.line("  and {} more; --json lists up to {}", with_commas(second.flipped - rows.size()),
             with_commas(most_flips_kept));

  const Flip& flip = second.flips.front();
  if (!flip.all_orders_stood || !plays_as_in_comparison(variants[0], comparison) ||
      !plays_as_in_comparison(variants[1], comparison)) {
    return out.line("--save FOLDER writes their logs, for `rollcall diff`.");
  }
  out.line("To see where the first pair parts:");
  for (const std::size_t variant : {0U, 1U})
    out.line("  {}", command_for(context.arguments, comparison, variant, flip.seed));
  out.line("  rollcall diff first.replay second.replay");
}

void save_flips(const Context& context, const std::string& folder, std::span<const Variant> variants,
                const Comparison& comparison) {
  const std::vector<Flip>& flips = comparison.variants[1].flips;
  for (const Flip& flip : std::span(flips).first(std::min(flips.size(), most_flips_shown))) {
    std::string command = "rollcall diff";
    for (const std::size_t variant : {0U, 1U}) {
      const auto file =
          file_to_save(folder, fmt::format("{}-{}.replay", index(flip.seed), variant == 0 ? "first" : "second"));
      write_log(log_of_game(variants[variant].scenario, comparison.sides, comparison.bots, flip.seed), file);
      command += ' ' + shell_word(file.string());
    }
    context.note("Saved for: " + command);
  }
}

Exit run_compare(const Context& context) {
  const std::vector<Variant> variants = variants_to_compare(context);
  if (const Verdict refusal = refused_variant(std::span(variants).first(2))) return refuse(context, *refusal);
  ComparisonRun run(context, variants);
  const Comparison comparison = compare_variants(variants, run.options());
  if (const Verdict refusal = run.finish(comparison)) return refuse(context, *refusal);

  if (context.json()) {
    context.out.json(comparison_data(comparison));
  } else if (context.arguments.has(comparison_flag::csv)) {
    context.out.say(comparison_csv(comparison, "variant"));
  } else {
    print_what_is_compared(variants, context.out);
    print_comparison_terms(comparison, context.out);
    print_skipped_lines(comparison, context.out);
    context.out.line();
    print_comparison(comparison, context.out);
    print_flips(context, variants, comparison);
  }
  if (const auto folder = context.arguments.text(save_flips_flag)) save_flips(context, *folder, variants, comparison);
  return Exit::fine;
}

}  // namespace

Command compare_command() {
  return {
      .name = "compare",
      .group = Group::compare,
      .summary = "play paired games under two rule sets or scenarios",
      .usages{"SCENARIO [--against RULES] [--against-set KEY=VALUE]... [--games N] [--by-switch]",
              "SCENARIO SCENARIO2 [--games N]"},
      .description =
          "Plays each game twice with the same dice, once each way, and gives the difference in wins, losses by kind "
          "of unit "
          "and length, each with a 95% interval. It lists the seeds of the games whose winner flipped, for `diff`.\n"
          "A scenario's own orders are played first, without their thrown dice; then bots play the game out. The "
          "figures "
          "are those of these bots, and players may fare otherwise. The scenario's [set] and --set apply to both rule "
          "sets.",
      .examples{"rollcall compare replays/river-crossing.toml --against original --games 1000 --by-switch",
                "rollcall compare bunched.toml spread.toml --bot blue=tactical --bot red=hold --csv"},
      .operands{1, 2},
      .flags{flag::against, flag::against_set, comparison_flag::games, by_switch_flag, comparison_flag::bot,
             comparison_flag::no_bots, comparison_flag::seed, flag::jobs, comparison_flag::csv, save_flips_flag,
             flag::rules, flag::set},
      .run = run_compare,
  };
}

}  // namespace rollcall::cli
