#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "rollcall/cli/commands.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/cli/meter.h"
#include "rollcall/core/limits.h"
#include "rollcall/core/output_file.h"
#include "rollcall/core/text.h"
#include "rollcall/log/side_view.h"
#include "rollcall/view/page.h"

namespace rollcall::cli {
namespace {

constexpr Flag page_flag{"output", "PAGE.html", "write the page to this file", false, 'o'};

/// The page shows, verifies and offers the very same bytes, so they are read only once.
std::string bytes_of_log(const std::string& file) {
  const LogReader is_a_log(file);
  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(file, no_size); !no_size && size > limits::log_in_a_page_bytes) {
    throw InputError(Origin::in(file),
                     fmt::format("is over the limit of {} MiB for a log in a page", limits::log_in_a_page_bytes >> 20));
  }
  std::ifstream stream(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

/// Gives the damage too, which a side's exhibit does not keep.
std::pair<Exhibit, std::optional<std::string>> exhibit_of(const Context& context, const std::string& file) {
  Evidence evidence{std::filesystem::path(file).filename().string(), bytes_of_log(file)};
  LogReader reader = LogReader::of_bytes(evidence.bytes, evidence.name);
  Exhibit exhibit{.log{reader.header()}};
  Recorder recorder(exhibit.log.events, Origin::in(file));
  evidence.verified =
      verify(reader, context.games, {.invariants = context.arguments.all(flag::invariant), .listener = &recorder});
  exhibit.passed = evidence.verified.ok();
  std::optional<std::string> damage = evidence.verified.damage;
  if (const auto side = context.arguments.text(flag::side)) {
    exhibit.log = side_view(exhibit.log, side_named(*side, exhibit.log.header.frame, "--side"));
  } else {
    exhibit.evidence = std::move(evidence);
  }
  exhibit.setup = setup_for_reading(context, exhibit.log.header);
  return {std::move(exhibit), std::move(damage)};
}

Exit run_report(const Context& context) {
  const auto output = context.arguments.text(page_flag);
  if (!output) throw UsageError("say where the page is to go, with -o PAGE.html");
  OutputFile out(*output);
  std::vector<Exhibit> exhibits;
  std::vector<std::string> faults;
  Exit worst = Exit::fine;
  for (const std::string& file : context.arguments.operands()) {
    auto [exhibit, damage] = exhibit_of(context, file);
    if (damage) {
      faults.push_back(*damage + "; the page shows the sound part");
    } else if (!exhibit.passed) {
      faults.push_back(fmt::format("{}: FAILED verification, and the page says so; `rollcall verify {}` says why", file,
                                   shell_word(file)));
    }
    worst = std::max(worst, damage ? Exit::failed : exhibit.passed ? Exit::fine : Exit::finding);
    exhibits.push_back(std::move(exhibit));
  }
  const std::string page = [&] {
    Meter meter(context);
    return page_of(exhibits, [&](Seq seq) { meter.show([&] { return "Drawing event " + with_commas(index(seq)); }); });
  }();
  out.write(page);
  out.commit();

  if (context.json()) {
    context.out.json(Node::Table{{"page", *output}, {"bytes", page.size()}, {"ok", faults.empty()}});
  } else {
    context.out.line("Wrote {}. It opens in any browser, with no network.", *output);
  }
  context.out.flush();
  for (const std::string& fault : faults) context.err.line("{}", fault);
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
          "every "
          "attack's modifiers, dice and exact chance, and what `verify` said. The log can be saved from it. With two "
          "logs "
          "the boards stand side by side, and open where the games first part. With --side the page holds only what "
          "that "
          "side could know, and no log.\n"
          "If a log fails verification the page is still written, and says so; the exit status is then 1. Of a damaged "
          "log it shows the sound part, and the exit status is 2.",
      .examples{"rollcall report game.replay -o game.html", "rollcall report ours.replay theirs.replay -o both.html",
                "rollcall report game.replay --side red -o for-red.html"},
      .operands{1, 2},
      .flags{page_flag, flag::side, flag::invariant},
      .run = run_report,
  };
}

}  // namespace rollcall::cli
