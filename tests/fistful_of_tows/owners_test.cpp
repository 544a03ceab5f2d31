#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "fistful_of_tows/skirmish.h"
#include "rollcall/games/fistful_of_tows/invariants/ground.h"
#include "rollcall/games/fistful_of_tows/rules/terrain.h"
#include "support/property.h"

namespace rollcall::fistful_of_tows {
namespace {

using support::expect_property;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

int drawn(int least, int most) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1)); }

/// A coarse grid makes lines meet corners and follow edges. A wide one tries the largest numbers.
Point drawn_point(int grid) {
  const int x = drawn(0, 8);
  return {x * grid, drawn(0, 8) * grid};
}

Area drawn_area(std::size_t terrain, int grid) {
  if (drawn(0, 3) == 0) {
    const Point centre = drawn_point(grid);
    return Area::circle(terrain, centre, {drawn(1, 5) * grid});
  }
  std::vector<Point> corners;
  for (int tries = 0; tries < 12 || corners.size() < 3; ++tries) {
    if (corners.size() < 3) corners = {drawn_point(grid), drawn_point(grid)};
    std::vector<Point> more = corners;
    const Point corner = drawn_point(grid);
    more.insert(more.begin() + drawn(0, static_cast<int>(more.size())), corner);
    if (corners[0] != corners[1] && std::ranges::count(more, corner) == 1 && !crossing_edges(more)) corners = more;
  }
  return Area::polygon(terrain, corners);
}

Battle drawn_battle(int grid) {
  Battle battle{.rules = Rules(*edition_rules(tows().book(), "d10"))};
  for (std::size_t number = 0; number < 3; ++number) {
    Terrain& terrain = battle.terrains.emplace_back();
    if (drawn(0, 5) > 0) terrain.move.front() = {Length{drawn(1, 8) * 50}};
    if (drawn(0, 2) > 0) terrain.see = {Length{drawn(0, 3) * grid}};
    terrain.level = {std::max(0, drawn(-2, 2))};
  }
  for (int areas = drawn(1, 4); areas > 0; --areas) {
    const auto terrain = static_cast<std::size_t>(drawn(0, 2));
    battle.areas.push_back(drawn_area(terrain, grid));
  }
  return battle;
}

int drawn_grid() { return drawn(0, 1) == 0 ? 100 : 3749; }

TEST(TowsAreas, ALineOfFireIsTheSameFromEitherEndThroughAnyPolygon) {
  int blocked = 0;
  expect_property(1000, [&] {
    const int grid = drawn_grid();
    const Battle battle = drawn_battle(grid);
    const Point a = drawn_point(grid);
    const Point b = drawn_point(grid);
    const SightLine there = sight_line(battle, a, b);
    const SightLine back = sight_line(battle, b, a);
    RC_ASSERT(there.blocked_by == back.blocked_by && there.crosses == back.crosses);
    blocked += there.blocked_by != nullptr ? 1 : 0;
  });
  EXPECT_GT(blocked, 100);
}

// The invariants notice only a line that is wrongly allowed. This holds the two methods together both ways.
TEST(TowsAreas, TwoWaysOfMeasuringAgree) {
  expect_property(2000, [] {
    const int grid = drawn_grid();
    const Battle battle = drawn_battle(grid);
    const Point a = drawn_point(grid);
    const Point b = drawn_point(grid);
    RC_PRE(a != b);
    RC_ASSERT((sight_line(battle, a, b).blocked_by == nullptr) == (terrain_in_the_way(battle, a, b) == nullptr));
    const LegCost leg = cost_of_leg(battle, StandKind::vehicle, a, b);
    const CostOfLeg check = measure_leg(battle, StandKind::vehicle, a, b);
    RC_ASSERT((leg.barred_by == nullptr) == (check.barred_by == nullptr));
    RC_ASSERT(leg.barred_by != nullptr || (check.least <= leg.cost.hundredths && leg.cost.hundredths <= check.most));
  });
}

support::Ran played(const std::string& lines) {
  const support::Scratch scratch;
  scratch.write("army.csv", "Name;Close;Penetration;Rate;Front;Flank;Weapons\nToy;7,5;6;2;4;3;dart, cork\n");
  return support::run({"play", scratch.write("game.toml", "game = 'fistful-of-tows'\n" + lines), "--seed", "1"});
}

