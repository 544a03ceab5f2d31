#pragma once

#include <cstdint>
#include <optional>

#include "rollcall/games/fistful_of_tows/model/board.h"

/// Front and flank.
namespace rollcall::fistful_of_tows {

enum class Arc : std::uint8_t { front, flank };

/// Which of a stand's armour is met by fire from a point.
Arc arc_met(const Board& board, StandId target, Point firer);
const Cited<std::optional<int>>& armour_on(const StandType& target, Arc arc, bool heat);

}  // namespace rollcall::fistful_of_tows
