#include "rollcall/view/text/explain.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/view/json/explain.h"

namespace rollcall::cli {
namespace {

Exit run_explain(const Context& context) {
  const std::vector<std::string>& operands = context.arguments.operands();
  const std::optional<Seq> at = seq_of(context.arguments);
  if (at.has_value() == (operands.size() == 2)) throw UsageError("explain needs a unit or --at, and not both");
  ExplainRequest request{operands.front(), operands.back(), context.arguments.text(flag::side)};
  if (at) request.subject = *at;

  const ExplainResult result = answer(context.host, request);
  context.json() ? context.out.json(explanation_data(result)) : print_explanation(result, context.out);
  return Exit::fine;
}

}  // namespace

Command explain_command() {
  return {
      .name = "explain",
      .group = Group::dispute,
      .summary = "say why that happened",
      .usages{"LOG UNIT [--side SIDE]", "LOG --at SEQ [--side SIDE]"},
      .description =
          "Traces a unit's fate, or one event, back through each ruling, modifier and die to the orders behind it: "
          "also through the mission or cloud that struck it, an earlier pin or hit, or the loss of its carrier.\n"
          "It begins with the stand-ins that the answer depends on, found by trying the values next to theirs. It "
          "gives the chance of each outcome and the sentence of each rule, and warns of everything that depends on a "
          "stand-in, an interpretation, a house rule or the players' word.",
      .examples{"rollcall explain ruling.replay observer", "rollcall explain game.replay --at 42"},
      .operands{1, 2},
      .flags{flag::at, flag::side},
      .run = run_explain,
  };
}

}  // namespace rollcall::cli
