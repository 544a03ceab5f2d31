#include <algorithm>
#include <filesystem>
#include <limits>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/core/text.h"
#include "rollcall/study/dispute/expect.h"

namespace rollcall::cli {
namespace {

std::vector<std::string> scenario_files(const std::vector<std::string>& operands) {
  namespace fs = std::filesystem;
  std::vector<std::string> files;
  for (const std::string& operand : operands) {
    std::error_code error;
    if (!fs::is_directory(operand, error)) {
      files.push_back(operand);
      continue;
    }
    const auto first = std::ssize(files);
    for (fs::recursive_directory_iterator entry(operand, error), end; !error && entry != end; entry.increment(error)) {
      if (entry->path().extension() == ".toml") files.push_back(entry->path().string());
    }
    if (error) throw InputError(Origin::in(operand), "cannot be read: " + error.message());
    if (std::ssize(files) == first) throw InputError(Origin::in(operand), "holds no .toml file");
    std::sort(files.begin() + first, files.end());
  }
  return files;
}

Exit test_file(const Context& context, const std::string& file) {
  Exit status = Exit::fine;
  Tested tested;
  try {
    tested = test_expectations(open_scenario(context, file), context.games);
    if (!tested.failures.empty()) status = Exit::finding;
  } catch (const InputError& error) {
    tested.failures = error.problems();
    status = Exit::failed;
  }
  Node failures = Node::list();
  for (const Problem& failure : tested.failures) {
    const std::string text = (failure.origin.file ? failure.origin : Origin::in(file)).locate(failure.message);
    failures.push(text);
    if (status == Exit::failed) context.err.line("{}", text);
    if (status == Exit::finding && !context.json()) context.out.line(Tone::bad, "{}", text);
  }
  if (context.json()) {
    context.out.json(Node::Table{
        {"file", file}, {"ok", status == Exit::fine}, {"expectations", tested.expectations}, {"failures", failures}});
  }
  return status;
}

Exit run_test(const Context& context) {
  const std::vector<std::string> files = scenario_files(context.arguments.operands());
  Exit worst = Exit::fine;
  std::size_t holding = 0;
  for (const std::string& file : files) {
    const Exit status = test_file(context, file);
    worst = std::max(worst, status);
    holding += status == Exit::fine ? 1 : 0;
  }
  if (!context.json()) {
    context.out.line(worst == Exit::fine ? Tone::good : Tone::bad, "{} of {} {}", holding,
                     counted(files.size(), "scenario"), files.size() == 1 ? "holds" : "hold");
  }
  return worst;
}

}  // namespace

Command test_command() {
  return {
      .name = "test",
      .group = Group::test,
      .summary = "check that scenarios come out as their [expect] tables say",
      .usages{"FILE..."},
      .description =
          "A scenario may say what must come of it: statuses, exact odds, markers, cost, or the rule that refuses it. "
          "This checks each, and verifies the log of each game that it plays. A folder stands for all the .toml files "
          "in it.",
      .examples{"rollcall test tests/cases", "rollcall test dispute.toml --rules club.toml"},
      .operands{1, std::numeric_limits<int>::max()},
      .flags{flag::rules, flag::set},
      .run = run_test,
  };
}

}  // namespace rollcall::cli
