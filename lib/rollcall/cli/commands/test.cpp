#include "rollcall/view/json/test.h"

#include <algorithm>
#include <limits>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/view/text/test.h"

namespace rollcall::cli {
namespace {

Exit run_test(const Context& context) {
  const std::vector<TestedFile> files =
      answer(context.host,
             TestRequest{context.arguments.operands(), rule_options(context.arguments), jobs_of(context.arguments)});
  print_malformed(files, context.err);
  if (context.json()) {
    for (const TestedFile& file : files) context.out.json(tested_data(file));
  } else {
    print_tested(files, context.out);
  }
  if (std::ranges::any_of(files, &TestedFile::is_malformed)) return Exit::failed;
  return std::ranges::all_of(files, &TestedFile::holds) ? Exit::fine : Exit::finding;
}

}  // namespace

Command test_command() {
  return {
      .name = "test",
      .group = Group::test,
      .summary = "check that scenarios come out as their [expect] tables say",
      .usages{"FILE..."},
      .description =
          "A scenario may say what its result must be: statuses, exact odds, markers, cost, or the rule that refuses "
          "it. This checks each, and verifies the log of each game that it plays. A folder stands for all the .toml "
          "files in it.",
      .examples{"rollcall test tests/cases", "rollcall test dispute.toml --rules club.toml"},
      .operands{1, std::numeric_limits<int>::max()},
      .flags{flag::rules, flag::set, flag::jobs},
      .run = run_test,
  };
}

}  // namespace rollcall::cli
