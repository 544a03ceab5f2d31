#pragma once

#include "rollcall/games/fistful_of_tows/model/rules.h"

namespace rollcall::fistful_of_tows {

/// Where a gun's band ends, and the value that says so. A band that it lacks ends before it begins.
Cited<Length> range_limit(const Rules& rules, const Gun& gun, RangeBand band);
/// How far a gun can fire.
inline Length longest_range(const Rules& rules, const Gun& gun) {
  return range_limit(rules, gun, RangeBand::long_range);
}
/// For a target within the gun's longest range.
RangeBand range_band(const Rules& rules, const Gun& gun, Length range);

}  // namespace rollcall::fistful_of_tows
