#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "rollcall/engine/rule_files.h"
#include "rollcall/games/test_of_arms/game.h"
#include "rollcall/games/test_of_arms/rules/combat.h"
#include "rollcall/games/test_of_arms/rules/vision.h"
#include "support/property.h"

namespace rollcall::test_of_arms {
namespace {

using support::expect_property;

int between(int least, int most) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1)); }

Hex any_hex(int side) {
  const int column = between(1, side);
  return {column, between(1, side)};
}

using Passed = std::set<std::pair<Hex, Hex>>;

Passed passed_between(Hex from, Hex to, Offset moved_by = {}) {
  Passed passed;
  for (const auto& [left, right] : line_between(from, to)) {
    passed.emplace(std::min(left, right) + moved_by, std::max(left, right) + moved_by);
  }
  return passed;
}

/// The hexes whose centres are nearest to a point so far along a line: two on a hexside, three at a corner.
std::vector<Hex> nearest_hexes(Hex from, Hex to, std::int64_t part, std::int64_t whole) {
  const Offset line = to - from;
  const Hex about = from + Offset{static_cast<int>(line.east * part / whole), 0};
  std::vector<Hex> nearest;
  std::int64_t least = INT64_MAX;
  for (const Hex hex : hexes_within({about.column, from.row + static_cast<int>(line.south * part / whole / 2)}, 2)) {
    const std::int64_t east = ((hex - from).east * whole) - (line.east * part);
    const std::int64_t south = ((hex - from).south * whole) - (line.south * part);
    const std::int64_t square = (3 * east * east) + (south * south);
    if (square < least) nearest.clear();
    if (square <= least) nearest.push_back(hex);
    least = std::min(least, square);
  }
  return nearest;
}

class RevisedRules : public testing::Test {
 protected:
  std::shared_ptr<const Game> game_ = game();
  Rules rules_{*edition_rules(game_->book(), "revised")};
};

TEST(LineOfFire, IsTheSameFromEitherEnd) {
  expect_property(300, [] {
    const Hex from = any_hex(30);
    const Hex to = any_hex(30);
    RC_ASSERT(passed_between(from, to) == passed_between(to, from));
  });
}

TEST(LineOfFire, IsTheSameWhereverItIsMoved) {
  expect_property(300, [] {
    const Hex from = any_hex(30);
    const Hex to = any_hex(30);
    const Offset moved_by = any_hex(60) - from;
    RC_ASSERT(passed_between(from + moved_by, to + moved_by) == passed_between(from, to, moved_by));
  });
}

// A hex is the points nearest to its centre, which gives another way to find what a line passes through.
TEST(LineOfFire, PassesWhatManyPointsAlongItLieIn) {
  constexpr std::int64_t points = 307;  // A prime, so that none falls just where the line crosses a side.
  const Hex from(5, 5);
  for (const Hex to : hexes_within(from, 6)) {
    Passed expected;
    for (std::int64_t point = 1; point < points; ++point) {
      const std::vector<Hex> hexes = nearest_hexes(from, to, point, points);
      if (hexes.front() != from && hexes.front() != to) expected.emplace(hexes.front(), hexes.back());
    }
    EXPECT_TRUE(passed_between(from, to) == expected) << to.column << "," << to.row;
  }
}

TEST_F(RevisedRules, MoreAttackNeverGivesAWorseColumn) {
  expect_property(300, [&] {
    const int attack = between(0, 60);
    const int defence = between(1, 40);
    const int more = between(1, 20);
    const Number cover{between(0, 3)};
    const auto column = [&](int strength) {
      Attack shot;
      shot.at_odds(rules_, {strength, defence});
      shot.shift_left(rules_, "map.terrain"_rule, "woods"_word, cover);
      return shot.column;
    };
    RC_ASSERT(static_cast<bool>(column(attack + more) >= column(attack)));
  });
}

TEST_F(RevisedRules, ASightNeverSeesLessThanEyesUnderAnyVisionTable) {
  expect_property(300, [&] {
    Rules rules = rules_;
    const auto sight = static_cast<Sight>(between(0, 3));
    const auto target = static_cast<Profile>(between(0, 1));
    for (const Condition condition : every<Condition>()) {
      for (const Sight column : {Sight::none, sight}) {
        const int range = between(-4, 20);
        if (between(0, 1) == 0) continue;
        rules.vision[condition][column][target].value = range < 0 ? std::nullopt : std::optional(range);
      }
    }
    const Conditions conditions{between(0, 1) == 1, between(0, 1) == 1, between(0, 1) == 1};
    RC_ASSERT(seeing_range(rules, conditions, sight, target)->value_or(-1) >=
              seeing_range(rules, conditions, Sight::none, target)->value_or(-1));
  });
}

}  // namespace
}  // namespace rollcall::test_of_arms
