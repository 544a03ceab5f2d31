#pragma once

#include "rollcall/games/fistful_of_tows/model/rules.h"

namespace rollcall::fistful_of_tows {

/// How far a stand can fire.
Length longest_range(const Rules& rules, const StandType& firer);
/// For a target within the firer's longest range.
RangeBand range_band(const Rules& rules, const StandType& firer, Point from, Point to);

}  // namespace rollcall::fistful_of_tows
