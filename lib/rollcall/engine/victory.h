#pragma once

#include <optional>

#include "rollcall/engine/game.h"

namespace rollcall {

/// Who wins a game that ends with these points.
struct Victory {
  std::optional<Side> winner;    ///< None is a draw.
  std::optional<Item> wipe_out;  ///< If that, and not the points, decides it.
};
Victory victory_in(const Setup& setup, const Position& position, BySide<int> points);

}  // namespace rollcall
