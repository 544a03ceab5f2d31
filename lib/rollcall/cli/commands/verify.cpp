#include "rollcall/view/text/verify.h"

#include <algorithm>
#include <limits>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/cli/invariant_flags.h"
#include "rollcall/cli/progress_line.h"
#include "rollcall/core/text.h"
#include "rollcall/view/text/cautions.h"

namespace rollcall::cli {
namespace {

constexpr Flag digest_flag{"digest", "HEX",
                           "the digest that you kept, or its first 16 digits or more; the log must have it"};
constexpr Flag extends_flag{"extends", "LOG", "an earlier log of this game, which must be its unchanged beginning"};
constexpr Flag by_flag{"by", "SIDE", "the side that sent the log: look for what it ordered or passed for the other"};
constexpr Flag strict_flag{"strict", "", "exit with 1 if there is a caution"};

std::optional<std::string> kept_digest(const Arguments& arguments) {
  const auto given = arguments.text(digest_flag);
  if (!given) return std::nullopt;
  std::string digits = lower_case(trim(*given));
  if (digits.size() < 16 || digits.size() > 64 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw UsageError(fmt::format("--digest takes from 16 to 64 hexadecimal digits, not \"{}\"", *given));
  }
  return digits;
}

class EventProgress final : public Listener {
 public:
  /// A user's claim can make a short log take minutes, so then even a pipe is told.
  EventProgress(const Context& context, const std::string& file, const UserInvariants& asked_for)
      : progress_line_(context, asked_for.scripts.empty() ? ProgressLine::Elsewhere::nothing
                                                          : ProgressLine::Elsewhere::a_line_now_and_then),
        file_(file) {}
  void hear(std::span<const Event> events) override { reach(events.back().seq); }
  void reach(Seq seq) {
    progress_line_.show([&] { return fmt::format("{}: {} so far", file_, counted(index(seq), "event")); });
  }

 private:
  ProgressLine progress_line_;
  const std::string& file_;
};

/// What is said of one log, in both forms.
struct Report {
  std::vector<Finding> findings;
  Node data;
  Cautions cautions;
  std::vector<ClaimWarnings> reviews;
};

Report check_log(const Context& context, const std::string& file, UserInvariants asked_for) {
  std::optional<LogReader> reader;
  try {
    reader.emplace(file);
  } catch (const DamagedLog& damage) {
    const Verification unread{.damage = damage.what(), .not_rerun = "its header cannot be read"};
    return {findings_of(unread, {}), verification_data(unread)};
  }
  const Header& header = reader->header();
  const auto earlier_file = context.arguments.text(extends_flag);
  std::optional<LogReader> earlier;
  if (earlier_file) earlier.emplace(*earlier_file);
  std::optional<Side> sender;
  if (const auto side = context.arguments.text(by_flag)) sender = side_named(*side, header.frame, "--by");
  EventProgress progress_line(context, file, asked_for);
  asked_for.progress = [&](Seq seq) { progress_line.reach(seq); };
  std::optional<GameWords> words;
  const auto add_own = [&](InvariantSelection& claims, const Header& /*header*/, const Setup* setup) {
    GameData game(header);
    if (!asked_for.scripts.empty()) words.emplace(game, setup);
    asked_for.look_up(game);
    asked_for.add_own(claims, std::move(game));
  };
  const Verification verified = verify(
      *reader, context.games, {asked_for.invariants, add_own, &progress_line, earlier ? &*earlier : nullptr, sender});

  Report report{findings_of(verified, header.edition), verification_data(verified), verified.cautions};
  if (words) report.reviews = asked_for.reviews(*words);
  if (const auto kept = kept_digest(context.arguments)) {
    const bool same = !verified.damage && to_string(verified.digest).starts_with(*kept);
    report.findings.push_back(
        {"digest", same ? Tone::good : Tone::bad,
         same ? "is the one that you kept" : "is NOT the one that you kept: this is another file"});
    report.data["digest_matches"] = same;
  }
  if (const auto& extension = verified.extension) {
    Finding& finding = report.findings.emplace_back(finding_of(*extension, header, *earlier_file));
    if (!sender && extension->order_count + extension->pass_count > 0)
      finding.details.emplace_back("add --by SIDE, who sent it, to find what was done for the other side");
    report.data["extends"] = extension_data(*extension, header);
  }
  return report;
}

Exit verify_file(const Context& context, const std::string& file, const UserInvariants& asked_for) {
  auto [findings, data, cautions, reviews] = check_log(context, file, asked_for.under_review());
  const bool ok = std::ranges::count(findings, Tone::bad, &Finding::tone) == 0;
  if (!context.json()) {
    const Tone tone = cautions.empty() ? Tone::good : Tone::warning;
    context.out.line(ok ? tone : Tone::bad, "{}: {}{}", file, ok ? "ok" : "FAILED",
                     cautions.empty() ? "" : fmt::format(", {} with {}", ok ? "but" : "and", summary_of(cautions)));
    print_findings(findings, context.out);
  }
  report_claim_warnings(context, reviews, data);
  if (context.json()) {
    data["ok"] = ok;
    data["file"] = file;
    context.out.json(data);
  }
  return ok && (cautions.empty() || !context.arguments.has(strict_flag)) ? Exit::fine : Exit::finding;
}

Exit run_verify(const Context& context) {
  kept_digest(context.arguments);  // A mistyped one is better told before a long log than after.
  const UserInvariants asked_for = user_invariants_of(context.arguments);
  Exit worst = Exit::fine;
  for (const std::string& file : context.arguments.operands()) {
    try {
      worst = std::max(worst, verify_file(context, file, asked_for));
    } catch (const InputError& error) {
      context.err.line("{}", error.what());
      if (context.json()) {
        context.out.json(Node::Table{{"ok", false},
                                     {"digest", {}},
                                     {"events", 0},
                                     {"violations", Node::list()},
                                     {"cautions", Node::list()},
                                     {"error", error.what()},
                                     {"file", file}});
      }
      worst = Exit::failed;
    }
  }
  return worst;
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .group = Group::dispute,
      .summary = "check that a log is whole, obeys the rules, and re-runs",
      .usages{
          "LOG... [--digest HEX] [--extends LOG] [--by SIDE] [--strict] [--invariant NAME]... [--claim FILE.lua]..."},
      .description =
          "Reports three things apart: the file is whole; the invariants hold, judged from the log alone; and running "
          "the logged orders again gives the same events, and the same dice where they came from a seed.\n"
          "It leads with the cautions: whatever an honest opponent would want to have agreed to. They are thrown dice, "
          "a "
          "change of seed, vouched orders, changed rules and overridden factors; and with --by, the orders and passes "
          "that the sender made for the other side. With --extends it gives only those since your copy. A log with "
          "cautions is still ok, but --strict then exits with 1.\n"
          "A digest shows damage, not forgery: whoever edits a log can rehash it. Thrown dice cannot be proved. Only a "
          "digest that you kept, or your own earlier copy of the log, shows that they were changed afterwards.",
      .examples{"rollcall verify game.replay", "rollcall verify theirs.replay --extends ours.replay --by red --strict"},
      .operands{1, std::numeric_limits<int>::max()},
      .flags{digest_flag, extends_flag, by_flag, strict_flag, flag::invariant, flag::never, flag::claim},
      .run = run_verify,
  };
}

}  // namespace rollcall::cli
