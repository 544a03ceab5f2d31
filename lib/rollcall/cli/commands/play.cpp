#include <algorithm>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/game_in_play.h"
#include "rollcall/cli/interactive/interactive.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/engine/script_player.h"

namespace rollcall::cli {
namespace {

constexpr Flag resume_flag{"resume", "LOG", "go on from the end of this log, under its own rules and seed"};
constexpr Flag interactive_flag{"interactive", "", "type orders, and dice as they are thrown, at a prompt", false, 'i'};

/// Dice that were thrown are never topped up unasked; a game with none gets a seed.
std::optional<Seed> seed_to_play(const Context& context, const Scenario& scenario, Sitting& sitting) {
  if (const auto seed = seed_of(context.arguments)) return seed;
  if (scenario.seed || scenario.seedless) return scenario.seed;
  const std::span<const Line> lines = scenario.script.lines;
  const bool seeded_by_orders = std::ranges::any_of(lines.first(leading_dice_lines(lines)), [](const Line& line) {
    return std::holds_alternative<Line::Reseed>(line.says);
  });
  if (sitting.match().seed() || seeded_by_orders || scenario.script.has_thrown_dice() || sitting.has_thrown_dice())
    return std::nullopt;
  const Seed seed = draw_seed();
  context.err.line("The dice come from seed {0}; --seed {0} rolls them again.", index(seed));
  return seed;
}

/// Where `-o` says. A game at the prompt is always saved: with no `-o`, to a new file here named after its source.
std::optional<GameFile> game_file(const Context& context, const std::filesystem::path& source) {
  if (const auto path = context.arguments.text(flag::output_log)) return GameFile(context, *path);
  if (!context.arguments.has(interactive_flag)) return std::nullopt;
  return GameFile(context, unused_path(source.stem().string() + ".replay"));
}

Exit play_on(const Context& context, const Scenario& scenario, LogReader* so_far, std::optional<GameFile> file) {
  if (context.arguments.has(interactive_flag)) return play_at_prompt(context, scenario, so_far, *std::move(file));
  const Frame& frame = scenario.setup->frame();
  const auto bots = bots_of(context.arguments, frame);
  for (const Side side : both_sides) {
    if (!bots[side] && bots[other(side)])
      context.note(fmt::format("{} has no bot, and passes once its orders run out.", frame.sides[side]));
  }
  Sitting sitting(context, scenario, std::move(file));
  if (so_far != nullptr) sitting.catch_up(*so_far);
  const Stop stop = play_script(sitting.match(), scenario.script, {seed_to_play(context, scenario, sitting), bots});
  sitting.finish(stop.refusal);
  for (const Problem& remark : stop.remarks) context.note(remark.origin.locate(remark.message));
  const Exit status = stop.refusal ? refuse(context, *stop.refusal) : Exit::fine;
  return sitting.moved() ? Exit::failed : status;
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
              "SCENARIO --interactive [--bot SIDE=NAME] [--seed N] [-o LOG]"},
      .description =
          "Plays the orders and tells what comes of them. It stops at an illegal order and says which rule refuses it; "
          "the log up to there is still written. When the orders run out the game stops where it is, unless a bot is "
          "there to play it out.\n"
          "Dice that were really thrown are used first, and the seed rolls the rest. With neither, a seed is drawn and "
          "printed. A seed makes a game repeatable, not secret: whoever knows it can work out the rolls to come.\n"
          "--resume first gives the cautions of the log, as `verify` does.\n"
          "With --interactive it goes on at a prompt, for two people or for one against a bot, and without a seed it "
          "asks for dice as they are thrown. The log is saved as you go, to a new file here if there is no -o.",
      .examples{"rollcall play replays/river-crossing.toml --seed 7 --bot tactical -o game.replay",
                "rollcall play --resume game.replay --orders turn-3.txt -o game.replay",
                "rollcall play replays/river-crossing.toml --interactive --bot red=tactical"},
      .operands{0, 1},
      .flags{flag::orders, flag::dice, flag::sides, flag::seed, flag::bot, resume_flag, interactive_flag,
             flag::output_log, flag::rules, flag::set},
      .run = run_play,
  };
}

}  // namespace rollcall::cli
