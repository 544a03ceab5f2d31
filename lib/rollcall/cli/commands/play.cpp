#include <algorithm>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/game_in_play.h"
#include "rollcall/cli/interactive/interactive.h"
#include "rollcall/cli/turn_by_mail.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/engine/script_player.h"

namespace rollcall::cli {
namespace {

constexpr Flag resume_flag{"resume", "LOG", "go on from the end of this log, under its own rules and seed"};
constexpr Flag interactive_flag{"interactive", "", "type orders, and dice as they are thrown, at a prompt", false, 'i'};

/// Dice that were thrown are never topped up unasked; a game with none gets a seed.
std::optional<Seed> seed_to_play(const Context& context, const Scenario& scenario, const Match& match,
                                 bool has_thrown_dice) {
  if (const auto seed = seed_of(context.arguments)) return seed;
  if (scenario.seed || scenario.seedless) return scenario.seed;
  const std::span<const Line> lines = scenario.script.lines;
  const bool seeded_by_orders = std::ranges::any_of(lines.first(leading_dice_lines(lines)), [](const Line& line) {
    return std::holds_alternative<Line::Reseed>(line.says);
  });
  if (match.seed() || seeded_by_orders || scenario.script.has_thrown_dice() || has_thrown_dice) return std::nullopt;
  const Seed seed = draw_seed();
  context.err.line("The dice come from seed {0}; --seed {0} rolls them again.", index(seed));
  return seed;
}

bool wants_a_session(const Arguments& arguments) { return arguments.has(interactive_flag) || arguments.has(flag::as); }

/// Where `-o` says. A session's game is always saved: with no `-o`, to a new file here named after its source.
std::optional<GameFile> game_file(const Context& context, const std::filesystem::path& source) {
  if (const auto path = context.arguments.text(flag::output_log)) return GameFile(context, *path);
  if (!wants_a_session(context.arguments)) return std::nullopt;
  return GameFile(context, unused_path(source.stem().string() + ".replay"));
}

Seating seating_of(const Arguments& arguments, const Frame& frame) {
  const auto bots = bots_of(arguments, frame);
  if (const auto own = own_side_of(arguments, frame)) {
    if (bots[*own] && arguments.has(interactive_flag))
      throw UsageError("--interactive leaves your side to you, so it takes no bot");
    if (bots[other(*own)] && bots[other(*own)] != bots[*own])
      throw UsageError(fmt::format("--as gives no orders for {}, so that side takes no bot", frame.sides[other(*own)]));
    return {own};
  }
  if (bots[Side::first] && bots[Side::second])
    throw UsageError("--interactive leaves a side to you: name the bot's, as in --bot red=tactical");
  for (const Side side : both_sides) {
    if (bots[other(side)]) return {side, bots[other(side)]};
  }
  return {};
}

Exit play_in_session(const Context& context, const Scenario& scenario, LogReader* so_far, GameFile file) {
  const Arguments& arguments = context.arguments;
  const Frame& frame = scenario.setup->frame();
  GameSession session(scenario, seating_of(arguments, frame), so_far);
  SessionOutput output(context, session, std::move(file), so_far);
  const bool thrown = has_thrown_dice(session.log().events);
  if (!arguments.has(interactive_flag)) {
    session.set_dice(seed_to_play(context, scenario, session.match(), thrown), OpenRolls::need_a_seed,
                     scenario.script.dice);
    const std::optional<Bot> bot = bots_of(arguments, frame)[*session.seating().own_side];
    return play_turn_by_mail(context, session, output, scenario.script.lines, bot);
  }
  const std::optional<Seed> seed = arguments.has(flag::seed) ? seed_of(arguments) : scenario.seed;
  const bool asks = !seed && (!session.match().seed() || thrown);
  session.set_dice(seed, asks ? OpenRolls::are_asked_for : OpenRolls::are_rolled, scenario.script.dice);
  return play_at_prompt(context, session, output, scenario.script.lines);
}

Exit play_on(const Context& context, const Scenario& scenario, LogReader* so_far, std::optional<GameFile> file) {
  if (wants_a_session(context.arguments)) return play_in_session(context, scenario, so_far, *std::move(file));
  const Frame& frame = scenario.setup->frame();
  const auto bots = bots_of(context.arguments, frame);
  for (const Side side : both_sides) {
    if (!bots[side] && bots[other(side)])
      context.note(fmt::format("{} has no bot, and passes once its orders run out.", frame.sides[side]));
  }
  GameInPlay game(context, scenario, std::move(file));
  if (so_far != nullptr) game.catch_up(*so_far);
  const std::optional<Seed> seed = seed_to_play(context, scenario, game.match(), game.has_thrown_dice());
  const Stop stop = play_script(game.match(), scenario.script, {seed, bots});
  game.finish(stop.refusal);
  note_remarks(context, stop.remarks);
  const Exit status = stop.refusal ? refuse(context, *stop.refusal) : Exit::fine;
  return game.moved() ? Exit::failed : status;
}

Exit run_play(const Context& context) {
  const Arguments& arguments = context.arguments;
  const auto log = arguments.text(resume_flag);
  if (log.has_value() != arguments.operands().empty())
    throw UsageError("play needs a scenario or --resume, and not both");
  std::optional<GameFile> file = game_file(context, log ? *log : arguments.operands().front());
  if (!log) {
    const Scenario scenario = open_scenario(context, arguments.operands().front());
    return scenario.refusal ? refuse(context, *scenario.refusal) : play_on(context, scenario, nullptr, std::move(file));
  }
  if (arguments.has(flag::rules) || arguments.has(flag::set)) {
    throw UsageError("a resumed game keeps its rules; `rollcall diff LOG --against RULES` plays it under others");
  }
  LogReader reader(*log);
  Scenario scenario = playable_scenario(context, reader.header(), *log);
  read_script_files(context, *scenario.setup, scenario.script);
  return play_on(context, scenario, &reader, std::move(file));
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
          "Plays the orders and tells what comes of them. It stops at an illegal order and says which rule refuses it; "
          "the log up to there is still written. When the orders run out the game stops where it is, unless a bot is "
          "there to play it out.\n"
          "Dice that were really thrown are used first, and the seed rolls the rest. With neither, a seed is drawn and "
          "printed. A seed makes a game repeatable, not secret: whoever knows it can work out the rolls to come.\n"
          "--resume first gives the cautions of the log, as `verify` does.\n"
          "With --as it plays one side's turn of a game by e-mail, and tells only what that side can see. It stops "
          "where "
          "the other side has a choice, and lists the lines that it has not played. In the other side's turn, `end` "
          "declines to react. To be asked less often, leave a standing order for his coming turn: `hold fire` or "
          "`react as bot`. Add `all game` for every turn; `ask me` cancels it.\n"
          "With --interactive it goes on at a prompt, for two people or for one against a bot, and without a seed it "
          "asks for dice as they are thrown. The log is saved as you go.\n"
          "With no -o, --as and --interactive save to a new file here.",
      .examples{"rollcall play replays/river-crossing.toml --seed 7 --bot tactical -o game.replay",
                "rollcall play --resume game.replay --orders turn-3.txt -o game.replay",
                "rollcall play replays/river-crossing.toml --interactive --bot red=tactical"},
      .operands{0, 1},
      .flags{flag::orders, flag::dice, flag::sides, flag::seed, flag::bot, resume_flag, flag::as, interactive_flag,
             flag::output_log, flag::rules, flag::set},
      .run = run_play,
  };
}

}  // namespace rollcall::cli
