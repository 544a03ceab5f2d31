#include "rollcall/study/dispute/judge.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/core/text.h"
#include "rollcall/log/writer.h"
#include "rollcall/view/text/judge.h"

namespace rollcall::cli {
namespace {

/// Gives what to say of it, once the ruling is out.
std::string write_legal_game(const Scenario& scenario, const OrderReview& review, const std::string& path) {
  if (scenario.refusal) return fmt::format("{} is not written: an illegal scenario has no legal game.", path);
  const Digest digest = write_log({header_of(*scenario.setup, scenario.opening), review.events}, path);
  return fmt::format("Wrote {}: {}{}, digest {}", path, counted(review.events.size(), "event"),
                     review.open_from ? " up to the open roll" : "", to_string(digest));
}

Exit run_judge(const Context& context) {
  const Scenario scenario = open_scenario(context, context.arguments.operands().front());
  const std::optional<Seed> seed = seed_of(context.arguments);
  const Judgement judgement = judge(scenario, seed ? seed : scenario.seed);
  const auto path = context.arguments.text(flag::output_log);
  const std::string written = path ? write_legal_game(scenario, judgement.review, *path) : "";
  context.json() ? context.out.json(judgement_data(scenario, judgement))
                 : print_judgement(scenario, judgement, context.out);
  context.out.flush();
  if (path) context.note(written);
  return judgement.finds_anything() ? Exit::finding : Exit::fine;
}

}  // namespace

Command judge_command() {
  return {
      .name = "judge",
      .group = Group::dispute,
      .summary = "rule on what a table did, mistakes included",
      .usages{"SCENARIO [--orders FILE] [--dice FILE] [-o LOG]"},
      .description =
          "Goes through all the orders without stopping. It lists each illegal order, which is skipped with its own "
          "dice, and each die too many or too few, with any reading or edition under which it would be right. It sets "
          "the scenario's [claimed] beside what the rules give, and says which stand-ins and readings the ruling turns "
          "on.\n"
          "A heading that was left out, or a die on the wrong line, is a slip in the typing: it shows the mended line, "
          "and rules on that.\n"
          "A missing die, or one written as ?, is not rolled unless there is a seed: you get the odds instead. The log "
          "holds the legal game, up to the first such die.\n"
          "The exit status is 1 if there is a slip, a fault or a wrong claim.",
      .examples{"rollcall judge replays/observer-dispute.toml -o ruling.replay"},
      .operands{1, 1},
      .flags{flag::orders, flag::dice, flag::sides, flag::seed, flag::output_log, flag::rules, flag::set},
      .run = run_judge,
  };
}

}  // namespace rollcall::cli
