#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "rollcall/games/fistful_of_tows/model/battle.h"
#include "rollcall/log/fold.h"
#include "support/support.h"

namespace rollcall::fistful_of_tows {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string scenario(const std::string& rest) { return "game = 'fistful-of-tows'\n" + rest; }

TEST(TowsVictory, CountsUncontestedObjectivesAndLosses) {
  const Position end = final_position(support::log_of(scenario(R"(
    turns = 1
    objectives = [[10, 10], [30, 10], [50, 10], [70, 10]]
    unit = [
      { id = "at-the-limit", side = "blue", type = "infantry", at = [10, 13] },
      { id = "just-outside", side = "red", type = "infantry", at = [13.01, 10] },
      { id = "contesting", side = "blue", type = "infantry", at = [30, 10] },
      { id = "lurking", side = "red", type = "infantry", at = [30, 13], ambush = true },
      { id = "yet-to-come", side = "red", type = "infantry", at = [50, 10], arrives = 2 },
      { id = "lost", side = "blue", type = "infantry", at = [70, 10], status = "destroyed" },
    ]
    battery = [{ id = "guns", side = "red", status = "destroyed" }]
    orders = "turn 2")")));
  EXPECT_EQ(end.get(ending::first_points), 3);
  EXPECT_EQ(end.get(ending::second_points), 1);
  EXPECT_EQ(end.get(ending::winner), Side::first);
}

TEST(TowsStandings, ARulingShowsTheWeakestThatItUsed) {
  const auto impact_standing = [](const std::string& words, const std::string& more = {}) {
    Log log = support::log_of(scenario(R"(
      start = "turn 1 red fire"
      unit = [{ id = "gun", side = "red", type = "anti-tank", at = [10, 10] },
              { id = "tank", side = "blue", type = "heavy-tank", at = [10, 32] }]
      orders = "gun fire tank )" + words +
                                       "\"\n" + more));
    return support::first_ruling(log, "fire.impact").get<Ruling>()->standing;
  };
  EXPECT_EQ(impact_standing("medium"), Standing::published);
  EXPECT_EQ(impact_standing("long"), Standing::stand_in);
  EXPECT_EQ(impact_standing(""), Standing::stand_in);
  EXPECT_EQ(impact_standing("medium", "set.stands.anti-tank.rate = 2"), Standing::house);
}

TEST(TowsScenarios, AllOfAFilesProblemsAreReportedWithTheirLines) {
  const support::Scratch scratch;
  const support::Ran ran = support::run({"play", scratch.write("bad.toml", scenario(R"(unit = [
    { id = "a", side = "blue", type = "bradly", at = [1, 1] },
    { id = "b", side = "blue", type = "infantry", at = [73, 1] },
    { id = "c", side = "blue", type = "infantry", in = "c" },
    { id = "d", side = "blue", type = "infantry", at = [2, 2], in = "a" },
    { id = "e", side = "blue", type = "bradley", at = [1, 1], facng = "N", rate = 26 },
  ]
  battery = [{ id = "f", side = "red", plotted = ["he 0507"] }])"))});
  EXPECT_EQ(ran.status, 2);
  for (const char* problem :
       {"bad.toml:3: .*bradley", "bad.toml:4: 73,1 is off the table", "bad.toml:5: c cannot ride in c",
        "bad.toml:6: d needs either", "bad.toml:7: .*facing", "bad.toml:7: .*25", "bad.toml:9: a plotted mission"}) {
    EXPECT_THAT(ran.err, testing::ContainsRegex(problem));
  }
}

TEST(TowsAccount, TellsAnAttackWithItsRangeArcNumbersAndDice) {
  EXPECT_THAT(support::run({"play", support::source_path("replays/bradley-example.toml")}).out,
              AllOf(HasSubstr("gun fires on overwatch at bradley (22\", medium range) on its front, 3 dice needing 7+: "
                              "rolls 7 3 9, 2 impacts"),
                    HasSubstr("penetration 8 against front armour 5 gives 6 dice for 2 impacts"),
                    HasSubstr("riders is lost with bradley")));
}

TEST(TowsAccount, KeepsASidesSecrets) {
  const support::Scratch scratch;
  const std::string log = scratch.path("game.replay");
  ASSERT_EQ(support::run({"play", scratch.write("game.toml", scenario(R"(
    seed = 1
    unit = [{ id = "carrier", side = "red", type = "bradley", at = [11, 11], ambush = true },
            { id = "riders", side = "red", type = "infantry", in = "carrier" },
            { id = "lurker", side = "red", type = "infantry", at = [41, 17], ambush = true }]
    battery = [{ id = "guns", side = "blue", plotted = ["call 40,17"] }, { id = "rockets", side = "red" }]
    orders = """
      roll lurker 6 1
      turn 1 red artillery
      rockets call 33,27
      end
      riders dismount""")")),
                          "-o", log})
                .status,
            0);
  for (const char* command : {"replay", "state"}) {
    EXPECT_THAT(support::run({command, log}).out, AllOf(HasSubstr("lurker"), HasSubstr("33,27")));
    EXPECT_THAT(
        support::run({command, log, "--side", "blue"}).out,
        AllOf(HasSubstr("riders"), Not(HasSubstr("carrier")), Not(HasSubstr("lurker")), Not(HasSubstr("33,27"))));
  }
}

Log duel(const std::string& units, Bot blue, Bot red) {
  return support::log_of(scenario("turns = 3\nobjectives = [[10, 5]]\nunit = [" + units + "]"),
                         {Seed{1}, {{blue, red}}});
}

TEST(TowsBots, TacticalCarriesItsInfantryToTheObjective) {
  const Position end = final_position(duel(R"(
    { id = "bradley", side = "blue", type = "bradley", at = [10, 45] },
    { id = "rifles", side = "blue", type = "infantry", at = [10, 46] })",
                                           Bot::tactical, Bot::hold));
  EXPECT_TRUE(within(end.get(stand::at, StandId(1)), {1000, 500}, Length::inches(3)));
  EXPECT_EQ(end.get(ending::first_points), 3);
}

TEST(TowsBots, HoldKeepsItsAmbushForATargetWorthIt) {
  Log log = duel(R"(
    { id = "rifles", side = "blue", type = "infantry", at = [30, 15] },
    { id = "tank", side = "blue", type = "light-tank", at = [10, 15], arrives = 2 },
    { id = "gun", side = "red", type = "anti-tank", at = [10, 9], ambush = true })",
                 Bot::tactical, Bot::hold);
  const Event& shot = support::first_event<Given>(
      log, [](const Given& given) { return given.by == Side::second && given.order.verb != "overwatch"_word; });
  EXPECT_EQ(shot.get<Given>()->order, (Order{"fire"_word, {StandId(2)}, {StandId(1)}}));
  EXPECT_EQ(shot.get<Given>()->clock.side, Side::first);
}

}  // namespace
}  // namespace rollcall::fistful_of_tows
