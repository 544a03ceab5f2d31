#include "rollcall/view/text/explain.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/verified_setup.h"
#include "rollcall/study/dispute/story_stand_ins.h"

namespace rollcall::cli {
namespace {

Exit run_explain(const Context& context) {
  const std::vector<std::string>& operands = context.arguments.operands();
  if (context.arguments.has(flag::at) == (operands.size() == 2))
    throw UsageError("explain needs a unit or --at, and not both");
  const OpenedLog opened = open_log(context, operands.front());
  const Log& log = opened.log;
  Explanation explanation{&log, opened.setup.get()};
  if (const auto seq = context.arguments.number(flag::at, 1, static_cast<std::int64_t>(log.events.size()))) {
    explanation.story = story_of(log, static_cast<Seq>(*seq));
  } else if (const Piece* piece = find_piece(log.header.frame, operands.back())) {
    explanation.piece = piece->entity;
    explanation.story = story_of(log, piece->entity);
  } else {
    throw InputError(Origin::in(operands.front()), no_such_piece(log.header.frame, operands.back()));
  }
  // A side's view cannot be played, and the odds of a whole attack could tell what it hides.
  if (opened.setup && !log.header.seen_by) {
    if (const SharedSetup setup = verified_setup_or_note(
            context, log, operands.front(), "the chances of whole attacks, and the stand-ins that matter,")) {
      explanation.attacks = attacks_in(explanation.story, log, *setup);
      explanation.stand_ins = stand_ins_of(explanation.story, explanation.piece, log, setup);
    }
  }
  context.json() ? context.out.json(explanation_data(explanation)) : print_explanation(explanation, context.out);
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
          "It begins with the stand-ins that the answer turns on, found by trying the values next to theirs. It gives "
          "the chance of each outcome and the sentence of each rule, and warns of all that rests on a stand-in, an "
          "interpretation, a house rule or the players' word.",
      .examples{"rollcall explain ruling.replay observer", "rollcall explain game.replay --at 42"},
      .operands{1, 2},
      .flags{flag::at, flag::side},
      .run = run_explain,
  };
}

}  // namespace rollcall::cli
