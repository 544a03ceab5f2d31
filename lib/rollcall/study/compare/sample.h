#pragma once

#include <cstdint>

#include "rollcall/study/odds/statistics.h"

namespace rollcall {

/// Whole numbers, one from each game.
class Sample {
 public:
  void add(std::int64_t number);

  std::uint64_t size() const { return size_; }
  std::int64_t sum() const { return sum_; }
  double mean() const;
  double variance() const;

  /// The usual variance is too small for what happens in only a few games, and is none for what happens in none.
  /// So, as Agresti and Coull do for a share, this is as if four more games had been played, each as far out as the
  /// farthest seen, and at least 1.
  double cautious_variance() const;
  /// A 95% interval for the mean, from that.
  Interval interval() const;

 private:
  double squares_about_mean() const;

  std::uint64_t size_ = 0;
  std::int64_t sum_ = 0;
  long double squares_ = 0;
  std::int64_t least_ = 0;
  std::int64_t most_ = 0;
};

}  // namespace rollcall
