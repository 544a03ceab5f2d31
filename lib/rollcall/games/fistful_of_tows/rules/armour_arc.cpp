#include "rollcall/games/fistful_of_tows/rules/armour_arc.h"

namespace rollcall::fistful_of_tows {

// Rule fire.arc: Fire meets front armour if it comes from within the front arc, limits included, or from the target's
// own point. All other fire meets flank armour.
Arc arc_met(const Board& board, StandId target, Point firer) {
  const Point facing = board.get(stand::facing, target);
  return in_arc(board.at(target), facing, board.rules.front_arc, firer) ? Arc::front : Arc::flank;
}

const Cited<std::optional<int>>& armour_on(const StandType& target, Arc arc, bool heat) {
  const Cited<std::optional<int>>& against_heat = arc == Arc::front ? target.front_heat : target.flank_heat;
  if (heat && *against_heat) return against_heat;
  return arc == Arc::front ? target.front : target.flank;
}

}  // namespace rollcall::fistful_of_tows
