#pragma once

#include <cstdint>
#include <optional>

#include "rollcall/games/fistful_of_tows/rules/play.h"

namespace rollcall::fistful_of_tows {

enum class Counting : std::uint8_t { all_stands, stands_in_view };
std::optional<Side> objective_holder(const Board& board, Point objective, Counting counting);
BySide<int> victory_points(const Board& board);
bool game_ends_early(const Board& board);
std::optional<Item> defeat_by_wipe_out(const Board& board, Side side);

}  // namespace rollcall::fistful_of_tows
