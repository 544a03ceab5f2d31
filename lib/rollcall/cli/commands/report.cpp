#include <algorithm>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/core/output_file.h"
#include "rollcall/core/text.h"
#include "rollcall/view/page/page.h"
#include "rollcall/view/text/verify.h"

namespace rollcall::cli {
namespace {

constexpr Flag page_flag{"output", "PAGE.html", "write the page to this file", false, 'o'};

std::string draw_page(Host& host, const ReportResult& result) {
  const LongWork work(host);
  return page_of(result.games, [&](Seq seq) { work.show([&] { return "Drawing event " + with_commas(index(seq)); }); });
}

Exit run_report(const Context& context) {
  const Arguments& arguments = context.arguments;
  const auto output = arguments.text(page_flag);
  if (!output) throw UsageError("say where the page is to go, with -o PAGE.html");
  OutputFile file(*output);

  const ReportRequest request{arguments.operands(), arguments.text(flag::side), arguments.all(flag::invariant)};
  const ReportResult result = answer(context.host, request);
  const std::string page = draw_page(context.host, result);
  file.write(page);
  file.commit();

  if (context.json()) {
    context.out.json(Node::Table{{"page", *output}, {"bytes", page.size()}, {"ok", result.failed.empty()}});
  } else {
    context.out.line("Wrote {}. It opens in any browser, with no network.", *output);
  }
  context.out.flush();
  Exit worst = Exit::fine;
  for (const auto& [log, verified] : result.failed) {
    worst = std::max(worst, verified.damage ? Exit::failed : Exit::finding);
    if (verified.damage) {
      context.err.line("{}; the page shows the undamaged part", *verified.damage);
    } else {
      context.err.line("{}: {}, and the page says so; `{}` says why", log, failure_of(verified),
                       verify_command_for(log, request.invariants));
    }
  }
  return worst;
}

}  // namespace

Command report_command() {
  return {
      .name = "report",
      .group = Group::look,
      .summary = "write one web page that replays a game on its map",
      .usages{"LOG [LOG2] [--side SIDE] -o PAGE.html"},
      .description =
          "Writes one HTML file that works offline, on a laptop or a phone: the map, a timeline, the account with "
          "every attack's modifiers, dice and exact chance, and what `verify` said, its cautions first. The log can be "
          "saved from it. With two logs the boards stand side by side and open at the first difference, and the page "
          "says all that `diff` says. With --side the page holds only what that side could know, and no log.\n"
          "If a log fails verification the page is still written, and says so; the exit status is then 1. Of a damaged "
          "log it shows the undamaged part, and the exit status is 2.",
      .examples{"rollcall report game.replay -o game.html", "rollcall report ours.replay theirs.replay -o both.html",
                "rollcall report game.replay --side red -o for-red.html"},
      .operands{1, 2},
      .flags{page_flag, flag::side, flag::invariant},
      .run = run_report,
  };
}

}  // namespace rollcall::cli
