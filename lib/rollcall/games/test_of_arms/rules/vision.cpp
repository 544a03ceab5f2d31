#include "rollcall/games/test_of_arms/rules/vision.h"

#include <algorithm>

namespace rollcall::test_of_arms {
namespace {

bool smoke_between(const Board& board, Hex from, Hex to) {
  if (board.all<Smoke>().empty()) return false;
  const auto smoky = [&](Crossing crossing) { return board.smoky(crossing.left) && board.smoky(crossing.right); };
  return board.smoky(from) || board.smoky(to) || std::ranges::any_of(line_between(from, to), smoky);
}

// Under several conditions a sight has the least of its ranges. A dash, none, is less than any.
NumberOrNone range_of_sight(const Rules& rules, Conditions conditions, Sight sight, Profile target) {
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

}  // namespace

std::optional<Crossing> obstacle_between(const Board& board, Hex from, Hex to) {
  const auto blocks = [&](Hex hex) { return board.map().contains(hex) && *board.ground(hex).blocks; };
  for (const Crossing crossing : line_between(from, to)) {
    if (blocks(crossing.left) && blocks(crossing.right)) return crossing;
  }
  return std::nullopt;
}

// A target in a lit hex is seen as if by day, though smoke still applies.
Conditions conditions_between(const Board& board, Hex from, Hex to) {
  const bool lit = board.lit(to);
  return {.smoke = smoke_between(board, from, to),
          .rain = board.weather().rain && (!lit || board.rules().reading.lit_rain == LitRain::applies),
          .night = board.weather().night && !lit};
}

// Everyone also has eyes.
NumberOrNone seeing_range(const Rules& rules, Conditions conditions, Sight sight, Profile target) {
  const NumberOrNone by_eye = range_of_sight(rules, conditions, Sight::none, target);
  if (rules.visibility == Visibility::eyes) return by_eye;
  const NumberOrNone by_sight = range_of_sight(rules, conditions, sight, target);
  return by_sight.value > by_eye.value ? by_sight : by_eye;
}

bool sees(const Board& board, UnitId viewer, Hex hex, Profile target) {
  const Hex from = board.at(viewer);
  if (obstacle_between(board, from, hex)) return false;
  const Conditions conditions = conditions_between(board, from, hex);
  return seeing_range(board.rules(), conditions, board.card(viewer).sight, target).value >= distance(from, hex);
}

bool weakened_by_night(const Board& board, UnitId firer, Hex hex) {
  const Rules& rules = board.rules();
  if (!board.weather().night || rules.visibility == Visibility::eyes) return false;
  if (rules.reading.lit_halving == LitHalving::lifted && board.lit(hex)) return false;
  return rules.night.weakens[board.card(firer).sight];
}

}  // namespace rollcall::test_of_arms
