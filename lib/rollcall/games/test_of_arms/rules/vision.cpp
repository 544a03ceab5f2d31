#include "rollcall/games/test_of_arms/rules/vision.h"

#include <algorithm>

#include "rollcall/games/test_of_arms/rules/map.h"

namespace rollcall::test_of_arms {
namespace {

// Rule vision.range: A unit fires only at what it sees. A sight reaches the least of the vision table's ranges for the
// conditions that apply, or the daylight range if none does, and a unit uses the better of its sight and its eyes.
// Smoke applies in either end's hex or on the line between (along a hexside, if in both hexes).
NumberOrNone range_of_sight(const Rules& rules, Conditions conditions, Sight sight, Profile target) {
  // A dash in the table, none, is less than any range.
  const NumberOrNone* least = nullptr;
  const auto consider = [&](bool applies, Condition condition) {
    const NumberOrNone& range = rules.vision[condition][sight][target];
    if (applies && (least == nullptr || range.value < least->value)) least = &range;
  };
  consider(conditions.smoke, Condition::smoke);
  consider(conditions.rain, Condition::rain);
  consider(conditions.night, Condition::night);
  return least != nullptr ? *least : rules.vision[Condition::daylight][sight][target];
}

bool smoke_between(const Board& board, Hex from, Hex to) {
  if (board.all<Smoke>().empty()) return false;
  const auto smoky = [&](Crossing crossing) { return board.smoky(crossing.left) && board.smoky(crossing.right); };
  return board.smoky(from) || board.smoky(to) || std::ranges::any_of(line_between(from, to), smoky);
}

// Rule vision.lit: A target in a lit hex is seen as if by day, though smoke still applies.
Conditions conditions_at_target(const Rules& rules, const Weather& weather, bool smoke, bool lit) {
  return {.smoke = smoke,
          .rain = weather.rain && (!lit || rules.reading.lit_rain == LitRain::applies),
          .night = weather.night && !lit};
}

}  // namespace

// Everyone also has eyes.
NumberOrNone seeing_range(const Rules& rules, Conditions conditions, Sight sight, Profile target) {
  const NumberOrNone by_eye = range_of_sight(rules, conditions, Sight::none, target);
  if (rules.visibility == Visibility::eyes) return by_eye;
  const NumberOrNone by_sight = range_of_sight(rules, conditions, sight, target);
  return by_sight.value > by_eye.value ? by_sight : by_eye;
}

Conditions conditions_between(const Board& board, Hex from, Hex to) {
  return conditions_at_target(board.rules(), board.weather(), smoke_between(board, from, to), board.lit(to));
}

bool sees(const Board& board, UnitId viewer, Hex hex, Profile target) {
  const Hex from = board.at(viewer);
  if (obstacle_between(board, from, hex)) return false;
  const Conditions conditions = conditions_between(board, from, hex);
  return seeing_range(board.rules(), conditions, board.card(viewer).sight, target).value >= distance(from, hex);
}

// Rule vision.night: At night the direct attacks of a unit with no sight, or an infra-red one, are weakened.
bool weakened_by_night(const Board& board, UnitId firer, Hex hex) {
  const Rules& rules = board.rules();
  if (!board.weather().night || rules.visibility == Visibility::eyes) return false;
  if (rules.reading.lit_halving == LitHalving::lifted && board.lit(hex)) return false;
  return rules.night.weakens[board.card(firer).sight];
}

}  // namespace rollcall::test_of_arms
