#include "rollcall/dice/enumerating.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace rollcall {

Tally EnumeratingDice::roll(const Throw& asked, const RollKey& key, Faces& /*faces*/) {
  const Die& die = asked.die;
  Faces known;
  for (int number = 0; number < asked.count; ++number) {
    const ThrownFace* written = tray_.take(asked.subject, key.ordinal);
    const auto face = written != nullptr ? face_on(*written, die) : std::nullopt;
    if (face) known.push_back({static_cast<std::uint16_t>(*face)});
  }
  const int open = asked.count - static_cast<int>(known.size());
  if (open == 0) return tally_of(die, known);

  if (depth_++ == path_.size()) {
    path_.push_back({die.paired ? &ways_of_pair(die, known) : &ways_of(die, open), 0, {}});
    weigh_last_fork();
  }
  const Fork& fork = path_[depth_ - 1];
  Tally tally = (*fork.ways)[fork.taken].tally;
  if (!known.empty() && !die.paired) std::ranges::transform(tally, tally_of(die, known), tally.begin(), std::plus{});
  return tally;
}

bool EnumeratingDice::next_path() {
  depth_ = 0;
  while (!path_.empty() && ++path_.back().taken == path_.back().ways->size()) path_.pop_back();
  if (!path_.empty()) weigh_last_fork();
  return !path_.empty();
}

void EnumeratingDice::weigh_last_fork() {
  Fork& fork = path_.back();
  fork.weight = (*fork.ways)[fork.taken].weight;
  if (path_.size() > 1) fork.weight *= path_[path_.size() - 2].weight;
}

const EnumeratingDice::Ways& EnumeratingDice::ways_of_pair(const Die& die, const Faces& known) {
  const int first = known.empty() ? 0 : known.front().value;
  std::vector<int> shape{-die.sides, first};
  for (const Band& band : die.bands) shape.push_back(band.up_to);
  Ways& ways = known_ways_[shape];
  if (!ways.empty()) return ways;

  int total = die.lowest();
  for (std::size_t band = 0; band < die.bands.size(); ++band) {
    std::int64_t count = 0;
    for (; total <= die.bands[band].up_to; ++total)
      count += known.empty() ? die.ways_to(total) : (die.has(total - first) ? 1 : 0);
    if (count == 0) continue;
    Tally tally(die.bands.size());
    tally[band] = 1;
    ways.push_back({tally, {count, die.sides, known.empty() ? 2 : 1}});
  }
  return ways;
}

const EnumeratingDice::Ways& EnumeratingDice::ways_of(const Die& die, int dice) {
  std::vector<int> shape{die.sides, dice};
  for (const Band& band : die.bands) shape.push_back(band.decides ? -band.up_to : band.up_to);
  if (const auto known = known_ways_.find(shape); known != known_ways_.end()) return known->second;

  Ways ways;
  if (die.bands.empty()) {
    for (int face = 1; face <= die.sides; ++face) ways.push_back({{face}, {1, die.sides, 1}});
    return known_ways_[shape] = std::move(ways);
  }

  Tally tally(die.bands.size());
  const bool decides = die.bands.back().decides;
  const std::size_t counted_bands = die.bands.size() - (decides ? 1 : 0);
  // Shares the dice left among the bands from this one on, counting the ways as a multinomial.
  const std::function<void(std::size_t, int, BigInt)> share = [&](std::size_t band, int left, BigInt count) {
    if (band + 1 == counted_bands) {
      if (ways.size() == most_ways_)
        throw TooManyWays(fmt::format("a pool of {} dice can fall in too many ways", dice));
      tally[band] = left;
      ways.push_back({tally, {count * power(die.width(band), left), die.sides, dice}});
      return;
    }
    for (int here = 0; here <= left; ++here) {
      tally[band] = here;
      share(band + 1, left - here, count);
      count = count * die.width(band) * (left - here) / (here + 1);
    }
  };
  if (counted_bands > 0) share(0, dice, 1);
  if (decides) {
    std::ranges::fill(tally, 0);
    tally.back() = 1;
    ways.push_back(
        {tally, {power(die.sides, dice) - power(die.sides - die.width(counted_bands), dice), die.sides, dice}});
  }
  return known_ways_[shape] = std::move(ways);
}

}  // namespace rollcall
