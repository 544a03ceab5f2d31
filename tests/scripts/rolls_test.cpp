// What a rule in Lua may ask of the dice, and its exact odds.

#include "scripts/scripts.h"

namespace rollcall {
namespace {

using namespace support;

class Rolls : public LuaFolder {
 protected:
  /// The chance that `b.n` comes to a value.
  Node chance_of(std::string_view body, int value) const {
    const Ran ran = acting(body);
    EXPECT_EQ(ran.status, 0) << ran.err;
    return at(parse_json(ran.out), fmt::format("fields/b/n/{}", value));
  }
};

TEST_F(Rolls, ASumOfTwoDiceIsSevenOneTimeInSix) {
  EXPECT_EQ(chance_of("target.n = roll { dice = 2 }", 7), Node("1/6"));
}

// Two sixes among three dice: 3 × 5 + 1 of 216.
TEST_F(Rolls, TheHighestTwoOfThreeMakeTwelveSixteenTimesIn216) {
  EXPECT_EQ(chance_of("local _, faces = roll { dice = 3 }; target.n = faces[1] + faces[2]", 12), Node("2/27"));
}

TEST_F(Rolls, ARerollOfOnesLeavesAOneOnceIn36) {
  EXPECT_EQ(chance_of("local face = roll { sides = 6 }; target.n = face == 1 and roll { sides = 6 } or face", 1),
            Node("1/36"));
}

TEST_F(Rolls, AnEmptyTableIsOneSixSidedDie) { EXPECT_EQ(chance_of("target.n = roll {}", 6), Node("1/6")); }

// 6 × (3/10)² × (7/10)².
TEST_F(Rolls, HitsAreBinomial) {
  EXPECT_EQ(chance_of("target.n = roll { dice = 4, sides = 10, needs = 8 }", 2), Node("1323/5000"));
}

// The higher of two dice is `low` only if both are: (2/3)².
TEST_F(Rolls, SeveralDiceOnResultsGiveThatOfTheHighest) {
  EXPECT_EQ(chance_of("target.n = roll { dice = 2, results = { 'low', 'low', 'high' } } == 'low' and 1 or 2", 1),
            Node("4/9"));
}

TEST_F(Rolls, APoolOfNoDiceRollsNothing) {
  const Ran ran = acting("if roll { dice = -1, needs = 1 } == 0 then target.status = 'destroyed' end");
  EXPECT_EQ(at(parse_json(ran.out), "units/b/destroyed"), Node("1/1")) << ran.err;
}

class TableOfOdds : public LuaFolder {
 protected:
  /// The chance that `b` is lost. The table takes it on one face of three at 1-1, and on two at 2-1.
  Node chance_after(std::string_view orders, std::string_view more = "",
                    const std::vector<std::string>& flags = {}) const {
    const std::string top = fmt::format(
        "game = '{}'\nstart = 'turn 1 blue act'\n{}\nunit = [{{ id = 'b', side = 'red', at = '0505' }}, {{ id = 'a', "
        "side = 'blue', at = '0101' }},"
        "{{ id = 'c', side = 'blue', at = '0102' }}, {{ id = 'd', side = 'blue', at = '0103' }}]\n",
        source_path("tests/scripts/siege.lua").string(), more);
    std::vector<std::string> words{"odds", scenario(top, orders), "--json"};
    words.insert(words.end(), flags.begin(), flags.end());
    const Ran ran = run(words);
    EXPECT_EQ(ran.status, 0) << ran.err;
    const Node odds = at(parse_json(ran.out), "units/b");
    return odds.find("fled") != nullptr ? *odds.find("fled") : Node("0/1");
  }
};

TEST_F(TableOfOdds, RoundsDownToAColumnAndStopsAtTheLast) {
  EXPECT_EQ(chance_after("a storm b"), Node("1/3"));
  EXPECT_EQ(chance_after("a+c storm b"), Node("2/3"));
  EXPECT_EQ(chance_after("a+c+d storm b"), Node("2/3"));
}

TEST_F(TableOfOdds, ShiftsAfterRoundingAndRollsNothingLeftOfTheFirstColumn) {
  EXPECT_EQ(chance_after("a+c+d storm b", "map.walls = ['0505']"), Node("1/3"));
  EXPECT_EQ(chance_after("a storm b", "map.walls = ['0505']"), Node("0/1"));
}

TEST_F(TableOfOdds, TakesModifiersAndNewColumns) {
  const auto modifier = [](std::string_view effect) {
    return fmt::format("rules.modifier = [{{ id = 'm', text = 'T.', on = 'storm', {} }}]", effect);
  };
  for (const char* effect : {"shift = 1", "times = 2", "plus = 1"})
    EXPECT_EQ(chance_after("a storm b", modifier(effect)), Node("2/3")) << effect;
  EXPECT_EQ(chance_after("a+c+d storm b", "", {"--set", "storm.table.3-1=taken taken taken"}), Node("1/1"));
}

// Each side has two orders, and red's being spent does not stop blue. Two tries at 1/3 are 1 - (2/3)².
TEST_F(TableOfOdds, EachSideHasItsOwnField) {
  EXPECT_EQ(chance_after("a storm b\nc storm b", "orders_left.red = 0"), Node("5/9"));
}

TEST_F(Rolls, ARuleMayRollWhenAMarkerIsRemoved) {
  const char* lua =
      "add_marker { name = 'flag' } add_rule { id = 'lay', text = 'T.', on_order = function(e) remove(mark('flag', { "
      "at = e.actors[1] })) end }\n"
      "add_rule { id = 'r', text = 'T.', on_change = function(e) if e.action == 'remove' and roll { needs = 6 } then "
      "unit('major').status = 'pinned' end end }\n"
      "add_modifier { id = 'm', text = 'T.', on = 'r', plus = 1, when = function(_, target) return target == nil end }";
  EXPECT_EQ(at(parse_json(under(lua, "tank fire rifles", "odds", {"--json"}).out), "units/major/pinned"), Node("1/3"));
}

TEST_F(Rolls, ThrownFacesComeHighestFirst) {
  const Ran ran = acting(
      "local _, faces = roll { dice = 3 }; if faces[1] * 100 + faces[2] * 10 + faces[3] == 521 then target.status = "
      "'destroyed' end",
      "play", ": 2 5 1");
  EXPECT_EQ(at(parse_json(ran.out), "units/b/status"), Node("destroyed")) << ran.err;
}

}  // namespace
}  // namespace rollcall
