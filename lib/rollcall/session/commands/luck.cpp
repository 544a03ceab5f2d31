#include "rollcall/session/commands/luck.h"

#include <algorithm>
#include <iterator>

#include "rollcall/input/dice_file.h"
#include "rollcall/session/open_log.h"
#include "rollcall/study/odds/overlapping_logs.h"

namespace rollcall {
namespace {

void note_overlap(Host& host, const std::optional<std::string>& earlier, const std::string& file) {
  if (!earlier) return;
  host.note(
      fmt::format("{} and {} begin with the same rolls. If they are one game, those count twice and can make fair dice "
                  "look loaded: give only its latest save.",
                  *earlier, file));
}

WrittenRolls add_dice_file(Host& host, const std::string& file, int sides, Luck& luck) {
  Problems problems;
  Remarks remarks;
  WrittenRolls rolls = read_dice_file(file, sides, problems, remarks, host.files());
  try {
    std::ranges::move(luck.add(rolls), std::back_inserter(remarks));
  } catch (const InputError& error) {
    problems.add(error);
  }
  if (luck.dice.empty() && problems.empty()) problems.add(Origin::in(file), "holds no dice");
  // What was left out may be why there is nothing else.
  host.note_remarks(remarks);
  problems.throw_if_any();
  return rolls;
}

void add_logs(Host& host, const std::vector<std::string>& files, int sides, Luck& luck) {
  const auto is_vassals = [&](const std::string& file) { return is_vassal_file(file, host.files()); };
  if (sides != 0 && std::ranges::none_of(files, is_vassals))
    throw UsageError("--sides goes with --dice or VASSAL's logs; rollcall's own logs know their dice");

  const LongWork work(host);
  OverlappingLogs overlaps;
  for (const std::string& file : files) {
    if (is_vassals(file)) {
      note_overlap(host, overlaps.add(add_dice_file(host, file, sides, luck), file), file);
      continue;
    }
    const Log log = read_log(file, host.files());
    note_overlap(host, overlaps.add(log, file), file);
    work.show([&] { return "Reading " + file; });
    luck.add(log, verified_setup_or_note(host, log, file, "its losses").get(), file);
  }
}

void add_counts(const FaceCounts& counts, int sides, Luck& luck) {
  if (counts.size() < 2 || counts.size() > most_sides_of_a_die)
    throw UsageError(
        fmt::format("--counts takes a count for each face of a die of 2 to {} sides", most_sides_of_a_die));
  const auto faces = static_cast<int>(counts.size());
  if (sides != 0 && sides != faces)
    throw UsageError(fmt::format("--counts has {} counts, and --sides says {}", faces, sides));
  if (std::ranges::max(counts) == 0) throw UsageError("--counts holds no rolls");
  luck.dice[faces] = counts;
}

}  // namespace

Luck answer(Host& host, const LuckRequest& request) {
  Luck luck;
  if (const auto* logs = std::get_if<LuckRequest::Logs>(&request.rolls)) {
    add_logs(host, logs->files, request.sides, luck);
  } else if (const auto* dice = std::get_if<LuckRequest::DiceFile>(&request.rolls)) {
    add_dice_file(host, dice->file, request.sides, luck);
  } else {
    add_counts(std::get<FaceCounts>(request.rolls), request.sides, luck);
  }
  return luck;
}

}  // namespace rollcall
