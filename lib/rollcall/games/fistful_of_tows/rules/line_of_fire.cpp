#include "rollcall/games/fistful_of_tows/rules/line_of_fire.h"

#include <algorithm>

namespace rollcall::fistful_of_tows {

// Rule fire.line: An area of cover is a rectangle, with its edges. It blocks a line of fire that crosses its inside,
// unless the firer or the target is in it. A target in cover raises the impact number.
const Rectangle* blocking_cover(const Battle& battle, Point firer, Point target) {
  const Rectangle span = Rectangle::between(firer, target);
  for (const Rectangle& area : battle.cover) {
    if (area.meets(span) && area.crossed_by(firer, target) && !area.holds(firer) && !area.holds(target)) return &area;
  }
  return nullptr;
}

bool in_cover(const Battle& battle, Point point) {
  return std::ranges::any_of(battle.cover, [&](const Rectangle& area) { return area.holds(point); });
}

}  // namespace rollcall::fistful_of_tows
