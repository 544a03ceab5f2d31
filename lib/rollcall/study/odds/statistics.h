#pragma once

#include <cstdint>
#include <optional>
#include <span>

/// Small statistics for reports. Nothing here reaches a log.
namespace rollcall {

/// A 95% interval.
struct Interval {
  double low = 0;
  double high = 0;
};

/// Wilson's, for a share: unlike the usual one, it is sound for few trials and near 0 or 1.
Interval wilson_interval(std::uint64_t successes, std::uint64_t results);

struct ChiSquare {
  double statistic = 0;
  double p = 1;  ///< the upper tail itself, which keeps its digits where `1 - cdf` gives 0
};

/// Pearson's test that all the counts have the same chance.
ChiSquare test_of_evenness(std::span<const std::uint64_t> counts);

/// The exact two-sided p of so many runs of one face in so many rolls. Each roll of a fair die repeats the one before
/// with a chance of one in `sides`, whatever came earlier, so the number of repeats is binomial.
double test_of_runs(int sides, std::uint64_t rolls, std::uint64_t runs);

/// The least share of the rolls that one face must take, the others sharing the rest, for that test at this level to
/// catch it four times in five. None if not even all of them would do.
std::optional<double> detectable_share(int sides, std::uint64_t rolls, double level);

}  // namespace rollcall
