#include "rollcall/view/json/play.h"

#include <utility>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/interactive/interactive.h"
#include "rollcall/cli/play_output.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/view/text/play.h"

namespace rollcall::cli {
namespace {

constexpr Flag interactive_flag{"interactive", "", "type orders, and dice as they are thrown, at a prompt", false, 'i'};

/// Where `-o` says, or else a new file here that is named after the game's source.
GameFile file_for_session(const Context& context, const std::filesystem::path& source) {
  if (const auto path = context.arguments.text(flag::output_log)) return {context, *path};
  return {context, unused_path(source.stem().string() + ".replay")};
}

Exit play_by_mail(const Context& context, OpenedSession& opened, SessionOutput& output) {
  GameSession& session = *opened.session;
  const TurnByMail turn = play_turn_by_mail(opened);

  Node data = waiting_data(session, turn.unplayed);
  if (!context.arguments.has(flag::output_log)) data["saved_as"] = output.file().path();
  output.finish(turn.refusal, data);
  if (!context.json() && !turn.refusal && !session.match().over()) {
    print_who_must_act(session, context.out);
    print_unplayed(turn.unplayed, *session.setup(), context.out);
  }
  return end_play(context, session.take_remarks(), turn.refusal, &output.file());
}

Exit play_in_session(const Context& context, const PlayRequest& request, Playing playing) {
  GameFile file = file_for_session(context, request.source.file);
  auto answered = open_session(context.host, request, playing);
  if (const auto* refusal = std::get_if<Refusal>(&answered)) return context.refuse(*refusal);
  auto& opened = std::get<OpenedSession>(answered);

  SessionOutput output(context, *opened.session, std::move(file), request);
  return playing == Playing::by_mail ? play_by_mail(context, opened, output)
                                     : play_at_prompt(context, *opened.session, output, std::move(opened.written));
}

Exit play_straight_through(const Context& context, const PlayRequest& request) {
  const auto path = context.arguments.text(flag::output_log);
  PlayOutput output(context, request, path ? std::optional(GameFile(context, *path)) : std::nullopt);
  const auto answered = answer(context.host, request, output, output.log());
  if (const auto* refusal = std::get_if<Refusal>(&answered)) return context.refuse(*refusal);
  return output.finish(std::get<PlayResult>(answered));
}

Exit run_play(const Context& context) {
  const Arguments& arguments = context.arguments;
  const auto log = arguments.text(flag::resume);
  if (log.has_value() != arguments.operands().empty())
    throw UsageError("play needs a scenario or --resume, and not both");
  const PlayRequest request{scenario_files(arguments, log ? *log : arguments.operands().front()), log.has_value(),
                            seed_of(arguments), arguments.all(flag::bot)};

  if (arguments.has(interactive_flag)) return play_in_session(context, request, Playing::at_a_prompt);
  if (arguments.has(flag::as)) return play_in_session(context, request, Playing::by_mail);
  return play_straight_through(context, request);
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .group = Group::play,
      .summary = "play a scenario, tell the game, and write its log",
      .usages{"SCENARIO [--orders FILE] [--dice FILE] [--seed N] [--bot [SIDE=]NAME]... [-o LOG]",
              "--resume LOG [--orders FILE] [--dice FILE] [--bot [SIDE=]NAME]... -o LOG2",
              "--resume LOG --as SIDE [--orders FILE] -o LOG2",
              "SCENARIO --interactive [--bot SIDE=NAME] [--seed N] [-o LOG]"},
      .description =
          "Plays the orders and tells the results. It stops at an illegal order and says which rule refuses it; the "
          "log up to there is still written. When the orders run out the game stops where it is, unless a bot is there "
          "to play it out.\n"
          "Dice that were really thrown are used first, and the seed rolls the rest. With neither, a seed is drawn and "
          "printed. A seed makes a game repeatable, not secret: whoever knows it can work out the rolls to come.\n"
          "--resume first gives the cautions of the log, as `verify` does.\n"
          "With --as it plays one side's turn of a game by e-mail, and tells only what that side can see. It stops "
          "where the other side has a choice, and lists the lines that it has not played. In the other side's turn, "
          "`end` declines to react. To be asked less often, leave a standing order for his coming turn: `hold fire` or "
          "`react as bot`. Add `all game` for every turn; `ask me` cancels it.\n"
          "With --interactive it goes on at a prompt, for two people or for one against a bot, and without a seed it "
          "asks for dice as they are thrown. The log is saved as you go.\n"
          "With no -o, --as and --interactive save to a new file here.",
      .examples{"rollcall play replays/river-crossing.toml --seed 7 --bot tactical -o game.replay",
                "rollcall play --resume game.replay --orders turn-3.txt -o game.replay",
                "rollcall play replays/river-crossing.toml --interactive --bot red=tactical"},
      .operands{0, 1},
      .flags{flag::orders, flag::dice, flag::sides, flag::seed, flag::bot, flag::resume, flag::as, interactive_flag,
             flag::output_log, flag::rules, flag::set},
      .run = run_play,
  };
}

}  // namespace rollcall::cli
