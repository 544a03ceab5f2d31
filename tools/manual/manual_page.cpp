#include <fmt/format.h>

#include <cctype>

#include "manual.h"
#include "rollcall/cli/parser.h"
#include "rollcall/core/text.h"

namespace rollcall::manual {
namespace {

constexpr std::string_view opening = R"roff(.\" Made from rollcall's table of commands; do not edit.
.TH ROLLCALL 1 "" "rollcall )roff" ROLLCALL_VERSION R"roff(" "User Commands"
.nh
.ad l
.SH NAME
rollcall \- play, replay and check tabletop wargames
.SH SYNOPSIS
.B rollcall
.IR COMMAND " [" OPTION ]...
.br
.B rollcall
.RI [ COMMAND ]
.B \-\-help
.br
.B rollcall \-\-version
.SH DESCRIPTION
A scenario is a TOML file with a position, and perhaps orders and the dice that were thrown.
rollcall plays it by a game's rules and writes a log, which anyone can replay and verify.
It also rules on disputes, gives exact odds, hunts for faults in rules, and shows what a revision changes.
.PP
Results go to standard output, and all else to standard error.
)roff";

constexpr std::string_view closing = R"roff(.SH EXIT STATUS
.TP
.B 0
All is well, or the same.
.TP
.B 1
A finding: a refusal, a difference, a failed check.
.TP
.B 2
The job could not be done.
.TP
.B 3
A bug in rollcall; the message says how to reproduce it.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If it is set and not empty, there is no colour.
.SH FILES
These are under the prefix that rollcall was installed to, such as
.IR /usr .
.TP
.I share/rollcall/replays/
Example scenarios and their logs.
.TP
.I share/rollcall/schemas/
The specification of the log's format.
.TP
.I share/doc/rollcall/
The full manual: scenarios, orders, dice, house rules and the library.
)roff";

/// A line of text that roff will print as it is, so that a command can be copied from the page.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char character : text) {
    switch (character) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      case '"': escaped += "\\(dq"; break;
      case '~': escaped += "\\(ti"; break;
      case '^': escaped += "\\(ha"; break;
      case '\n': escaped += ' '; break;
      default: escaped += character;
    }
  }
  return escaped;
}

/// The same, with what stands between backticks in bold.
std::string prose(std::string_view text) {
  std::string marked;
  bool bold = false;
  for (const char character : roff(text)) {
    if (character == '`') bold = !bold;
    marked += character != '`' ? std::string(1, character) : bold ? "\\fB" : "\\fR";
  }
  return marked;
}

std::string entry_for(const cli::Flag& flag) {
  const std::string letter = flag.letter != 0 ? fmt::format("-{}, ", flag.letter) : "";
  return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(fmt::format("{}--{}", letter, flag.name)),
                     roff(flag.value), prose(flag.help));
}

std::string section_for(const cli::Command& command) {
  std::string section = fmt::format(".SS {}\n", command.name);
  for (const std::string_view usage : command.usages) {
    section += fmt::format("\\fBrollcall {}\\fR {}\n.br\n", command.name, roff(usage));
  }
  for (const std::string_view paragraph : split(command.description, '\n'))
    section += fmt::format(".PP\n{}\n", prose(paragraph));
  for (const cli::Flag& flag : command.flags) section += entry_for(flag);
  section += ".PP\nFor example:\n.RS\n";
  for (const std::string_view example : command.examples) section += fmt::format("{}\n.br\n", roff(example));
  return section + ".RE\n";
}

std::string entry_for(const Rulebook& book) {
  std::string entry =
      fmt::format(".TP\n.B {}\n\\fI{}\\fR.\n{}\n.RS\n", roff(book.name), roff(book.title), prose(book.credit));
  for (const Edition& edition : book.editions)
    entry += fmt::format(".TP\n.B {}\n{}\n", roff(edition.name), prose(edition.about));
  return entry + ".RE\n";
}

}  // namespace

std::string manual_page(std::span<const cli::Command> commands, const Games& games) {
  std::string page(opening);
  page += ".SH COMMANDS\n";
  for (const cli::Command& command : commands)
    page += fmt::format(".TP 10\n.B {}\n{}\n", command.name, prose(command.summary));
  page += ".SH OPTIONS\nEvery command takes these.\n";
  for (const cli::Flag& flag : cli::flags_of({})) page += entry_for(flag);
  for (std::size_t group = 0; group < names_of(cli::Group{}).size(); ++group) {
    std::string heading(name_of(static_cast<cli::Group>(group)));
    for (char& letter : heading) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    page += fmt::format(".SH {}\n", heading);
    for (const cli::Command& command : commands) {
      if (index(command.group) == group) page += section_for(command);
    }
  }
  page += ".SH GAMES\nEach has its editions, the default first.\n";
  for (const auto& game : games) page += entry_for(game->book());
  return page += closing;
}

}  // namespace rollcall::manual
