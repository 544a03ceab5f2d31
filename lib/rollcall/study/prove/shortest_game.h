#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rollcall/study/prove/explorer.h"
#include "rollcall/study/search/played_case.h"

namespace rollcall {

/// The game that goes through these states, from an opening, and then breaks the invariant with one of `last` moves.
/// A search keeps no orders or dice, so they are found again here, and played as a table would play them.
Case game_through(Explorer& explorer, const SharedSetup& setup, std::span<const std::string_view> states,
                  Explorer::Moves last, const std::string& invariant);

}  // namespace rollcall
