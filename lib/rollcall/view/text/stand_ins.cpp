#include "rollcall/view/text/stand_ins.h"

#include <algorithm>

#include "rollcall/core/text.h"

namespace rollcall {
namespace {

std::string in_words(const TurningValue& value) {
  const std::vector<std::string_view> steps = split(value.path, '.');
  const std::string cell = value.in_a_table ? fmt::format("column {}, face {}; ", steps.rbegin()[1], steps.back()) : "";
  return fmt::format("`{} = {}` ({}ours is {})", value.path, value.other, cell, value.now);
}

/// A sentence for each effect, with all the values that have it. Those that only change the dice come last.
std::vector<std::string> turning_sentences(std::vector<TurningValue> turning) {
  std::ranges::stable_partition(turning, [](const TurningValue& value) { return value.effect != other_dice_wanted; });
  std::vector<std::string> sentences;
  while (!turning.empty()) {
    const std::string effect = turning.front().effect;
    std::vector<std::string> values;
    for (const TurningValue& value : turning) {
      if (value.effect == effect) values.push_back(in_words(value));
    }
    sentences.push_back(fmt::format("With {}, {}.", listed(values, "or"), effect));
    std::erase_if(turning, [&](const TurningValue& value) { return value.effect == effect; });
  }
  return sentences;
}

}  // namespace

void print_stand_ins(const StandIns& stand_ins, Printer& out) {
  if (stand_ins.tried == 0 && stand_ins.without_values.empty()) return;
  std::set<std::string> paths;
  for (const TurningValue& value : stand_ins.turning) paths.insert(value.path);
  out.line();
  if (!stand_ins.are_ours) {
    out.paragraph(fmt::format("The answer depends on {} of the game's values ({} tried, each one step up and down).",
                              paths.empty() ? "none" : std::to_string(paths.size()), stand_ins.tried));
  } else if (!paths.empty()) {
    out.paragraph(fmt::format("The answer depends on {} of ours. Look {} up in your rulebook:",
                              counted(paths.size(), "stand-in"), paths.size() == 1 ? "it" : "them"),
                  0, Tone::warning);
  } else if (stand_ins.tried > 0) {
    out.paragraph(fmt::format(
        "The answer depends on none of our stand-in values ({} tried, each one step up and down).", stand_ins.tried));
  } else {
    out.paragraph("The answer depends on none of our stand-in values.");
  }
  for (const std::string& sentence : turning_sentences(stand_ins.turning)) out.paragraph(sentence, 2);
  if (stand_ins.are_ours && !stand_ins.without_values.empty())
    out.paragraph(fmt::format("Rules of ours with no value to try: {}.", listed(stand_ins.without_values)), 2,
                  Tone::faint);
}

}  // namespace rollcall
