#include "rollcall/view/json/verify.h"

#include <algorithm>
#include <limits>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/cli/saved_findings.h"
#include "rollcall/core/text.h"
#include "rollcall/session/many_files.h"
#include "rollcall/view/text/verify.h"

namespace rollcall::cli {
namespace {

constexpr Flag digest_flag{"digest", "HEX",
                           "the digest that you kept, or its first 16 digits or more; the log must have it"};
constexpr Flag extends_flag{"extends", "LOG", "an earlier log of this game, which must be its unchanged beginning"};
constexpr Flag by_flag{"by", "SIDE", "the side that sent the log: look for what it ordered or passed for the other"};
constexpr Flag strict_flag{"strict", "", "exit with 1 if there is a caution"};
constexpr Flag scripts_flag{"scripts", "", "only print the Lua that the log holds, and run none of it"};

std::optional<std::string> kept_digest(const Arguments& arguments) {
  const auto given = arguments.text(digest_flag);
  if (!given) return std::nullopt;
  std::string digits = lower_case(trim(*given));
  if (digits.size() < 16 || digits.size() > 64 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw UsageError(fmt::format("--digest takes from 16 to 64 hexadecimal digits, not \"{}\"", *given));
  }
  return digits;
}

Exit print_verdict(const Context& context, const VerifyRequest& request, const VerifyResult& result) {
  note_claim_warnings(context, result.claim_warnings);
  context.json() ? context.out.json(verify_data(request, result)) : print_verify(request, result, context.out);
  const bool fails_strictly = context.arguments.has(strict_flag) && !result.verified.cautions.empty();
  return result.ok() && !fails_strictly ? Exit::fine : Exit::finding;
}

Exit print_verdict(const Context& context, const VerifyRequest& request, const InputError& error) {
  context.err.line("{}", error.what());
  if (context.json()) context.out.json(verify_error_data(request.log, error));
  return Exit::failed;
}

Exit print_scripts(const Context& context) {
  for (const std::string& file : context.arguments.operands()) {
    const std::vector<LoggedLua> scripts = answer(context.host, ScriptsRequest{file});
    context.json() ? context.out.json(scripts_data(file, scripts)) : print_scripts(file, scripts, context.out);
  }
  return Exit::fine;
}

Exit run_verify(const Context& context) {
  const Arguments& arguments = context.arguments;
  if (arguments.has(scripts_flag)) return print_scripts(context);
  const VerifyRequest common{.asked_for = user_invariants_of(context),
                             .digest = kept_digest(arguments),
                             .earlier = arguments.text(extends_flag),
                             .sender = arguments.text(by_flag)};
  Exit worst = Exit::fine;
  work_through_files(context.host, arguments.operands().size(), jobs_of(arguments),
                     [&](Host& host, std::size_t number) {
                       VerifyRequest request = common;
                       request.log = arguments.operands()[number];
                       const auto delivery_of = [&](auto verdict) -> Delivery {
                         return [&context, &worst, request, kept = std::move(verdict)] {
                           worst = std::max(worst, print_verdict(context, request, kept));
                         };
                       };
                       try {
                         return delivery_of(answer(host, request));
                       } catch (const InputError& error) {
                         return delivery_of(error);
                       }
                     });
  return worst;
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .group = Group::dispute,
      .summary = "check that a log is whole, obeys the rules, and re-runs",
      .usages{
          "LOG... [--digest HEX] [--extends LOG] [--by SIDE] [--strict] [--invariant NAME]... [--claim FILE.lua]...",
          "LOG... --scripts"},
      .description =
          "Reports three things separately: the file is whole; the invariants hold, judged from the log alone; and "
          "running the logged orders again gives the same events, and the same dice where they came from a seed.\n"
          "It begins with the cautions: anything that needs the opponent's agreement. They are thrown dice, a change "
          "of seed, vouched orders, changed rules, scripts and overridden factors; and with --by, the orders and "
          "passes that the sender made for the other side. With --extends it gives only those since your copy. A log "
          "with cautions is still ok, but --strict then exits with 1.\n"
          "A digest shows damage, not forgery: whoever edits a log can rehash it. Thrown dice cannot be proved. Only a "
          "digest that you kept, or your own earlier copy of the log, shows that they were changed afterwards.",
      .examples{"rollcall verify game.replay", "rollcall verify theirs.replay --extends ours.replay --by red --strict"},
      .operands{1, std::numeric_limits<int>::max()},
      .flags{digest_flag, extends_flag, by_flag, strict_flag, scripts_flag, flag::invariant, flag::never, flag::claim,
             flag::jobs},
      .run = run_verify,
  };
}

}  // namespace rollcall::cli
