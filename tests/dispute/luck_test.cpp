#include "rollcall/study/odds/luck.h"

#include <cmath>

#include "rollcall/dice/choices.h"
#include "table.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;
using LuckAtTable = Table;

Node die_of(const std::string& counts) {
  return at(parse_json(run({"luck", "--counts", counts, "--json"}).out), "dice/0");
}

TEST(Luck, ReproducesLabbysAndWolfsDice) {
  const Node labby = die_of("53222,52118,52465,52338,52244,53285");
  EXPECT_EQ(at(labby, "count"), Node(315'672));
  EXPECT_NEAR(number_in(at(labby, "chi_square")), 24.7315, 5e-5);
  EXPECT_NEAR(number_in(at(labby, "p")), 1.570e-4, 5e-8);
  const Node wolf = die_of("3246,3449,2897,2841,3635,3932");
  EXPECT_NEAR(number_in(at(wolf, "chi_square")), 270.9568, 5e-5);
  EXPECT_NEAR(number_in(at(wolf, "p")), 1.744e-56, 5e-60);
}

TEST(Luck, CatchesAQuarterOfSixesIn600Rolls) {
  EXPECT_EQ(at(die_of("90,90,90,90,90,150"), "verdict"), Node("suspect"));
  int caught = 0;
  for (std::uint64_t series = 0; series < 100; ++series) {
    KeyedChoices choices(series);
    FaceCounts counts(6);
    for (int roll = 0; roll < 600; ++roll) ++counts[choices.one_in(4) ? 5 : choices.below(5)];
    caught += test_of_evenness(counts).p < Fairness::level ? 1 : 0;
  }
  EXPECT_GE(caught, 95);
}

TEST(Luck, RejectsAboutOneFairGameInTwenty) {
  const Scenario scenario = scenario_from(
      "game = 'volley'\nturns = 2\nset.fire.fatal_wounds = 99\n"
      "unit = [{id = 'a', side = 'blue', dice = 15}, {id = 'b', side = 'red', dice = 15}]\n"
      "orders = ['a fire b', 'end', 'b fire a', 'end', 'a fire b', 'end', 'b fire a']");
  int rejected = 0;
  for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
    Luck luck;
    luck.add(play_scenario(scenario, {Seed{seed}}).log, nullptr, "");
    rejected += test_of_evenness(luck.dice.at(6)).p < Fairness::level ? 1 : 0;
  }
  EXPECT_GE(rejected, 30);
  EXPECT_LE(rejected, 70);
}

TEST(Luck, GivesNoVerdictOnFewRollsAndSaysWhatItCouldMiss) {
  const Ran ran = run({"luck", "--counts", "1,1,1,1,1,7"});
  EXPECT_THAT(ran.out, HasSubstr("too few rolls for a verdict"));
  EXPECT_THAT(ran.out, HasSubstr("undetected"));
  // Tables give a non-centrality of 12.83 for five degrees of freedom and a power of 0.8.
  EXPECT_NEAR(*detectable_share(6, 600, 0.05), (1 + std::sqrt(12.83 * 5 / 600)) / 6, 1e-4);
  EXPECT_FALSE(detectable_share(6, 2, 0.05));
  for (const char* bad : {"5", "1,-2,3", "0,0", "1,,2", "a,b"})
    EXPECT_EQ(run({"luck", "--counts", bad}).status, 2) << bad;
}

TEST_F(LuckAtTable, ReadsAChatLog) {
  const std::string chat = scratch.write(
      "chat.txt", "*** 3d10 = 7,10,2 *** <Blue>\n<Blue> - I need a 6\n* UNDO: *** 3d10 = 7,10,2 *** <Blue>\n");
  const Ran ran = run({"luck", "--dice", chat, "--sides", "10", "--json"});
  EXPECT_EQ(at(parse_json(ran.out), "dice/0/count"), Node(3));
  EXPECT_THAT(ran.err, HasSubstr("undone"));
  EXPECT_EQ(run({"luck", "--dice", chat, "--sides", "6"}).status, 2);
  const Node zeroes =
      parse_json(run({"luck", "--dice", scratch.write("dice.txt", "0 ? 0 3"), "--sides", "10", "--json"}).out);
  EXPECT_EQ(at(zeroes, "dice/0/faces/9"), Node(2));
  EXPECT_EQ(at(zeroes, "dice/0/count"), Node(3));
}

TEST_F(LuckAtTable, SetsPooledLossesAgainstExpectation) {
  played(stack_scenario("tank fire rifles : 6 2"));
  const Node luck = parse_json(run({"luck", log, log, "--json"}).out);
  EXPECT_EQ(size_of(at(luck, "dice")), 1U);
  EXPECT_EQ(at(luck, "dice/0/count"), Node(4));
  EXPECT_EQ(at(luck, "by_side/0/faces/5"), Node(2));
  EXPECT_EQ(at(luck, "losses/0/count"), Node(4));
  EXPECT_NEAR(number_in(at(luck, "losses/0/expected")), 2 * ((1.0 / 3) + (1.0 / 9)), 1e-9);
  EXPECT_EQ(at(luck, "swings/0/side"), Node("blue"));
  EXPECT_EQ(at(luck, "swings/0/chance_of_loss"), Node("1/9"));
}

using SavesOfAGame = Table;

TEST_F(SavesOfAGame, AreSaidToCountTwice) {
  const auto saved = [&](const char* name, std::string_view orders) {
    on("play", stack_scenario(orders), {"-o", scratch.path(name)});
    return scratch.path(name);
  };
  const std::string early = saved("early.replay", "tank fire rifles : 1");
  const std::string late = saved("late.replay", "tank fire rifles : 1\nsecond fire rifles : 2");
  const std::string other = saved("other.replay", "tank fire rifles : 1\nsecond fire rifles : 1");
  EXPECT_THAT(run({"luck", early, late}).err, HasSubstr("count twice"));
  EXPECT_THAT(run({"luck", late, early}).err, HasSubstr("count twice"));
  EXPECT_EQ(run({"luck", late, other}).err, "");
}

}  // namespace
}  // namespace rollcall
