#include "rollcall/input/written_rolls.h"

#include <fmt/format.h>

#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/dice_notation.h"
#include "rollcall/input/spelling.h"

namespace rollcall {

ThrownFaces faces_of(const WrittenRolls& rolls) {
  ThrownFaces faces;
  for (const WrittenRoll& roll : rolls) faces.insert(faces.end(), roll.faces.begin(), roll.faces.end());
  return faces;
}

bool fits_its_die(const ThrownFace& face) {
  return face.sides == 0 || (face.value <= face.sides && (face.value != 0 || face.sides == 10));
}

ThrownFaces RollCollector::faces_in(std::string_view list, int sides) {
  ThrownFaces faces;
  for (std::string_view word; !(word = take_face_word(list)).empty();) {
    if (++faces_ > limits::values_in_a_file)
      throw InputError(here,
                       fmt::format("the file is over the limit of {} dice", with_commas(limits::values_in_a_file)));
    const auto number = face_number(word);
    if (!number && word != "?") {
      complain(fmt::format("{} is not the face of a die; write a number, or ? for one forgotten", in_quotes(word)));
      continue;
    }
    faces.push_back({number, here, sides});
    if (!fits_its_die(faces.back())) complain(fmt::format("a d{} cannot show {}", sides, number.value_or(0)));
  }
  return faces;
}

bool RollCollector::add(WrittenRoll roll) {
  if (roll.faces.empty()) return false;
  if (const int sides = roll.faces.front().sides; !wants(sides)) {
    leave_out(sides, roll.faces.size());
    return false;
  }
  if (roll.player.size() > limits::name_bytes) roll.player.clear();  // It is other text, and no name.
  roll.player = printable(roll.player);
  rolls_.push_back(std::move(roll));
  return true;
}

void RollCollector::skip(std::string_view line) {
  if (!skipped_) skipped_ = {here, in_quotes(line)};
}

void RollCollector::complain(std::string message) {
  failed_ = true;
  problems_->add(here, std::move(message));
}

void RollCollector::remark(std::string message) {
  if (remarks_->size() < limits::problems_reported) return remarks_->push_back({here, std::move(message)});
  if (remarks_->size() == limits::problems_reported)
    remarks_->push_back({here, "there are more remarks from here on, which are not shown"});
}

WrittenRolls RollCollector::finish() && {
  if (untouched() && skipped_) {
    problems_->add(skipped_->origin,
                   fmt::format("{} holds no dice; write their faces, such as 6 2", skipped_->message));
  }
  if (!unwanted_.empty() && !failed_) {
    std::vector<std::string> kinds;
    for (const auto& [sides, faces] : unwanted_)
      kinds.push_back(fmt::format("{} of d{}", counted(faces, "face"), sides));
    here.line = 0;
    if (rolls_.empty()) {
      complain(fmt::format("holds no d{}, which --sides asks for, but {}", sides_, listed(kinds)));
    } else {
      remarks_->push_back(
          {here, fmt::format("--sides asks for d{}, so these are left out: {}", sides_, listed(kinds))});
    }
  }
  return std::move(rolls_);
}

}  // namespace rollcall
