#include "rollcall/cli/run.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <new>
#include <streambuf>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/help.h"
#include "rollcall/cli/output_guards.h"
#include "rollcall/cli/parser.h"
#include "rollcall/cli/terminal_host.h"
#include "rollcall/core/text.h"

namespace rollcall::cli {
namespace {

/// Takes all that it is given, and keeps nothing.
class Nowhere final : public std::streambuf {
  int_type overflow(int_type character) override { return traits_type::not_eof(character); }
};

const Command& command_named(const std::vector<Command>& commands, std::string_view name) {
  const auto found = std::ranges::find(commands, lower_case(name), &Command::name);
  if (found != commands.end()) return *found;
  std::vector<std::string_view> known;
  known.reserve(commands.size());
  for (const Command& command : commands) known.push_back(command.name);
  const std::string nearest = suggestion(name, known);
  throw InputError(
      fmt::format("there is no command \"{}\"{}", name, nearest.empty() ? "; `rollcall --help` lists them" : nearest));
}

Exit run_command(const Command& command, const Games& games, std::span<const std::string> words, const Streams& streams,
                 Printer& out, Printer& err) {
  try {
    const Arguments arguments = parse_arguments(command, words);
    if (arguments.has(flag::help)) return print_help(command, out), Exit::fine;
    for (const Flag& flag : command.flags) {
      if (flag.name == flag::output_log.name || flag.name == "save") judge_output(flag, arguments);
    }
    Nowhere nowhere;
    std::ostream silence(&nowhere);
    Printer silent(silence, false);
    const bool silenced = arguments.has(flag::quiet) && !arguments.has(flag::json);
    const FilesExceptOutput files(arguments);
    TerminalHost host(games, files, err, {arguments.has(flag::quiet), streams.err_is_terminal});
    return command.run(
        {host, arguments, silenced ? silent : out, err, streams.in, streams.in_is_terminal && streams.err_is_terminal});
  } catch (const UsageError& error) {
    err.line("rollcall: {}", error.what());
    print_usage(command, err);
    err.line("`rollcall {} --help` says more.", command.name);
    return Exit::failed;
  }
}

Exit dispatch(const Games& games, std::span<const std::string> words, const Streams& streams, Printer& out,
              Printer& err) {
  const std::vector<Command> commands = all_commands();
  if (words.empty()) return print_overview(commands, games, err), Exit::failed;
  const std::string& first = words.front();
  if (first == "--version") {
    out.line("rollcall {}", ROLLCALL_VERSION);
  } else if (first == "--help" || first == "-h" || first == "help") {
    words.size() > 1 ? print_help(command_named(commands, words[1]), out) : print_overview(commands, games, out);
  } else {
    return run_command(command_named(commands, first), games, words.subspan(1), streams, out, err);
  }
  return Exit::fine;
}

void report_bug(std::string_view what, std::span<const std::string> words, Printer& err) {
  std::string line = "rollcall";
  for (const std::string& word : words) line += " " + shell_word(word);
  err.line("rollcall: this is a bug in rollcall, not in your files: {}", what);
  err.line("To reproduce it, with version {}, the files named and any seed printed above:\n  {}", ROLLCALL_VERSION,
           line);
}

bool wants_colour() {
  const char* term = std::getenv("TERM");
  const char* no_colour = std::getenv("NO_COLOR");
  return ::isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0') &&
         (term == nullptr || std::string_view(term) != "dumb");
}

/// As the shell gives for any program whose reader, such as `head`, has had enough.
constexpr int closed_pipe_status = 128 + SIGPIPE;

bool standard_output_is_closed() {
  pollfd output{.fd = STDOUT_FILENO, .events = POLLOUT};
  return ::poll(&output, 1, 0) == 1 && (output.revents & (POLLERR | POLLHUP)) != 0;
}

}  // namespace

int run(const Games& games, std::span<const std::string> words, const Streams& streams) {
  Printer out(streams.out, streams.colour);
  Printer err(streams.err, false);
  try {
    const Exit status = dispatch(games, words, streams, out, err);
    out.flush();
    return static_cast<int>(status);
  } catch (const InputError& error) {
    if (!streams.out.flush() && streams.reader_has_left && streams.reader_has_left()) return closed_pipe_status;
    for (const Problem& problem : error.problems())
      err.line("{}{}", problem.origin.file ? "" : "rollcall: ", problem.origin.locate(problem.message));
    return static_cast<int>(Exit::failed);
  } catch (const std::bad_alloc&) {
    err.line("rollcall: there is not enough memory for this job");
    return static_cast<int>(Exit::failed);
  } catch (const std::exception& error) {
    report_bug(error.what(), words, err);
  } catch (...) {
    report_bug("an exception of an unknown kind", words, err);
  }
  return static_cast<int>(Exit::bug);
}

int run(const Games& games, int argc, const char* const* argv) {
  // A closed pipe or a full quota then does not kill the program, and the log still gets written.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::ios::sync_with_stdio(false);
  const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  return run(games, words,
             {std::cin, std::cout, std::cerr, wants_colour(), ::isatty(STDERR_FILENO) != 0, standard_output_is_closed,
              ::isatty(STDIN_FILENO) != 0});
}

}  // namespace rollcall::cli
