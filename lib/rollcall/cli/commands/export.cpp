#include "rollcall/study/dispute/export.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/verified_setup.h"
#include "rollcall/core/limits.h"
#include "rollcall/core/output_file.h"
#include "rollcall/core/text.h"
#include "rollcall/input/toml.h"

namespace rollcall::cli {
namespace {

constexpr Flag output_scenario_flag{"output", "FILE", "write the scenario to this file", false, 'o'};
constexpr Flag all_faces_flag{"all-faces", "", "write down every face, seeded ones too, and give no seed"};

Exit run_export(const Context& context) {
  const std::string& file = context.arguments.operands().front();
  const Log log = read_log(file);
  const Pinning pinning = context.arguments.has(all_faces_flag) ? Pinning::all_faces : Pinning::thrown_faces;
  const Node scenario = export_scenario(log, *verified_setup(context, log, file), pinning);
  const std::string text = to_toml(scenario);
  if (text.size() > limits::text_file_bytes) {
    context.note(fmt::format("This game is too long to be read back: a scenario may have {} bytes.",
                             with_commas(limits::text_file_bytes)));
  }
  const auto path = context.arguments.text(output_scenario_flag);
  if (path) {
    write_file(*path, text);
    context.note(fmt::format("Wrote {}; `rollcall play {}` plays the same game.", *path, shell_word(*path)));
  }
  if (context.json()) {
    context.out.json(scenario);
  } else if (!path) {
    context.out.say(text);
  }
  return Exit::fine;
}

}  // namespace

Command export_command() {
  return {
      .name = "export",
      .group = Group::look,
      .summary = "write a log as one scenario, with its rules, orders and dice",
      .usages{"LOG [--all-faces] [-o FILE]"},
      .description =
          "Gives the game as text that a person can read and edit. Playing that text gives the same log again.\n"
          "Faces that were thrown stand on the line that called for them. The seed makes the others, and where one of "
          "those comes among thrown faces it is written as ?.",
      .examples{"rollcall export game.replay -o game.toml"},
      .operands{1, 1},
      .flags{all_faces_flag, output_scenario_flag},
      .run = run_export,
  };
}

}  // namespace rollcall::cli
