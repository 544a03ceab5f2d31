#include "rollcall/study/compare/sample.h"

#include <algorithm>
#include <cmath>

namespace rollcall {

void Sample::add(std::int64_t number) {
  least_ = size_ == 0 ? number : std::min(least_, number);
  most_ = size_ == 0 ? number : std::max(most_, number);
  ++size_;
  sum_ += number;
  squares_ += static_cast<long double>(number) * static_cast<long double>(number);
}

double Sample::mean() const { return size_ == 0 ? 0 : static_cast<double>(sum_) / static_cast<double>(size_); }

double Sample::squares_about_mean() const {
  if (least_ == most_) return 0;
  const auto sum = static_cast<long double>(sum_);
  return static_cast<double>(squares_ - (sum * sum / static_cast<long double>(size_)));
}

double Sample::variance() const { return size_ < 2 ? 0 : squares_about_mean() / static_cast<double>(size_ - 1); }

double Sample::cautious_variance() const {
  constexpr double added_games = 4;
  const std::int64_t usual = std::llround(mean());
  const auto farthest = static_cast<double>(std::max({std::int64_t{1}, most_ - usual, usual - least_}));
  return (squares_about_mean() + (added_games * farthest * farthest)) / std::max(static_cast<double>(size_) - 1, 1.0);
}

Interval Sample::interval() const {
  constexpr double z = 1.959964;
  const double reach = z * std::sqrt(cautious_variance() / static_cast<double>(std::max<std::uint64_t>(size_, 1)));
  return {mean() - reach, mean() + reach};
}

}  // namespace rollcall
