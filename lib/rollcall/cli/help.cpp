#include "rollcall/cli/help.h"

#include "rollcall/cli/parser.h"
#include "rollcall/core/text.h"

namespace rollcall::cli {

void print_overview(std::span<const Command> commands, const Games& games, Printer& out) {
  out.line("rollcall plays, replays and checks tabletop wargames.\n\nUsage: rollcall COMMAND [OPTION]...");
  for (std::size_t group = 0; group < names_of(Group{}).size(); ++group) {
    out.line(Tone::strong, "\n{}", name_of(static_cast<Group>(group)));
    for (const Command& command : commands) {
      if (index(command.group) == group) out.line("  {:<9}{}", command.name, command.summary);
    }
  }
  out.line(Tone::strong, "\nGames");
  std::vector<std::vector<Toned>> rows;
  for (const auto& game : games) {
    std::vector<std::string> editions;
    for (const Edition& edition : game->book().editions) editions.emplace_back(edition.name);
    rows.push_back(
        {{std::string(game->book().name)}, {fmt::format("{} ({})", game->book().title, listed(editions, "or"))}});
  }
  out.table(rows, 2);
  if (!games.empty()) {
    out.line(Tone::strong, "\nExample");
    out.line(
        "  rollcall new {} > ours.toml\n  rollcall play ours.toml --bot tactical -o ours.replay\n  rollcall verify "
        "ours.replay",
        games.front()->book().name);
  }
  out.line(
      "\n`rollcall COMMAND --help` says more. Exit status: 0 all is well, 1 a finding (a refusal, a difference,\n"
      "a failed check), 2 the job could not be done, 3 a bug in rollcall.");
}

void print_usage(const Command& command, Printer& out) {
  for (const std::string_view& usage : command.usages) {
    out.line("{} rollcall {} {}", &usage == &command.usages.front() ? "Usage:" : "   or:", command.name, usage);
  }
}

void print_help(const Command& command, Printer& out) {
  print_usage(command, out);
  for (const std::string_view paragraph : split(command.description, '\n')) {
    out.line();
    out.paragraph(paragraph);
  }
  out.line(Tone::strong, "\nOptions");
  std::vector<std::vector<Toned>> rows;
  for (const Flag& flag : flags_of(command)) {
    const std::string letter = flag.letter != 0 ? fmt::format("-{}, ", flag.letter) : "";
    rows.push_back({{fmt::format("{}--{} {}", letter, flag.name, flag.value)}, {std::string(flag.help)}});
  }
  out.table(rows, 2, true);
  out.line(Tone::strong, "\n{}", command.examples.size() == 1 ? "Example" : "Examples");
  for (const std::string_view example : command.examples) out.line("  {}", example);
}

}  // namespace rollcall::cli
