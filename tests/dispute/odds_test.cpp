#include "rollcall/study/odds/odds.h"

#include "table.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;
using Odds = Table;

TEST_F(Odds, IgnoreThrownDiceUnlessTheyAreGiven) {
  const std::string scenario = stack_scenario("tank fire rifles : 6 ?");
  EXPECT_EQ(at(json("odds", scenario), "units/observer/destroyed"), Node("1/9"));
  EXPECT_EQ(at(json("odds", scenario), "units/guns/ok"), Node("1/1"));
  EXPECT_EQ(at(json("odds", scenario, {"--given"}), "units/observer/destroyed"), Node("1/3"));
  EXPECT_THAT(on("odds", scenario).out, HasSubstr("1/9 (11.1%)"));
}

TEST_F(Odds, SetTwoRuleSetsSideBySide) {
  const Node odds = json("odds", stack_scenario("tank fire rifles"), {"--against-set", "companion.dies_on=1"});
  EXPECT_EQ(at(odds, "units/observer/destroyed"), Node("1/9"));
  EXPECT_EQ(at(odds, "against/units/observer/destroyed"), Node("1/18"));
}

TEST_F(Odds, SkipWhatSomeBranchesForbidAndRefuseWhatAllDo) {
  EXPECT_EQ(at(json("odds", stack_scenario("tank fire rifles\nsecond fire rifles")), "skipped/0/chance"), Node("1/3"));
  const std::string twice = stack_scenario("tank fire rifles\ntank fire rifles");
  for (const Ran& ran : {on("odds", twice), on("odds", twice, {"--samples", "20"})}) {
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("[fire.once]"));
  }
}

TEST_F(Odds, OfAnEventAreFromThePositionBeforeItsOrder) {
  const Log game = read_log(played(stack_scenario("tank fire rifles : 3\nsecond fire rifles : 1")));
  const Node odds = parse_json(run({"odds", log, "--at", std::to_string(game.events.size()), "--json"}).out);
  EXPECT_EQ(at(odds, "units/rifles"), Node(Node::Table{{"pinned", "1/3"}, {"destroyed", "2/3"}}));
  EXPECT_EQ(run({"odds", log}).status, 2);
}

TEST_F(Odds, OfAnEventIncludeItsOwnCheckAndNoOther) {
  played(R"(game = "fistful-of-tows"
start = "turn 1 blue fire"
unit = [{ id = "a", side = "blue", type = "infantry", at = [10, 15] }, { id = "b", side = "red", type = "infantry", at = [10, 10] },
        { id = "c", side = "red", type = "infantry", at = [12, 10], hits = 1 }]
orders = "a fire b : 1"
)");
  const Node odds = parse_json(run({"odds", log, "--at", "3", "--json"}).out);
  EXPECT_EQ(at(odds, "units/b/destroyed"), Node("1/20"));  // a hit on 6-10, then a 1
  EXPECT_EQ(at(odds, "before_checks/b/ok"), Node("1/1"));
  EXPECT_EQ(at(odds, "units/c/ok"), Node("1/1"));
}

TEST_F(Odds, FromSamplesAreLabelledAndCoverTheTruth) {
  const std::string scenario = stack_scenario("tank fire rifles");
  const Node odds = json("odds", scenario, {"--samples", "900"});
  EXPECT_EQ(at(odds, "exact"), Node(false));
  EXPECT_LT(number_in(at(odds, "units/observer/destroyed/low")), 1.0 / 9);
  EXPECT_GT(number_in(at(odds, "units/observer/destroyed/high")), 1.0 / 9);
  EXPECT_THAT(on("odds", scenario, {"--samples", "10"}).out, HasSubstr("an estimate"));
}

TEST_F(Odds, AreRefusedPastTheBudget) {
  const Scenario scenario = scenario_from(stack_scenario("tank fire rifles"));
  const OddsQuestion question{scenario.setup.get(), scenario.opening, OddsQuestion::Orders{&scenario.script}};
  EXPECT_NO_THROW(joint_odds(question, {.positions = 4}));  // missed, pinned, killed alone, killed with the observer
  EXPECT_THROW(joint_odds(question, {.positions = 3}), OverBudget);
  EXPECT_THROW(joint_odds(question, {.steps = 3}), OverBudget);
}

}  // namespace
}  // namespace rollcall
