#include "rollcall/session/asked_dice.h"

#include <fmt/format.h>

#include "rollcall/core/text.h"

namespace rollcall {

Tally AskedDice::roll(const Throw& asked, const RollKey& key, Faces& faces) {
  const bool in_the_open = !is_hidden(asked.who) && !is_hidden(asked.subject);
  ThrownFaces known;
  while (std::ssize(known) < asked.count) {
    if (const ThrownFace* face = written_.tray().take(asked.subject, key.ordinal)) {
      known.push_back(*face);
    } else if (in_the_open && answers_used_ < answers_.size()) {
      known.push_back(answers_[answers_used_++]);
    } else if (in_the_open && asks_) {
      wanted_ = ShortOfDice{asked, asked.count - static_cast<int>(known.size())};
      throw ShortOfDice(*wanted_);
    } else {
      break;
    }
  }
  TableDice table(Tray(known), match_.seed());
  Tally tally = table.roll(asked, key, faces);
  read_zero_as_ten_ = read_zero_as_ten_ || table.zero_read_as_ten();
  return tally;
}

void AskedDice::rewind() {
  answers_used_ = 0;
  wanted_.reset();
}

void AskedDice::answer(const ThrownFaces& faces) {
  if (!wanted_) throw InputError("no roll is waiting for dice");
  if (faces.empty() || std::ssize(faces) > wanted_->missing) {
    throw InputError(
        fmt::format("that is {}, and this roll needs {}", counted(faces.size(), "face"), wanted_->missing));
  }
  for (const ThrownFace& face : faces) face_on(face, wanted_->asked.die.sides);
  answers_.insert(answers_.end(), faces.begin(), faces.end());
}

void AskedDice::leave_to_seed() {
  if (wanted_) answers_.resize(answers_.size() + static_cast<std::size_t>(wanted_->missing));
}

void AskedDice::forget_answers() {
  answers_.clear();
  rewind();
}

bool AskedDice::is_hidden(Entity piece) const {
  return viewer_ && match_.setup().game().common_fields().secret(match_.position(), piece) == other(*viewer_);
}

}  // namespace rollcall
