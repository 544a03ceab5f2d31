#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>

namespace rollcall {

/// Chance for bots and generators, which must never touch the game's dice.
/// Make one call in an expression: compilers evaluate arguments in different orders.
class Choices {
 public:
  virtual ~Choices() = default;
  /// From 0 to `bound` - 1; `bound` is at least 1.
  virtual std::size_t below(std::size_t bound) = 0;

  /// Both ends included.
  int between(int low, int high) { return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1)); }
  bool one_in(std::size_t odds) { return below(odds) + 1 == odds; }
  /// One item of a range that is not empty.
  template <class Range>
  auto among(const Range& items) {
    return items[below(std::size(items))];
  }
};

/// A repeatable stream of choices (SplitMix64).
class KeyedChoices final : public Choices {
 public:
  explicit KeyedChoices(std::uint64_t key) : state_(key) {}
  std::size_t below(std::size_t bound) override;

 private:
  std::uint64_t state_;
};

}  // namespace rollcall
