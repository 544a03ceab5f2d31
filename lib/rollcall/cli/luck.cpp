#include "rollcall/study/luck.h"

#include <algorithm>
#include <unordered_map>

#include "rollcall/cli/commands.h"
#include "rollcall/cli/meter.h"
#include "rollcall/cli/retraced.h"
#include "rollcall/core/text.h"
#include "rollcall/input/dice_text.h"
#include "rollcall/log/wording.h"
#include "rollcall/view/fortune.h"

namespace rollcall::cli {
namespace {

constexpr Flag faces_flag{"dice", "FILE", "faces really thrown, all with one kind of die; a chat log will do"};
constexpr Flag sides_flag{"sides", "N", "how many sides that die has"};
constexpr Flag counts_flag{"counts", "N,N,...", "how often each face came up, from face 1"};
constexpr int most_sides = 1'000;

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
  if (counts.size() < 2 || counts.size() > most_sides)
    throw UsageError(fmt::format("--counts takes a count for each face of a die of 2 to {} sides", most_sides));
  const auto sides = static_cast<int>(counts.size());
  if (const auto said = arguments.number(sides_flag, 2, most_sides); said && *said != sides) {
    throw UsageError(fmt::format("--counts has {} counts, and --sides says {}", sides, *said));
  }
  if (std::ranges::max(counts) == 0) throw UsageError("--counts holds no rolls");
  luck.dice[sides] = std::move(counts);
}

void add_dice_file(const Context& context, Luck& luck) {
  const auto sides = context.arguments.number(sides_flag, 2, most_sides);
  if (!sides) throw UsageError("--dice needs --sides, such as --sides 6");
  const std::string file = *context.arguments.text(faces_flag);
  Problems problems;
  Remarks remarks;
  const ThrownFaces faces = parse_faces(read_text_file(file), problems, remarks);
  try {
    std::ranges::move(luck.add(faces, static_cast<int>(*sides)), std::back_inserter(remarks));
  } catch (const InputError& error) {
    problems.add(error);
  }
  if (luck.dice.empty() && problems.empty()) problems.add(Origin::in(file), "holds no dice");
  problems.throw_if_any();
  for (const Problem& remark : remarks) context.note(remark.origin.locate(remark.message));
}

/// Notices when one log's rolls are the beginning of another's, as those of a game's successive saves are.
class Overlaps {
 public:
  /// An earlier file that overlaps this one, or null.
  const std::string* add(const Log& log, const std::string& file) {
    const Wording wording(log.header);
    const std::string* earlier = nullptr;
    std::size_t so_far = 0;
    std::vector<std::size_t> beginnings;
    for (const Event& event : log.events) {
      if (const auto* phase = event.get<Phase>(); phase != nullptr && phase->seed) so_far = index(*phase->seed);
      if (event.get<Roll>() == nullptr) continue;
      so_far = std::hash<std::string>{}(fmt::format("{} {}", so_far, wording.of(event)));
      if (const auto whole = wholes_.find(so_far); whole != wholes_.end()) earlier = whole->second;
      beginnings.push_back(so_far);
    }
    if (beginnings.empty()) return nullptr;
    if (const auto longer = beginnings_.find(so_far); longer != beginnings_.end()) earlier = longer->second;
    for (const std::size_t beginning : beginnings) beginnings_.emplace(beginning, &file);
    wholes_.emplace(so_far, &file);
    return earlier;
  }

 private:
  std::unordered_map<std::size_t, const std::string*> wholes_;
  std::unordered_map<std::size_t, const std::string*> beginnings_;
};

void add_logs(const Context& context, Luck& luck) {
  if (context.arguments.has(sides_flag)) throw UsageError("--sides goes with --dice; a log knows its own dice");
  Meter meter(context);
  Overlaps overlaps;
  for (const std::string& file : context.arguments.operands()) {
    meter.show([&] { return "Reading " + file; });
    const Log log = read_log(file);
    if (const std::string* earlier = overlaps.add(log, file)) {
      meter.clear();
      context.note(
          fmt::format("{} and {} begin with the same rolls. If they are one game, those count twice and can make fair "
                      "dice look loaded: give only its latest save.",
                      *earlier, file));
    }
    luck.add(log, retraced_setup_or_note(context, log, file, "its losses").get(), file);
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
    add_dice_file(context, luck);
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
      .usages{"LOG...", "--dice FILE --sides N", "--counts N,N,..."},
      .description =
          "Counts the faces of each kind of die, overall and for each side, and tests them by chi-square. With few "
          "rolls it "
          "gives no verdict, and it always says how large a bias could have gone unseen.\n"
          "For logs, which are pooled, it also sets results and losses against their exact expectation, and lists the "
          "rolls that swung the game most. The exit status is 0 whatever the verdict.",
      .examples{"rollcall luck game.replay", "rollcall luck --dice chat.txt --sides 10",
                "rollcall luck --counts 12,9,11,8,10,22"},
      .operands{0, 1'000'000},
      .flags{faces_flag, sides_flag, counts_flag},
      .run = run_luck,
  };
}

}  // namespace rollcall::cli
