#include "rollcall/dice/weight.h"

#include <algorithm>
#include <cmath>

namespace rollcall {

BigInt power(int base, int exponent) { return pow(BigInt(base), static_cast<unsigned>(exponent)); }

Weight::Weight(BigInt ways, int sides, int dice) : ways_(std::move(ways)) {
  if (dice > 0) dice_.emplace_back(sides, dice);
}

int& Weight::dice_of(int sides) {
  const auto place = std::ranges::lower_bound(dice_, sides, {}, &Dice::value_type::first);
  return (place != dice_.end() && place->first == sides ? place : dice_.emplace(place, sides, 0))->second;
}

Weight& Weight::operator*=(const Weight& other) {
  ways_ *= other.ways_;
  for (const auto& [sides, dice] : other.dice_) dice_of(sides) += dice;
  return *this;
}

Weight& Weight::operator+=(const Weight& other) {
  // The one with fewer dice rolls more, which may fall any way.
  Weight added = other;
  for (const auto& [sides, dice] : other.dice_) dice_of(sides);
  for (auto& [sides, dice] : dice_) {
    const int more = added.dice_of(sides) - dice;
    if (more < 0) added.ways_ *= power(sides, -more);
    if (more > 0) ways_ *= power(sides, more);
    dice += std::max(more, 0);
  }
  ways_ += added.ways_;
  return *this;
}

BigInt Weight::all_ways() const {
  BigInt all = 1;
  for (const auto& [sides, dice] : dice_) all *= power(sides, dice);
  return all;
}

Chance chance_of(const BigInt& ways, const BigInt& all_ways) {
  if (ways == 0) return {};
  const BigInt common = gcd(ways, all_ways);
  // Either number may be too big for a double, but their ratio to 64 bits is not.
  const auto shift = static_cast<int>(msb(all_ways / common) - msb(ways / common)) + 64;
  const double value = std::ldexp(((ways << shift) / all_ways).convert_to<double>(), -shift);
  return {(ways / common).str() + "/" + (all_ways / common).str(), value};
}

}  // namespace rollcall
