#include "rollcall/games/fistful_of_tows/rules/range.h"

#include <algorithm>

namespace rollcall::fistful_of_tows {
namespace {

/// Where each band ends.
struct RangeLimits {
  Length close;
  Length medium;
  Length longest;
};

// Rule fire.range: A stand's close range is in the stand table, and medium and long range end at multiples of it; a
// target exactly at a limit is within it. A stand with no close range reaches as far as small arms do. Nothing further
// off may be fired at.
RangeLimits range_limits(const Rules& rules, const StandType& firer) {
  // Small arms have one band, which counts as close for a stand that a scenario has given a penetration.
  if (!*firer.close) return {rules.small_arms, rules.small_arms, rules.small_arms};
  const int close = firer.close.value->hundredths;
  return {.close = {close},
          .medium = {close * *rules.medium_multiple},
          .longest = {close * std::max(*rules.medium_multiple, *rules.long_multiple)}};
}

}  // namespace

Length longest_range(const Rules& rules, const StandType& firer) { return range_limits(rules, firer).longest; }

RangeBand range_band(const Rules& rules, const StandType& firer, Point from, Point to) {
  const RangeLimits limits = range_limits(rules, firer);
  if (within(from, to, limits.close)) return RangeBand::close;
  if (within(from, to, limits.medium)) return RangeBand::medium;
  return RangeBand::long_range;
}

}  // namespace rollcall::fistful_of_tows
