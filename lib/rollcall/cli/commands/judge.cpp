#include "rollcall/session/commands/judge.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/core/text.h"
#include "rollcall/log/writer.h"
#include "rollcall/view/json/judge.h"
#include "rollcall/view/text/judge.h"

namespace rollcall::cli {
namespace {

/// Gives what to say of it, once the ruling is out.
std::string write_legal_game(const JudgeResult& result, const std::string& path) {
  const std::optional<Log> log = result.legal_game();
  if (!log) return fmt::format("{} is not written: an illegal scenario has no legal game.", path);
  const Digest digest = write_log(*log, path);
  return fmt::format("Wrote {}: {}{}, digest {}", path, counted(log->events.size(), "event"),
                     result.judgement.review.open_from ? " up to the open roll" : "", to_string(digest));
}

Exit run_judge(const Context& context) {
  const Arguments& arguments = context.arguments;
  const JudgeResult result =
      answer(context.host, JudgeRequest{scenario_files(arguments, arguments.operands().front()), seed_of(arguments)});
  const auto& [scenario, judgement] = result;

  const auto path = arguments.text(flag::output_log);
  const std::string written = path ? write_legal_game(result, *path) : "";
  context.json() ? context.out.json(judgement_data(scenario, judgement))
                 : print_judgement(scenario, judgement, context.out);
  context.out.flush();
  if (path) context.host.note(written);
  return judgement.finds_anything() ? Exit::finding : Exit::fine;
}

}  // namespace

Command judge_command() {
  return {
      .name = "judge",
      .group = Group::dispute,
      .summary = "judge what the players did, mistakes included",
      .usages{"SCENARIO [--orders FILE] [--dice FILE] [-o LOG]"},
      .description =
          "Goes through all the orders without stopping. It lists each illegal order, which is skipped with its own "
          "dice, and each die too many or too few, with any reading or edition under which it would be right. It "
          "compares the scenario's [claimed] with what the rules give, and says which stand-ins and readings the "
          "ruling depends on.\n"
          "A heading that was left out, or a die on the wrong line, is a slip in the typing: it shows the corrected "
          "line, and rules on that.\n"
          "A missing die, or one written as ?, is not rolled unless there is a seed: you get the odds instead. The log "
          "holds the legal game, up to the first such die.\n"
          "The exit status is 1 if there is a slip, a fault or a wrong status in [claimed].",
      .examples{"rollcall judge replays/observer-dispute.toml -o ruling.replay"},
      .operands{1, 1},
      .flags{flag::orders, flag::dice, flag::sides, flag::seed, flag::output_log, flag::rules, flag::set},
      .run = run_judge,
  };
}

}  // namespace rollcall::cli
