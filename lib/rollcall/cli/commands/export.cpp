#include "rollcall/session/commands/export.h"

#include "rollcall/cli/commands/commands.h"
#include "rollcall/core/output_file.h"
#include "rollcall/core/text.h"

namespace rollcall::cli {
namespace {

constexpr Flag output_scenario_flag{"output", "FILE", "write the scenario to this file", false, 'o'};
constexpr Flag all_faces_flag{"all-faces", "", "write down every face, seeded ones too, and give no seed"};

Exit run_export(const Context& context) {
  const Arguments& arguments = context.arguments;
  const Pinning pinning = arguments.has(all_faces_flag) ? Pinning::all_faces : Pinning::thrown_faces;
  const ExportResult result = answer(context.host, ExportRequest{arguments.operands().front(), pinning});

  const auto path = arguments.text(output_scenario_flag);
  if (path) {
    write_file(*path, result.toml);
    context.host.note(fmt::format("Wrote {}; `rollcall play {}` plays the same game.", *path, shell_word(*path)));
  }
  if (context.json()) {
    context.out.json(result.scenario);
  } else if (!path) {
    context.out.say(result.toml);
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
          "Faces that were thrown are on the line that needed them. The seed makes the others, and where one of those "
          "comes among thrown faces it is written as ?.",
      .examples{"rollcall export game.replay -o game.toml"},
      .operands{1, 1},
      .flags{all_faces_flag, output_scenario_flag},
      .run = run_export,
  };
}

}  // namespace rollcall::cli
