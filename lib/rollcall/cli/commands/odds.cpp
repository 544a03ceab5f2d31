#include "rollcall/view/text/odds.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/progress_line.h"
#include "rollcall/cli/verified_setup.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/log/fold.h"
#include "rollcall/study/dispute/explain.h"
#include "rollcall/view/text/account.h"
#include "rollcall/view/text/rules_name.h"

namespace rollcall::cli {
namespace {

constexpr Flag given_flag{"given", "", "keep the faces that are known, and give the odds on the rest"};
constexpr Flag samples_flag{"samples", "N",
                            "estimate from so many sampled games, where exact odds would cost too much"};
constexpr std::int64_t most_samples = 100'000'000;

/// One question, under one rule set or two.
struct OddsCase {
  std::vector<Scenario> scenarios;
  std::variant<OddsQuestion::Orders, OddsQuestion::Episode> about;
  std::string subject;  ///< `after the orders`
};

/// The answers so far.
struct OddsSheet {
  std::vector<ChanceColumn> columns;
  std::vector<Node> data;
  std::vector<std::string> remarks;
};

/// A heading that tells a rule set from the first.
std::string rules_heading(const RuleSet& rules, const RuleSet& first) {
  if (&rules == &first || rules.name() != first.name()) return short_name_of(rules);
  std::vector<std::string> changes;
  for (const RuleDifference& difference : differences(first.values(), rules.values())) {
    changes.push_back(fmt::format("{} = {}", difference.path, difference.second.value_or("none")));
  }
  if (changes.empty()) return "the same rules";
  return changes.size() <= 2 ? "with " + listed(changes) : fmt::format("with {} changes", changes.size());
}

void add_second_rules(const Context& context, OddsCase& asked) {
  const Scenario& first = asked.scenarios.front();
  if (const SharedRules rules = against_rules(first.setup->rule_set(), context)) {
    asked.scenarios.push_back(read_scenario(first.tree, first.setup->game(), rules));
  }
}

Verdict answer_exactly(const OddsQuestion& question, const std::string& heading, bool alone, OddsSheet& sheet) try {
  const ExactOdds answer = exact_odds(question);
  if (answer.refusal) return answer.refusal;
  const Frame& frame = question.setup->frame();
  Node& data = sheet.data.emplace_back(Node::Table{{"exact", true}, {"units", odds_data(frame, answer.status_odds)}});
  const bool checked = !answer.before_checks.empty();
  if (checked) {
    data["before_checks"] = odds_data(frame, answer.before_checks);
    if (alone) sheet.columns.push_back(column_of("at once", answer.before_checks));
    if (sheet.remarks.empty())
      sheet.remarks.emplace_back(
          "This includes the check that follows, with any hits taken before but with no further fire.");
  }
  sheet.columns.push_back(column_of(checked && alone ? "after the check" : heading, answer.status_odds));
  if (!answer.still_to_come.empty()) {
    data["still_to_come"] = answer.still_to_come;
    const std::string remark = fmt::format("This is not the end of it: {}.", answer.still_to_come);
    if (std::ranges::count(sheet.remarks, remark) == 0) sheet.remarks.push_back(remark);
  }
  for (const ExactOdds::SkippableOrder& doubt : answer.skippable) {
    data["skipped"].push(Node::Table{{"line", doubt.line->origin.line}, {"chance", doubt.skipped.fraction}});
    sheet.remarks.push_back(fmt::format("Line {}, `{}`, is skipped where the dice have made it illegal: {}{}.",
                                        doubt.line->origin.line, to_string(Line{doubt.line->says}, *question.setup),
                                        readable(doubt.skipped), alone ? "" : ", " + heading));
  }
  return std::nullopt;
} catch (const OverBudget& over) {
  throw InputError(fmt::format(
      "{}, which is past the budget; add --samples 10000 for an estimate, or ask about fewer orders", over.what()));
}

Verdict answer_from_samples(const Context& context, const OddsQuestion& question, const std::string& heading,
                            OddsSheet& sheet) {
  const auto samples = static_cast<std::uint64_t>(*context.arguments.number(samples_flag, 1, most_samples));
  const Seed seed = seed_of(context.arguments).value_or(Seed{});
  ProgressLine progress_line(context);
  const Estimate answer = estimate(question, samples, seed, [&](std::uint64_t done) {
    progress_line.show([&] { return fmt::format("{} of {}", with_commas(done), counted(samples, "sample")); });
  });
  if (answer.refusal) return answer.refusal;
  if (sheet.remarks.empty()) {
    sheet.remarks.push_back(
        fmt::format("This is an estimate, not exact: {} from seed {}, with 95% intervals. What no sample shows may "
                    "still be possible.",
                    counted(samples, "sample"), index(seed)));
    if (answer.with_checks) sheet.remarks.emplace_back("It includes the check that follows.");
  }
  sheet.columns.push_back(column_of(heading, answer));
  sheet.data.emplace_back(Node::Table{{"exact", false},
                                      {"estimate", true},
                                      {"samples", samples},
                                      {"seed", static_cast<std::uint64_t>(seed)},
                                      {"units", estimate_data(question.setup->frame(), answer)}});
  return std::nullopt;
}

void print_sheet(const Context& context, const OddsCase& asked, const OddsSheet& sheet) {
  const Scenario& first = asked.scenarios.front();
  Printer& out = context.out;
  print_heading(header_of(*first.setup, first.opening), first.setup.get(), out);
  out.line();
  out.paragraph(
      fmt::format("{} chances {}:", context.arguments.has(samples_flag) ? "Estimated" : "Exact", asked.subject), 0,
      Tone::strong);
  print_odds(*first.setup, first.opening, sheet.columns, out);
  for (const std::string& remark : sheet.remarks) out.paragraph(remark);
}

Exit answer_odds(const Context& context, const OddsCase& asked) {
  OddsSheet sheet;
  const bool alone = asked.scenarios.size() == 1;
  for (const Scenario& scenario : asked.scenarios) {
    const OddsQuestion question{scenario.setup.get(), scenario.opening, asked.about};
    const std::string heading = rules_heading(scenario.setup->rule_set(), asked.scenarios.front().setup->rule_set());
    Verdict refusal = scenario.refusal;
    if (!refusal) {
      refusal = context.arguments.has(samples_flag) ? answer_from_samples(context, question, heading, sheet)
                                                    : answer_exactly(question, heading, alone, sheet);
    }
    if (refusal && !alone)
      refusal->reason += fmt::format(" (under the {} rule set, {})", sheet.data.empty() ? "first" : "second", heading);
    if (refusal && context.json()) {
      context.out.json(Node::Table{
          {"refused",
           Node::Table{{"rule", refusal->rule}, {"line", refusal->origin.line}, {"reason", refusal->reason}}}});
    }
    if (refusal) return refuse(context, *refusal);
    sheet.data.back()["rules"] = heading;
  }
  if (!alone) sheet.data.front()["against"] = sheet.data.back();
  context.json() ? context.out.json(sheet.data.front()) : print_sheet(context, asked, sheet);
  return Exit::fine;
}

Exit odds_of_scenario(const Context& context, const std::string& file) {
  OddsCase asked{{open_scenario(context, file)}, OddsQuestion::Orders{}};
  add_second_rules(context, asked);
  const Script& script = asked.scenarios.front().script;
  const bool given = context.arguments.has(given_flag);
  asked.about = OddsQuestion::Orders{&script, given ? Branches::Known::thrown_faces : Branches::Known::nothing};
  asked.subject = "after the orders";
  if (script.has_thrown_dice())
    asked.subject +=
        given ? ", given the faces that are known" : ", before any die is thrown (--given keeps the known faces)";
  return answer_odds(context, asked);
}

/// The position as a scenario, under `--rules` and `--set` if they are given.
Scenario scenario_at(const Context& context, const Setup& setup, const Position& position) {
  const auto name = context.arguments.text(flag::rules);
  const SharedRules named =
      name ? load_rules(setup.game().book(), *name, {}, Origin::in("--rules")) : setup.shared_rules();
  return read_scenario(write_scenario(setup, position), setup.game(),
                       with_assignments(*named, context.arguments.all(flag::set)));
}

Exit odds_of_event(const Context& context, const std::string& file) {
  for (const Flag& needless : {given_flag, flag::orders, flag::dice, flag::sides}) {
    if (context.arguments.has(needless))
      throw UsageError(fmt::format("--{} is for a scenario, and {} is a log", needless.name, file));
  }
  const Log log = read_log(file);
  const auto seq = context.arguments.number(flag::at, 1, static_cast<std::int64_t>(log.events.size()));
  if (!seq) throw UsageError("for a log, --at says which event is meant; `rollcall replay` shows their numbers");
  const SharedSetup setup = verified_setup(context, log, file);
  const Event& first = episode_at(log, static_cast<Seq>(*seq)).front();
  Position before = position_after(log, static_cast<Seq>(index(first.seq) - 1));
  if (first.get<Phase>() != nullptr) apply(first, before);

  OddsCase asked{{scenario_at(context, *setup, before)}, OddsQuestion::Episode{first}};
  add_second_rules(context, asked);
  const Wording wording(log.header);
  const auto* given = first.get<Given>();
  const std::string clock = wording.of(before.clock);
  const std::string what = given == nullptr         ? "as " + clock + " begins"
                           : given->order.is_pass() ? "as " + clock + " ends"
                                                    : fmt::format("of `{}` in {}", wording.of(given->order), clock);
  asked.subject = fmt::format("{} (event {}), from the position before it", what, index(first.seq));
  return answer_odds(context, asked);
}

Exit run_odds(const Context& context) {
  const std::string& file = context.arguments.operands().front();
  return context.arguments.has(flag::at) || looks_like_log(file) ? odds_of_event(context, file)
                                                                 : odds_of_scenario(context, file);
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
          "--given "
          "keeps those that are known. An order that the dice may make illegal is skipped where they do.\n"
          "For a log it gives the chances of the order or phase that an event belongs to, from the position before it, "
          "with any check that the attack leads to.\n"
          "The budget is 100,000 positions or 96 MB at once, and 2,000,000 steps in all. Past that it refuses, and "
          "--samples gives an estimate with its interval.",
      .examples{"rollcall odds replays/bradley-example.toml --given",
                "rollcall odds replays/bradley-example.toml --against d6", "rollcall odds game.replay --at 42"},
      .operands{1, 1},
      .flags{given_flag, flag::at, samples_flag, flag::seed, flag::orders, flag::dice, flag::sides, flag::rules,
             flag::set, flag::against, flag::against_set},
      .run = run_odds,
  };
}

}  // namespace rollcall::cli