TEST(TowsOwnersData, ThatIsBadGetsItsLine) {
  for (const auto& [lines, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"area = [{ terrain = 'woods', points = [[0, 0], [4, 4], [4, 0], [0, 4]] }]",
            "crosses itself: its edge from 0,0 to 4,4 meets the edge from 4,0 to 0,4"},
           {"area = [{ terrain = 'woods', points = [[0, 0], [2, 0], [4, 0]] }]", "crosses itself"},
           {"area = [{ terrain = 'woods', points = [[0, 0], [4, 4], [0, 0]] }]", "at least three corners"},
           {"area = [{ terrain = 'woods', at = [1, 1], radius = 0 }]", "more than 0"},
           {"area = [{ terrain = 'woods' }]", "either `points`"},
           {"area = [{ terrain = 'wodds', at = [1, 1], radius = 1 }]", "did you mean \"woods\""},
           {"type.toy = { close = 6, medium = 5 }", "medium range would end at 5\", before close range does at 6\""},
           {"type.toy = { weapons = ['dart'] }", "there is no weapon \"dart\""},
           {"set.stands.bradley.weapons = ['dart']", "names \"dart\", which is not under `weapons`"},
           {"set.weapons.dart = { least = 9, long = 8 }", "weapons.dart.long is 8, which is less than its `least`, 9"},
           {"unit = [{ id = 'a', side = 'blue', type = 'bradley', spent = { dart = 1 } }]", "no weapon with a limit"},
       }) {
    const support::Ran ran = played(lines);
    EXPECT_EQ(ran.status, 2) << lines;
    EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("game.toml:2: "), HasSubstr(message)));
  }
}

TEST(TowsOwnersData, MayComeFromASpreadsheet) {
  const support::Ran ran = played(R"(
    type = "army.csv"
    start = "turn 1 blue fire"
    unit = [{ id = "a", side = "blue", type = "toy" }, { id = "b", side = "blue", type = "toy" },
            { id = "c", side = "red", type = "toy" }]
    orders = '''
      a fire c 7.5" front : 1 1
      b fire c with cork 3 inches flank : 1'''
    set.weapons = { dart = {}, cork = { penetration = 5, rate = 1, long = 3, impact = 8 } })");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("7.5\", close range"));
  EXPECT_THAT(ran.out, HasSubstr("1 die needing 8+"));
}

TEST(TowsOwnersData, AStandWithoutAPointAmongOthersGetsARemark) {
  const std::string taped =
      "unit = [{ id = 'a', side = 'blue', type = 'bradley' }, { id = 'b', side = 'red', type = 'bradley'";
  EXPECT_THAT(played(taped + ", at = [1, 1] }]").err, HasSubstr("a has no `at`"));
  EXPECT_THAT(played(taped + " }]").err, Not(HasSubstr("has no `at`")));
}

TEST(TowsOwnersData, ThatNoDieCanRollGetsARemark) {
  EXPECT_THAT(played("rules = 'd6'\nset.weapons.dart.impact = 7").err,
              HasSubstr("`impact` of dart is 7, which a d6 cannot"));
  EXPECT_THAT(played("rules = 'd6'\nset.weapons.dart.impact = 6").err, Not(HasSubstr("cannot")));
}

TEST(TowsOrders, ThatAreMistypedGetAdviceAndNameNoHiddenStand) {
  const std::string stands = R"(unit = [{ id = "gun", side = "blue", type = "anti-tank" },
                                        { id = "lurker", side = "red", type = "bradley", ambush = true }]
  )";
  EXPECT_THAT(played(stands + "orders = 'gun fire lurker 22 front'").err, HasSubstr("a length is written 22\""));
  EXPECT_THAT(played(stands + "orders = 'gun fire nobody'").err,
              testing::AllOf(HasSubstr("no unit \"nobody\""), Not(HasSubstr("lurker"))));
}

TEST(TowsAmmunition, IsASecretThatVerifyCounts) {
  Log log = support::log_of(R"(
    game = "fistful-of-tows"
    start = "turn 1 blue fire"
    unit = [{ id = "a", side = "blue", type = "bradley", at = [0, 0], weapons = ["dart"] },
            { id = "b", side = "red", type = "bradley", at = [0, 9] }]
    orders = "a fire b with dart : 1"
    set.weapons.dart = { penetration = 9, rate = 1, long = 30, shots = 1 })");
  ASSERT_THAT(support::verify_log(log).violations, IsEmpty());
  EXPECT_EQ(log.header.opening.get(ammunition::secret, AmmunitionId(0)), Side::first);
  support::erase_event(
      log, support::first_event<Change>(log, [](const Change& change) { return change.sets(ammunition::spent); }).seq);
  EXPECT_THAT(support::breaches(support::verify_log(log), "weapon-use"), Not(IsEmpty()));
}

}  // namespace
}  // namespace rollcall::fistful_of_tows
