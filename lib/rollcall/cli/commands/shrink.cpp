#include <algorithm>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/cli/interrupt.h"
#include "rollcall/cli/invariant_flags.h"
#include "rollcall/cli/progress_line.h"
#include "rollcall/view/text/check.h"

namespace rollcall::cli {
namespace {

constexpr Flag keep_rules_flag{"keep-rules", "", "keep every switch as the log has it, even one that plays no part"};

/// Of those asked for or, if none is, of all that the rules claim.
std::vector<std::string> invariants_broken(const Case& game, const UserInvariants& asked_for) {
  std::vector<std::string> broken;
  for (const Violation& breach : first_breaches(game, asked_for)) {
    if (asked_for.empty() || asked_for.asks_for(breach.invariant)) broken.push_back(breach.invariant);
  }
  return broken;
}

std::vector<Counterexample> shrink_log(const Context& context, const std::string& file, const Case& game,
                                       const UserInvariants& asked_for, std::span<const std::string> broken) {
  const Interrupt interrupt;
  ProgressLine progress_line(context);
  const ShrinkOptions options{
      .latitude = context.arguments.has(keep_rules_flag) ? RulesToRestore::none : RulesToRestore::switches,
      .workers = interrupt.workers(context.arguments),
      .progress = [&](const Case& smaller) { progress_line.show([&] { return shrinking_note(smaller); }); }};
  std::vector<Counterexample> found;
  for (const std::string& invariant : broken) {
    auto smallest = smallest_counterexample(std::span(&game, 1), invariant, asked_for, options);
    if (!smallest) {
      throw InputError(
          Origin::in(file),
          fmt::format("breaks {}, but its orders and dice do not when the rules play them again, so there is "
                      "nothing to shrink; `rollcall verify` shows where the log parts from the rules",
                      invariant));
    }
    found.push_back(*std::move(smallest));
  }
  progress_line.clear();
  if (interrupt.happened()) context.note("Interrupted: a smaller game may well break it too.");
  return found;
}

Exit run_shrink(const Context& context) {
  const std::string& file = context.arguments.operands().front();
  UserInvariants asked_for = user_invariants_of(context.arguments);
  Log log = read_log(file);
  const Scenario scenario = playable_scenario(context, log.header, file);
  asked_for.look_up(GameData(*scenario.setup));
  try_output(context.arguments);

  const Case game{scenario.setup, scenario.opening, std::move(log.events)};
  const UserInvariants watched = asked_for.under_review();
  const std::vector<Counterexample> found =
      shrink_log(context, file, game, asked_for, invariants_broken(game, watched));
  if (!context.json()) {
    for (const Counterexample& example : found) print_counterexample(example, file, context.out);
    if (found.empty()) {
      context.out.line("{} does not break {}, so there is nothing to shrink.", file,
                       asked_for.empty() ? "any invariant that its rules claim" : "what you asked about");
    }
  }
  Node data = Node::Table{{"violations", {}}};
  report_claim_warnings(context, claim_warnings_of(watched, *scenario.setup), data);
  data["violations"] = write_counterexamples(context, found);
  if (context.json()) context.out.json(data);
  return found.empty() ? Exit::fine : Exit::finding;
}

}  // namespace

Command shrink_command() {
  return {
      .name = "shrink",
      .group = Group::test,
      .summary = "cut a real game down to the little that breaks an invariant",
      .usages{"LOG [--invariant NAME]... [--never \"UNIT STATUS\"]... [--claim FILE.lua]... [-o LOG2]"},
      .description =
          "Takes away units, orders, turns, terrain, switches and dice for as long as the same invariant stays broken, "
          "and "
          "prints what is left as a scenario. With no invariant named, it takes any that the log's rules claim.\n"
          "As with `check`, the exit status is 1 when it has a broken invariant to show, and 0 when the log breaks "
          "none.",
      .examples{"rollcall shrink game.replay --invariant individual-hit -o small.replay",
                "rollcall shrink game.replay --never \"observer destroyed\""},
      .operands{1, 1},
      .flags{flag::invariant, flag::never, flag::claim, flag::output_finding, keep_rules_flag, flag::jobs},
      .run = run_shrink,
  };
}

}  // namespace rollcall::cli
