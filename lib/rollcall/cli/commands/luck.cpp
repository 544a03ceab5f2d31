#include "rollcall/session/commands/luck.h"

#include <algorithm>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/core/text.h"
#include "rollcall/view/json/luck.h"
#include "rollcall/view/text/luck.h"

namespace rollcall::cli {
namespace {

constexpr Flag faces_flag{"dice", "FILE", "faces really thrown; a chat log or VASSAL's .vlog is accepted"};
constexpr Flag sides_flag{"sides", "N", "test only this kind of die, and take it for the rolls that name none"};
constexpr Flag counts_flag{"counts", "N,N,...", "how often each face came up, from face 1"};

FaceCounts counts_in(std::string text) {
  constexpr std::int64_t most_rolls = 1'000'000'000'000;
  std::ranges::replace(text, ';', ',');
  FaceCounts counts;
  for (const std::string_view item : text.find(',') != std::string::npos ? split(text, ',') : split_words(text)) {
    const auto count = parse_integer(trim(item));
    if (!count || *count < 0 || *count > most_rolls)
      throw UsageError(
          fmt::format("--counts takes whole numbers, 0 or more, such as 12,9,11,8,10,10, not \"{}\"", item));
    counts.push_back(static_cast<std::uint64_t>(*count));
  }
  return counts;
}

Exit run_luck(const Context& context) {
  const Arguments& arguments = context.arguments;
  const std::array sources{!arguments.operands().empty(), arguments.has(faces_flag), arguments.has(counts_flag)};
  if (std::ranges::count(sources, true) != 1)
    throw UsageError("luck needs logs, --dice or --counts, and only one of these");
  LuckRequest request{LuckRequest::Logs{arguments.operands()}, sides_of(arguments)};
  if (const auto file = arguments.text(faces_flag)) request.rolls = LuckRequest::DiceFile{*file};
  if (const auto counts = arguments.text(counts_flag)) request.rolls = counts_in(*counts);

  const Luck luck = answer(context.host, request);
  context.json() ? context.out.json(luck_data(luck)) : print_luck(luck, arguments.operands().size() > 1, context.out);
  return Exit::fine;
}

}  // namespace

Command luck_command() {
  return {
      .name = "luck",
      .group = Group::dispute,
      .summary = "say whether the dice were fair, and who gained from them",
      .usages{"LOG...", "FILE.vlog... [--sides N]", "--dice FILE [--sides N]", "--counts N,N,..."},
      .description =
          "Counts the faces of each kind of die, overall and for each side or player, and tests them by chi-square. It "
          "tests their order for runs of one face. With few rolls it gives no verdict, and it always says how large a "
          "bias could have gone unseen.\n"
          "Logs are pooled. For its own, it also compares results and losses with their exact expectation, and lists "
          "the rolls that mattered most. The exit status is 0 whatever the verdict.",
      .examples{"rollcall luck game.replay", "rollcall luck turn-1.vlog turn-2.vlog",
                "rollcall luck --dice chat.txt --sides 10", "rollcall luck --counts 12,9,11,8,10,22"},
      .operands{0, 1'000'000},
      .flags{faces_flag, sides_flag, counts_flag},
      .run = run_luck,
  };
}

}  // namespace rollcall::cli
