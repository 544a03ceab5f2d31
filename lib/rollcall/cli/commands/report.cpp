#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "rollcall/audit/side_cautions.h"
#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/comparison_flags.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/cli/progress_line.h"
#include "rollcall/core/limits.h"
#include "rollcall/core/output_file.h"
#include "rollcall/core/text.h"
#include "rollcall/log/side_view.h"
#include "rollcall/view/page/page.h"
#include "rollcall/view/text/verify.h"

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

/// What went wrong with a log, which a side's exhibit does not keep.
struct Fault {
  Exit exit = Exit::fine;
  std::string message;
};

std::optional<Fault> fault_in(const Verification& verified, const std::string& file,
                              std::span<const std::string> invariants) {
  if (verified.ok()) return std::nullopt;
  if (verified.damage) return Fault{Exit::failed, *verified.damage + "; the page shows the sound part"};
  return Fault{Exit::finding, fmt::format("{}: {}, and the page says so; `{}` says why", file, failure_of(verified),
                                          verify_command_for(file, invariants))};
}

std::pair<PageGame, std::optional<Fault>> page_game_of(const Context& context, const std::string& file) {
  Evidence evidence{std::filesystem::path(file).filename().string(), bytes_of_log(file)};
  LogReader reader = LogReader::of_bytes(evidence.bytes, evidence.name);
  PageGame game_shown{.log{reader.header()}, .invariants = context.arguments.all(flag::invariant)};
  Recorder recorder(game_shown.log.events, Origin::in(file));
  evidence.verified = verify(reader, context.games, {.invariants = game_shown.invariants, .listener = &recorder});
  game_shown.passed = evidence.verified.ok();
  game_shown.cautions = evidence.verified.cautions;
  std::optional<Fault> fault = fault_in(evidence.verified, file, game_shown.invariants);
  const auto side = context.arguments.text(flag::side);
  if (side) game_shown.log = side_view(game_shown.log, side_named(*side, game_shown.log.header.frame, "--side"));
  game_shown.setup = setup_for_reading(context, game_shown.log.header);
  if (side) {
    game_shown.cautions = cautions_in_view(game_shown.log, game_shown.setup.get(), game_shown.cautions);
  } else {
    game_shown.evidence = std::move(evidence);
  }
  return {std::move(game_shown), std::move(fault)};
}

/// A side's page gives no file's name, which might tell a secret.
std::array<std::string, 2> labels_for(const Arguments& arguments) {
  if (arguments.has(flag::side)) return {"First game", "Second game"};
  const std::vector<std::string>& files = arguments.operands();
  return names_of_files(files.front(), files.size() > 1 ? files.back() : "");
}

Exit run_report(const Context& context) {
  const auto output = context.arguments.text(page_flag);
  if (!output) throw UsageError("say where the page is to go, with -o PAGE.html");
  OutputFile out(*output);
  std::vector<PageGame> games_shown;
  std::vector<std::string> faults;
  Exit worst = Exit::fine;
  for (const std::string& file : context.arguments.operands()) {
    auto [game_shown, fault] = page_game_of(context, file);
    if (fault) {
      faults.push_back(std::move(fault->message));
      worst = std::max(worst, fault->exit);
    }
    game_shown.label = labels_for(context.arguments).at(games_shown.size());
    games_shown.push_back(std::move(game_shown));
  }
  const std::string page = [&] {
    ProgressLine progress_line(context);
    return page_of(games_shown,
                   [&](Seq seq) { progress_line.show([&] { return "Drawing event " + with_commas(index(seq)); }); });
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
          "every attack's modifiers, dice and exact chance, and what `verify` said, its cautions first. The log can be "
          "saved from it. With two logs the boards stand side by side and open at the first difference, and the page "
          "says all that `diff` says. With --side the page holds only what that side could know, and no log.\n"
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
