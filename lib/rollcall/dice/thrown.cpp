#include "rollcall/dice/thrown.h"

#include <fmt/format.h>

#include <algorithm>

#include "rollcall/dice/keyed.h"

namespace rollcall {
namespace {

const ThrownFace* take_first(std::span<const ThrownFace>& faces) {
  const ThrownFace* first = faces.data();
  faces = faces.subspan(1);
  return first;
}

}  // namespace

std::optional<int> face_on(const ThrownFace& face, int sides) {
  if (!face.value) return std::nullopt;
  if (face.sides != 0 && face.sides != sides) {
    throw InputError(face.origin, fmt::format("this {} was rolled on a d{}, and a d{} is wanted here", *face.value,
                                              face.sides, sides));
  }
  if (face.value == 0 && sides == 10) return 10;
  if (!Die(sides).has(*face.value)) {
    throw InputError(face.origin, fmt::format("a d{} cannot show {}", sides, *face.value));
  }
  return face.value;
}

std::optional<int> face_on(const ThrownFace& face, const Die& die) {
  if (die.paired && face.sides == 0 && face.value > die.sides && face.value <= die.highest()) {
    throw InputError(face.origin, fmt::format("a d{} cannot show {}; give each of the two dice, as in {} {}", die.sides,
                                              *face.value, die.sides, *face.value - die.sides));
  }
  if (!die.bands.empty()) return face_on(face, die.sides);
  const bool larger = face.sides > die.sides;
  const std::optional<int> value = larger ? face_on(face, face.sides) : face.value;
  if (value > die.sides) {
    throw InputError(
        face.origin,
        fmt::format(
            "a d{0} cannot show {1}: these rules draw lots among {0} here; write ? for a die that was not thrown",
            die.sides, *value));
  }
  return larger ? value : face_on(face, die.sides);
}

void Tray::set_aside(Entity piece, std::span<const ThrownFace> faces, int from_ordinal) {
  for (const ThrownFace& face : faces) aside_.push_back({piece, &face, from_ordinal});
}

const ThrownFace* Tray::take(Entity subject, int ordinal) {
  if (!line_.empty()) return take_first(line_);
  const auto serves = [&](const Aside& aside) { return aside.piece == subject && aside.from_ordinal <= ordinal; };
  if (const auto aside = std::ranges::find_if(aside_, serves); aside != aside_.end()) {
    const ThrownFace* face = aside->face;
    aside_.erase(aside);
    return face;
  }
  return list_.empty() ? nullptr : take_first(list_);
}

bool Tray::operator==(const Tray& other) const {
  const bool same_line = line_.size() == other.line_.size() && (line_.empty() || line_.data() == other.line_.data());
  return same_line && list_.size() == other.list_.size() && aside_ == other.aside_;
}

std::vector<Problem> TableDice::remarks() const {
  std::vector<Problem> remarks;
  if (zero_read_as_ten_) remarks.push_back({*zero_read_as_ten_, "a 0 on a d10 is read as 10"});
  if (sorted_roll_shared_) {
    remarks.push_back(
        {*sorted_roll_shared_,
         "this roller sorts its faces, and this roll serves more than one ruling, so chance did not decide "
         "which got the higher die; roll for each ruling apart, or unsorted (Dice Maiden's flag is ul)"});
  }
  return remarks;
}

Tally TableDice::roll(const Throw& asked, const RollKey& key, Faces& faces) {
  int missing = 0;
  for (int die = 0; die < asked.count; ++die) {
    const ThrownFace* written = tray_.take(asked.subject, key.ordinal);
    if (const auto value = written != nullptr ? face_on(*written, asked.die) : std::nullopt) {
      if (written->value == 0 && !zero_read_as_ten_) zero_read_as_ten_ = written->origin;
      if (die == 0 && written->sorted && !sorted_roll_shared_) sorted_roll_shared_ = written->origin;
      faces.push_back({static_cast<std::uint16_t>(*value), true});
    } else if (seed_) {
      faces.push_back(seeded_face(*seed_, key, die, asked.die.sides));
    } else {
      ++missing;
    }
  }
  if (missing > 0) throw ShortOfDice{asked, missing};
  return tally_of(asked.die, faces);
}

}  // namespace rollcall
