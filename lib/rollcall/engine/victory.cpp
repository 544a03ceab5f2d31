#include "rollcall/engine/victory.h"

namespace rollcall {

Victory victory_in(const Setup& setup, const Position& position, BySide<int> points) {
  Victory victory;
  for (const Side side : both_sides) {
    if (points[side] > points[other(side)]) victory.winner = side;
  }
  for (const Side side : both_sides) {
    const std::optional<Item> defeat = setup.wipe_out(position, other(side));
    if (defeat && victory.winner != side && !setup.wipe_out(position, side)) return {side, defeat};
  }
  return victory;
}

}  // namespace rollcall
