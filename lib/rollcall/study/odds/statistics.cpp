#include "rollcall/study/odds/statistics.h"

#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/non_central_chi_squared.hpp>
#include <cmath>
#include <numeric>

namespace rollcall {

Interval wilson_interval(std::uint64_t successes, std::uint64_t results) {
  if (results == 0) return {0, 1};
  constexpr double z = 1.959963984540054;
  const auto n = static_cast<double>(results);
  const double share = static_cast<double>(successes) / n;
  const double spread = z * z / n;
  const double middle = (share + (spread / 2)) / (1 + spread);
  const double half = z * std::sqrt((share * (1 - share) / n) + (spread / (4 * n))) / (1 + spread);
  return {successes == 0 ? 0 : middle - half, successes == results ? 1 : middle + half};
}

ChiSquare test_of_evenness(std::span<const std::uint64_t> counts) {
  const auto total = static_cast<double>(std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}));
  if (counts.size() < 2 || total == 0) return {};
  const double expected = total / static_cast<double>(counts.size());
  double statistic = 0;
  for (const std::uint64_t count : counts) statistic += std::pow(static_cast<double>(count) - expected, 2) / expected;
  const boost::math::chi_squared fair(static_cast<double>(counts.size() - 1));
  return {statistic, cdf(complement(fair, statistic))};
}

double test_of_runs(int sides, std::uint64_t rolls, std::uint64_t runs) {
  if (rolls < 2) return 1;
  const boost::math::binomial fair(static_cast<double>(rolls - 1), 1.0 / sides);
  const auto repeats = static_cast<double>(rolls - runs);
  const double at_least = repeats > 0 ? cdf(complement(fair, repeats - 1)) : 1;
  return std::min(1.0, 2 * std::min(cdf(fair, repeats), at_least));
}

std::optional<double> detectable_share(int sides, std::uint64_t rolls, double level) {
  if (sides < 2 || rolls == 0) return std::nullopt;
  constexpr double misses = 0.2;
  const double degrees = sides - 1;
  const double critical = quantile(complement(boost::math::chi_squared(degrees), level));
  // A face with the share q makes the statistic non-central, by rolls · (q · sides − 1)² / degrees.
  const double needed = boost::math::non_central_chi_squared::find_non_centrality(degrees, critical, misses);
  const double share = (1 + std::sqrt(needed * degrees / static_cast<double>(rolls))) / sides;
  return share < 1 ? std::optional(share) : std::nullopt;
}

}  // namespace rollcall
