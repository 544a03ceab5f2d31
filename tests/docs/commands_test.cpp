// The commands of a page's `console` blocks are run in order, in a copy of the examples. What they print must be
// the lines that follow them, where `…` stands for any lines. A command with none must only not fail.

#include <sys/wait.h>

#include <map>
#include <span>

#include "docs/pages.h"
#include "rollcall/core/text.h"

namespace rollcall::support {
namespace {

namespace fs = std::filesystem;
using Lines = std::span<const std::string_view>;

struct Shown {
  std::string command;
  std::vector<std::string_view> output;
};

std::vector<Shown> commands_in(std::string_view page) {
  std::vector<Shown> commands;
  bool in_block = false;
  for (const std::string_view line : split(page, '\n')) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      commands.push_back({std::string(line.substr(2))});
    } else if (in_block && commands.at(commands.size() - 1).command.ends_with('\\')) {
      commands.back().command += "\n" + std::string(line);
    } else if (in_block) {
      commands.back().output.push_back(line);
    }
  }
  return commands;
}

bool matches(Lines shown, Lines printed) {
  if (shown.empty()) return std::ranges::all_of(printed, &std::string_view::empty);
  if (trim(shown.front()) == "…")
    return matches(shown.subspan(1), printed) || (!printed.empty() && matches(shown, printed.subspan(1)));
  return !printed.empty() && shown.front() == printed.front() && matches(shown.subspan(1), printed.subspan(1));
}

void copy_examples(const Scratch& scratch) {
  for (const char* folder : {"replays", "claims", "lua", "schemas", "tests/cases", "docs/examples"}) {
    fs::create_directories(scratch.path(folder));
    fs::copy(source_path(folder), scratch.path(folder), fs::copy_options::recursive);
  }
  // The program is built already.
  fs::create_directory(scratch.path("tools"));
  fs::create_symlink(ROLLCALL_PROGRAM, scratch.path("tools/run.sh"));
}

using Examples = std::map<fs::path, std::string>;

Examples examples_in(const Scratch& scratch) {
  Examples examples;
  for (const auto& entry : fs::recursive_directory_iterator(scratch.path("replays"))) {
    if (entry.is_regular_file()) examples[entry.path().lexically_relative(scratch.path())] = read_bytes(entry.path());
  }
  return examples;
}

/// So a page that gives the command for a stored log has that log made again, byte for byte. It is compared with the
/// page's own copy, since another page's test may be storing a new one meanwhile.
void expect_examples_unchanged(const Scratch& scratch, Examples before) {
  for (const auto& [file, bytes] : examples_in(scratch)) {
    if (before[file] == bytes) continue;
    const fs::path stored = source_path(file.string());
    if (updating()) fs::copy_file(scratch.path(file.string()), stored, fs::copy_options::overwrite_existing);
    EXPECT_TRUE(updating()) << stored << " is not what its command makes; ROLLCALL_UPDATE=1 stores the new one";
  }
}

}  // namespace

TEST_P(Page, CommandsPrintWhatItShows) {
  const std::vector<Shown> commands = commands_in(text);
  if (commands.empty()) return;
  const Scratch scratch;
  copy_examples(scratch);
  const Examples before = examples_in(scratch);
  for (const auto& [command, output] : commands) {
    const std::string script =
        fmt::format("cd {} && PATH={}:$PATH && ({}\n) </dev/null >.printed 2>&1", shell_word(scratch.path()),
                    shell_word(fs::path(ROLLCALL_PROGRAM).parent_path().string()), command);
    const int status = std::system(script.c_str());
    const std::string printed = read_bytes(scratch.path(".printed"));
    EXPECT_LE(WEXITSTATUS(status), output.empty() ? 1 : 2) << "$ " << command << "\n" << printed;
    EXPECT_TRUE(output.empty() || matches(output, split(printed, '\n'))) << "$ " << command << "\n" << printed;
  }
  expect_examples_unchanged(scratch, before);
}

}  // namespace rollcall::support
