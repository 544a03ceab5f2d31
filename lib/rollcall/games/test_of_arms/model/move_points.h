#pragma once

#include <compare>
#include <string>

#include "rollcall/core/measures.h"

namespace rollcall::test_of_arms {

/// A cost or an allowance, exact to half a point.
struct MovePoints {
  int halves = 0;

  static constexpr MovePoints whole(int points) { return {2 * points}; }
  constexpr bool is_whole() const { return halves % 2 == 0; }
  constexpr int rounded_up() const { return (halves + 1) / 2; }

  constexpr MovePoints operator+(MovePoints other) const { return {halves + other.halves}; }
  constexpr MovePoints operator-(MovePoints other) const { return {halves - other.halves}; }
  constexpr MovePoints& operator+=(MovePoints other) { return *this = *this + other; }
  auto operator<=>(const MovePoints&) const = default;

  /// A length is written in the same way: `3`, `1.5`.
  constexpr Length as_decimal() const { return {halves * 50}; }
};

}  // namespace rollcall::test_of_arms
