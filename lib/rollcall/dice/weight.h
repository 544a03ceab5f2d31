#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <utility>

#include "rollcall/core/chance.h"
#include "rollcall/core/small_vector.h"

namespace rollcall {

/// Without expression templates, which save nothing here and take long to compile.
using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

BigInt power(int base, int exponent);
/// In lowest terms.
Chance chance_of(const BigInt& ways, const BigInt& all_ways);

/// A probability as a number of ways over a product of dice. It is reduced only at the end: finding a common
/// divisor at every step is a hundred times slower.
class Weight {
 public:
  /// Nothing.
  Weight() = default;
  /// So many of the ways in which these dice can fall.
  Weight(BigInt ways, int sides, int dice);
  static Weight certain() { return {1, 1, 0}; }

  Weight& operator*=(const Weight& other);
  Weight& operator+=(const Weight& other);
  const BigInt& ways() const { return ways_; }
  BigInt all_ways() const;
  Chance reduced() const { return chance_of(ways_, all_ways()); }

 private:
  /// How many dice of each number of sides, by rising sides.
  using Dice = SmallVector<std::pair<int, int>, 3>;

  int& dice_of(int sides);

  BigInt ways_;
  Dice dice_;
};

}  // namespace rollcall
