#include "rollcall/study/prove/every_fall.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "rollcall/dice/enumerating.h"

namespace rollcall {
namespace {

constexpr std::size_t most_tallies = 100'000;

Face showing(int value) { return {static_cast<std::uint16_t>(value), true}; }

std::vector<Faces> all_faces(const Die& die, int count) {
  std::vector<Faces> falls(1);
  for (int number = 0; number < count; ++number) {
    for (const Faces& before : std::exchange(falls, {})) {
      for (int face = 1; face <= die.sides; ++face) falls.emplace_back(before).push_back(showing(face));
    }
  }
  return falls;
}

/// For each number of dice in each band, faces that give it: with the highest face of each band, or the lowest.
void add_tallies(const Die& die, int count, bool highest, std::vector<Faces>& falls) {
  std::vector<std::size_t> bands(static_cast<std::size_t>(count));  // of each die, never falling
  for (;;) {
    if (falls.size() == most_tallies)
      throw TooManyWays(fmt::format("a pool of {} dice can fall in too many ways", count));
    Faces& faces = falls.emplace_back();
    for (const std::size_t band : bands)
      faces.push_back(showing(die.bands[band].up_to - (highest ? 0 : die.width(band) - 1)));
    const auto last_that_can_rise = std::ranges::find(bands, die.bands.size() - 1);
    if (last_that_can_rise == bands.begin()) return;
    std::fill(last_that_can_rise - 1, bands.end(), *(last_that_can_rise - 1) + 1);
  }
}

std::vector<Faces> pair_for_each_band(const Die& die) {
  std::vector<Faces> falls;
  for (const Band& band : die.bands) {
    if (band.up_to >= die.lowest()) falls.push_back({showing(band.up_to / 2), showing(band.up_to - (band.up_to / 2))});
  }
  return falls;
}

}  // namespace

Tally EveryFall::roll(const Throw& asked, const RollKey& /*key*/, Faces& faces) {
  if (depth_++ == path_.size()) path_.push_back({&falls_of(asked.die, asked.count), 0});
  const Fork& fork = path_[depth_ - 1];
  faces = (*fork.falls)[fork.taken];
  return tally_of(asked.die, faces);
}

bool EveryFall::next_path() {
  depth_ = 0;
  while (!path_.empty() && ++path_.back().taken == path_.back().falls->size()) path_.pop_back();
  return !path_.empty();
}

void EveryFall::forget_path() {
  depth_ = 0;
  path_.clear();
}

const EveryFall::Falls& EveryFall::falls_of(const Die& die, int count) {
  shape_.assign({die.sides, die.paired ? 0 : count});
  for (const Band& band : die.bands) shape_.push_back(band.up_to);
  if (const auto known = known_falls_.find(shape_); known != known_falls_.end()) return known->second;

  const bool wants_faces = detail_ == Detail::faces;
  const bool has_few_falls = count == 1 || die.paired || std::pow(die.sides, count) < most_falls_of_a_pool + 0.5;
  Falls falls;
  if (die.bands.empty() || (wants_faces && has_few_falls)) {
    falls = all_faces(die, count);
  } else if (die.paired) {
    falls = pair_for_each_band(die);
  } else {
    add_tallies(die, count, false, falls);
    if (wants_faces) add_tallies(die, count, true, falls);
    has_sampled_faces_ |= wants_faces;
  }
  return known_falls_[shape_] = std::move(falls);
}

}  // namespace rollcall
