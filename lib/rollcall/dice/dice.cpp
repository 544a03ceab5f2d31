#include "rollcall/dice/dice.h"

#include <algorithm>
#include <cstdlib>

namespace rollcall {
namespace {

std::size_t band_of(const Die& die, int face) {
  return static_cast<std::size_t>(
      std::ranges::find_if(die.bands, [&](const Band& band) { return face <= band.up_to; }) - die.bands.begin());
}

}  // namespace

Die& Die::up_to(int face, Word outcome) {
  const int last = std::min(face, highest());
  if (last <= (bands.empty() ? 0 : bands.back().up_to)) return *this;
  if (bands.empty() || bands.back().outcome != outcome) bands.push_back({.outcome = outcome});
  bands.back().up_to = static_cast<std::uint16_t>(last);
  return *this;
}

Die& Die::otherwise_decides(Word outcome) {
  if (bands.empty() || bands.back().up_to < sides) bands.push_back({sides, outcome, true});
  return *this;
}

std::int64_t Die::ways_to(int score) const {
  if (score < lowest() || score > highest()) return 0;
  return paired ? sides - std::abs(score - sides - 1) : 1;
}

std::int64_t Die::ways_to(Word outcome) const {
  std::int64_t count = 0;
  for (int score = lowest(); score <= highest(); ++score) count += outcome_of(score) == outcome ? ways_to(score) : 0;
  return count;
}

Word Die::outcome_of(int face) const {
  const std::size_t band = band_of(*this, face);
  return band < bands.size() ? bands[band].outcome : Word{};
}

SmallVector<int, 6> scores_of(const Die& die, const Faces& faces) {
  SmallVector<int, 6> scores;
  for (const Face& face : faces) {
    if (!die.paired || scores.empty()) scores.push_back(0);
    scores.back() += face.value;
  }
  return scores;
}

Tally tally_of(const Die& die, const Faces& faces) {
  if (die.bands.empty()) return {faces.front().value};
  Tally tally(die.bands.size());
  for (const int score : scores_of(die, faces)) ++tally.at(band_of(die, score));
  return tally;
}

}  // namespace rollcall
