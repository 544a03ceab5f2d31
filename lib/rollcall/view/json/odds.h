#pragma once

#include "rollcall/session/commands/odds.h"

namespace rollcall {

/// All that `odds` says.
Node odds_data(const OddsResult& result);
/// `{STATUS: "5/36"}`, without those that cannot happen.
Node odds_data(const StatusOdds& status_odds);
/// The same for each piece, by its name.
Node odds_data(const Frame& frame, std::span<const StatusOdds> all);

}  // namespace rollcall
