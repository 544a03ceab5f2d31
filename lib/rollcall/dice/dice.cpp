#include "rollcall/dice/dice.h"

#include <algorithm>

namespace rollcall {
namespace {

std::size_t band_of(const Die& die, int face) {
  return static_cast<std::size_t>(
      std::ranges::find_if(die.bands, [&](const Band& band) { return face <= band.up_to; }) - die.bands.begin());
}

}  // namespace

Die& Die::up_to(int face, Word outcome) {
  const int last = std::min<int>(face, sides);
  if (last <= (bands.empty() ? 0 : bands.back().up_to)) return *this;
  if (bands.empty() || bands.back().outcome != outcome) bands.push_back({.outcome = outcome});
  bands.back().up_to = static_cast<std::uint16_t>(last);
  return *this;
}

Die& Die::otherwise_decides(Word outcome) {
  if (bands.empty() || bands.back().up_to < sides) bands.push_back({sides, outcome, true});
  return *this;
}

Word Die::outcome_of(int face) const {
  const std::size_t band = band_of(*this, face);
  return band < bands.size() ? bands[band].outcome : Word{};
}

Tally tally_of(const Die& die, const Faces& faces) {
  if (die.bands.empty()) return {faces.front().value};
  Tally tally(die.bands.size());
  for (const Face& face : faces) ++tally.at(band_of(die, face.value));
  return tally;
}

}  // namespace rollcall
