#include "rollcall/study/odds/luck.h"

#include <algorithm>
#include <iterator>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/cli/progress_line.h"
#include "rollcall/cli/verified_setup.h"
#include "rollcall/core/text.h"
#include "rollcall/input/dice_file.h"
#include "rollcall/study/odds/overlapping_logs.h"
#include "rollcall/view/text/luck.h"

namespace rollcall::cli {
namespace {

constexpr Flag faces_flag{"dice", "FILE", "faces really thrown; a chat log or VASSAL's .vlog will do"};
constexpr Flag sides_flag{"sides", "N", "test only this kind of die, and take it for the rolls that name none"};
constexpr Flag counts_flag{"counts", "N,N,...", "how often each face came up, from face 1"};

void add_counts(const Arguments& arguments, Luck& luck) {
  constexpr std::int64_t most_rolls = 1'000'000'000'000;
  std::string text = *arguments.text(counts_flag);
  std::ranges::replace(text, ';', ',');
  FaceCounts counts;
  for (const std::string_view item : text.find(',') != std::string::npos ? split(text, ',') : split_words(text)) {
    const auto count = parse_integer(trim(item));
    if (!count || *count < 0 || *count > most_rolls)
      throw UsageError(
          fmt::format("--counts takes whole numbers, 0 or more, such as 12,9,11,8,10,10, not \"{}\"", item));
    counts.push_back(static_cast<std::uint64_t>(*count));
  }
  if (counts.size() < 2 || counts.size() > most_sides_of_a_die)
    throw UsageError(
        fmt::format("--counts takes a count for each face of a die of 2 to {} sides", most_sides_of_a_die));
  const auto sides = static_cast<int>(counts.size());
  if (const auto said = arguments.number(sides_flag, 2, most_sides_of_a_die); said && *said != sides) {
    throw UsageError(fmt::format("--counts has {} counts, and --sides says {}", sides, *said));
  }
  if (std::ranges::max(counts) == 0) throw UsageError("--counts holds no rolls");
  luck.dice[sides] = std::move(counts);
}

void note_overlap(const Context& context, const std::optional<std::string>& earlier, const std::string& file) {
  if (!earlier) return;
  context.note(
      fmt::format("{} and {} begin with the same rolls. If they are one game, those count twice and can make fair "
                  "dice look loaded: give only its latest save.",
                  *earlier, file));
}

WrittenRolls add_dice_file(const Context& context, const std::string& file, Luck& luck) {
  Problems problems;
  Remarks remarks;
  WrittenRolls rolls = read_dice_file(file, sides_of(context.arguments), problems, remarks);
  try {
    std::ranges::move(luck.add(rolls), std::back_inserter(remarks));
  } catch (const InputError& error) {
    problems.add(error);
  }
  if (luck.dice.empty() && problems.empty()) problems.add(Origin::in(file), "holds no dice");
  // What was left out may be why there is nothing else.
  note_remarks(context, remarks);
  problems.throw_if_any();
  return rolls;
}

void add_logs(const Context& context, Luck& luck) {
  const std::vector<std::string>& files = context.arguments.operands();
  if (context.arguments.has(sides_flag) &&
      std::ranges::none_of(files, [](const std::string& file) { return is_vassal_file(file); }))
    throw UsageError("--sides goes with --dice or VASSAL's logs; rollcall's own logs know their dice");
  ProgressLine progress_line(context);
  OverlappingLogs overlaps;
  for (const std::string& file : files) {
    progress_line.clear();
    if (is_vassal_file(file)) {
      note_overlap(context, overlaps.add(add_dice_file(context, file, luck), file), file);
      continue;
    }
    const Log log = read_log(file);
    note_overlap(context, overlaps.add(log, file), file);
    progress_line.show([&] { return "Reading " + file; });
    luck.add(log, verified_setup_or_note(context, log, file, "its losses").get(), file);
  }
}

Exit run_luck(const Context& context) {
  const Arguments& arguments = context.arguments;
  const std::array sources{!arguments.operands().empty(), arguments.has(faces_flag), arguments.has(counts_flag)};
  if (std::ranges::count(sources, true) != 1)
    throw UsageError("luck needs logs, --dice or --counts, and only one of these");
  Luck luck;
  if (arguments.has(counts_flag)) {
    add_counts(arguments, luck);
  } else if (arguments.has(faces_flag)) {
    add_dice_file(context, *arguments.text(faces_flag), luck);
  } else {
    add_logs(context, luck);
  }
  context.json() ? context.out.json(luck_data(luck)) : print_luck(luck, arguments.operands().size() > 1, context.out);
  return Exit::fine;
}

}  // namespace

Command luck_command() {
  return {
      .name = "luck",
      .group = Group::dispute,
      .summary = "say whether the dice were fair, and who gained by them",
      .usages{"LOG...", "FILE.vlog... [--sides N]", "--dice FILE [--sides N]", "--counts N,N,..."},
      .description =
          "Counts the faces of each kind of die, overall and for each side or player, and tests them by chi-square. It "
          "tests their order for runs of one face. With few rolls it gives no verdict, and it always says how large a "
          "bias could have gone unseen.\n"
          "Logs are pooled. For its own, it also sets results and losses against their exact expectation, and lists "
          "the "
          "rolls that swung the game most. The exit status is 0 whatever the verdict.",
      .examples{"rollcall luck game.replay", "rollcall luck turn-1.vlog turn-2.vlog",
                "rollcall luck --dice chat.txt --sides 10", "rollcall luck --counts 12,9,11,8,10,22"},
      .operands{0, 1'000'000},
      .flags{faces_flag, sides_flag, counts_flag},
      .run = run_luck,
  };
}

}  // namespace rollcall::cli
