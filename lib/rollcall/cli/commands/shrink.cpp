#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/output_guards.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/cli/saved_findings.h"
#include "rollcall/view/json/check.h"
#include "rollcall/view/text/check.h"

namespace rollcall::cli {
namespace {

constexpr Flag keep_rules_flag{"keep-rules", "", "keep every switch as the log has it, even one that has no effect"};

Exit run_shrink(const Context& context) {
  const Arguments& arguments = context.arguments;
  const ShrinkRequest request{arguments.operands().front(), user_invariants_of(context), arguments.has(keep_rules_flag),
                              jobs_of(arguments)};
  try_output(arguments);
  const ShrinkResult result = answer(context.host, request);

  note_claim_warnings(context, result.claim_warnings);
  if (!context.json()) print_shrink(request, result, context.out);
  Node data = shrink_data(result);
  write_counterexamples(context, result.found, data["violations"]);
  if (context.json()) context.out.json(data);
  return result.found.empty() ? Exit::fine : Exit::finding;
}

}  // namespace

Command shrink_command() {
  return {
      .name = "shrink",
      .group = Group::test,
      .summary = "reduce a real game to the part that breaks an invariant",
      .usages{"LOG [--invariant NAME]... [--never \"UNIT STATUS\"]... [--claim FILE.lua]... [-o LOG2]"},
      .description =
          "Takes away units, orders, turns, terrain, switches and dice for as long as the same invariant stays broken, "
          "and prints what is left as a scenario. With no invariant named, it takes any that the log's rules promise.\n"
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
