#include "rollcall/games/fistful_of_tows/bots/points.h"

#include <array>
#include <cstdint>
#include <limits>

namespace rollcall::fistful_of_tows {

Point point_toward(Point from, Point to, Length length) {
  if (within(from, to, length)) return to;
  // Dividing rounds each coordinate toward `from`, so the result is never too far.
  const std::int64_t whole = distance(from, to).hundredths;
  const auto part = [&](int span) { return static_cast<int>(std::int64_t{span} * length.hundredths / whole); };
  return {from.x + part(to.x - from.x), from.y + part(to.y - from.y)};
}

Point point_at_distance(Point centre, Length length, Choices& choices) {
  constexpr std::array fifths{Point(5, 0), Point(0, 5), Point(3, 4), Point(4, 3)};
  const Point slope = choices.among(fifths);
  const auto coordinate = [&](int from, int share) {
    const int span = (length.hundredths * share / 5) + (choices.one_in(5) ? choices.between(-1, 1) : 0);
    constexpr int furthest = std::numeric_limits<std::int16_t>::max();
    return std::clamp(choices.one_in(2) ? from + span : from - span, -furthest, furthest);
  };
  const int x = coordinate(centre.x, slope.x);
  return {x, coordinate(centre.y, slope.y)};
}

}  // namespace rollcall::fistful_of_tows
