#include <algorithm>

#include "rollcall/dice/weight.h"
#include "rollcall/study/dispute/explain.h"

namespace rollcall {
namespace {

/// The multinomial count of the ways to a tally.
BigInt ways_to(const Die& die, const Tally& tally) {
  BigInt ways = 1;
  int dice = 0;
  for (std::size_t band = 0; band < tally.size(); ++band) {
    for (int here = 1; here <= tally[band]; ++here) ways = ways * ++dice * die.width(band) / here;
  }
  return ways;
}

template <class Test>
int faces_where(const Die& die, Test test) {
  int faces = 0;
  for (std::size_t band = 0; band < die.bands.size(); ++band) faces += test(band) ? die.width(band) : 0;
  return faces;
}

}  // namespace

RollChance chance_of(const Roll& roll) {
  const Die& die = roll.asked.die;
  const int dice = static_cast<int>(roll.faces.size());
  const auto chance = [&](BigInt ways) { return Weight(std::move(ways), die.sides, dice).reduced(); };
  const auto both = [&](BigInt ways) {
    const Chance one = chance(std::move(ways));
    return RollChance{one, one};
  };
  if (!std::ranges::all_of(roll.faces, [&](Face face) { return die.has(face.value); })) return both(0);
  if (die.bands.empty() || dice == 0) return both(1);
  if (const auto scores = scores_of(die, roll.faces); scores.size() == 1) {
    const Word outcome = die.outcome_of(scores.front());
    return both(die.ways_to(outcome));
  }

  const Tally tally = tally_of(die, roll.faces);
  std::size_t highest = 0;
  for (std::size_t band = 0; band < tally.size(); ++band) {
    if (tally[band] == 0) continue;
    if (die.bands[band].decides) return both(power(die.sides, dice) - power(die.sides - die.width(band), dice));
    highest = band;
  }
  const int below = faces_where(die, [&](std::size_t band) { return band < highest && !die.bands[band].decides; });
  return {chance(power(below + die.width(highest), dice) - power(below, dice)), chance(ways_to(die, tally))};
}

std::optional<Chance> chance_of_ruling(std::span<const Event> events, const Event& ruling) {
  const Roll* roll = roll_of(events, ruling);
  return roll != nullptr ? std::optional(chance_of(*roll).outcome) : std::nullopt;
}

std::optional<ExactOdds> odds_of_attack(const Setup& setup, const Position& before, const Event& first,
                                        const OddsBudget& budget) try {
  ExactOdds attack = exact_odds({&setup, before, OddsQuestion::Episode{first}}, budget);
  if (attack.refusal) return std::nullopt;
  std::vector<Entity> touched = attack.rolled_for;
  for (const StatusOdds& status_odds : attack.status_odds) {
    if (!status_odds.certain()) touched.push_back(status_odds.piece);
  }
  const auto looks_on = [&](const StatusOdds& status_odds) {
    return std::ranges::count(touched, status_odds.piece) == 0;
  };
  std::erase_if(attack.status_odds, looks_on);
  std::erase_if(attack.before_checks, looks_on);
  return attack;
} catch (const InputError&) {  // over this budget, or on some path over a limit of the engine's
  return std::nullopt;
}

}  // namespace rollcall
