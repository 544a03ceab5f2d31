#include "table.h"

namespace rollcall {
namespace {

using namespace support;
using testing::Contains;
using testing::HasSubstr;
using Judge = Table;

TEST_F(Judge, ASoundGameHasNoFaultsAndThePlayedLog) {
  const std::string scenario = stack_scenario("tank fire rifles : 6 2", "claimed.status.observer = 'destroyed'");
  const std::string judged = scratch.path("judged.replay");
  const Ran ran = on("judge", scenario, {"-o", judged});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr("observer is destroyed, as claimed"));
  EXPECT_THAT(ran.out, HasSubstr("the same under every reading"));
  EXPECT_TRUE(read_bytes(judged) == read_bytes(played(scenario)));
}

TEST_F(Judge, SkipsAnIllegalOrderWithItsDiceAndNamesRulesThatAllowIt) {
  const std::string scenario = stack_scenario("tank fire observer : 6\ntank fire rifles : 3\ntank fire rifles : 6",
                                              "claimed.status = { observer = 'destroyed', rifles = 'pinned' }");
  const Node ruling = json("judge", scenario, {"-o", log});
  ASSERT_EQ(size_of(at(ruling, "faults")), 2U);
  EXPECT_EQ(at(ruling, "faults/0/line"), Node(10));
  EXPECT_EQ(at(ruling, "faults/0/rule"), Node("stacks.individual"));
  EXPECT_EQ(at(ruling, "faults/0/right_under"), Node(Node::List{"stacks = random", "rules = original"}));
  EXPECT_EQ(at(ruling, "faults/1/rule"), Node("fire.once"));
  EXPECT_EQ(at(ruling, "faults/1/right_under"), Node::list());
  EXPECT_EQ(at(ruling, "units/rifles/status"), Node("pinned"));
  EXPECT_EQ(at(ruling, "disagrees"), Node(Node::List{"observer"}));
  EXPECT_EQ(run({"verify", log}).status, 0);
}

TEST_F(Judge, AnOrderStandsWithoutItsSurplusDie) {
  const Node ruling = json("judge", stack_scenario("tank fire rifles : 3\nsecond fire rifles : 4 1", "dice = [2]"));
  ASSERT_EQ(size_of(at(ruling, "faults")), 2U);
  EXPECT_EQ(at(ruling, "faults/0/rule"), Node("dice.too-many"));
  EXPECT_EQ(at(ruling, "faults/0/line"), Node(11));
  EXPECT_EQ(at(ruling, "faults/1/line"), Node(13));
  EXPECT_EQ(at(ruling, "units/rifles/status"), Node("destroyed"));
  EXPECT_EQ(at(ruling, "units/observer/status"), Node("ok"));
}

TEST_F(Judge, AMissingDieGivesOddsUnlessThereIsASeed) {
  for (const char* orders : {"tank fire rifles : 6", "tank fire rifles : 6 ?"}) {
    const std::string scenario = stack_scenario(orders, "claimed.status = { observer = 'ok', rifles = 'ok' }");
    const Node ruling = json("judge", scenario, {"-o", log});
    EXPECT_EQ(at(ruling, "faults/0/rule"), Node("dice.too-few"));
    EXPECT_TRUE(at(ruling, "units/observer/status").is_null());
    EXPECT_EQ(at(ruling, "units/observer/odds/destroyed"), Node("1/3"));
    EXPECT_EQ(at(ruling, "disagrees"), Node(Node::List{"rifles"}));
    EXPECT_EQ(run({"verify", log}).status, 0);
    EXPECT_EQ(at(json("judge", scenario, {"--seed", "1"}), "faults"), Node::list());
  }
}

TEST_F(Judge, GoesOnOverTheOpenBranches) {
  const Node ruling =
      json("judge", stack_scenario("tank fire rifles : ? 3\ntank fire rifles : 1\nsecond fire rifles : 3 5"));
  ASSERT_EQ(size_of(at(ruling, "faults")), 3U);
  EXPECT_EQ(at(ruling, "faults/1/rule"), Node("fire.once"));
  EXPECT_EQ(at(ruling, "faults/2/rule"), Node("dice.too-many"));
  // The second shot pins, so the rifles live only if the first missed.
  EXPECT_EQ(at(ruling, "units/rifles/odds"), Node(Node::Table{{"pinned", "1/3"}, {"destroyed", "2/3"}}));
}

TEST_F(Judge, WarnsWhenASkippedOrderSpoilsTheFlatList) {
  const Ran ran = on("judge", stack_scenario("tank fire observer\ntank fire rifles", "dice = [6, 3]"));
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("unsafe"));
  EXPECT_THAT(on("judge", stack_scenario("tank fire observer : 6\ntank fire rifles", "dice = [3]")).out,
              testing::Not(HasSubstr("unsafe")));
}

TEST_F(Judge, SaysUnderWhichReadingTheVerdictFalls) {
  const std::string gas = stack_scenario("turn 2 blue plot\nguns chem 0505\nroll rifles 1\nroll observer 6\nresolve",
                                         "set.reading.gas = 'hits'");
  EXPECT_THAT(on("judge", gas).out, testing::AllOf(HasSubstr("observer is destroyed under every reading but"),
                                                   HasSubstr("Under `reading.gas = spares`: observer is ok")));
}

TEST_F(Judge, NamesTheReadingThatMakesAClaimRight) {
  // Two penetration hits: the check fails on 1-2, but on 1-3 if every hit counts.
  const Node ruling = json(
      "judge", carrier_scenario("gun fire carrier : 9 1 1 7 8 1 1\nend : 3") + "claimed.status.carrier = 'destroyed'");
  EXPECT_EQ(at(ruling, "faults"), Node::list());
  EXPECT_THAT(*at(ruling, "units/carrier/right_under").get<Node::List>(), Contains(Node("reading.hits = against-all")));
}

TEST_F(Judge, ARefusedScenarioIsAFaultAndBadInputIsNone) {
  const Ran early = run({"judge", source_path("tests/cases/test-of-arms/dyo-too-early.toml"), "--json"});
  EXPECT_EQ(early.status, 1);
  EXPECT_EQ(at(parse_json(early.out), "faults/0/rule"), Node("dyo.date"));
  EXPECT_EQ(on("judge", stack_scenario("tank fire rifles : 7")).status, 2);
  const Ran misspelt = on("judge", stack_scenario("", "claimed.status.obsever = 'ok'"));
  EXPECT_EQ(misspelt.status, 2);
  EXPECT_THAT(misspelt.err, HasSubstr("\"observer\""));
}

TEST_F(Judge, SaysWhenTheOrdersStopShortOfARoll) {
  const std::string hit = "gun fire carrier : 9 1 1 7 1 1 1";
  const std::string claim = "claimed.status.carrier = 'destroyed'";
  EXPECT_THAT(
      on("judge", carrier_scenario(hit) + claim).out,
      testing::AllOf(HasSubstr("is not reached by the orders so far"), HasSubstr("the quality roll for carrier")));
  EXPECT_THAT(on("judge", carrier_scenario(hit + "\nend : 2") + claim).out, HasSubstr("is not valid"));
  EXPECT_NE(json("odds", carrier_scenario(hit)).find("still_to_come"), nullptr);
  EXPECT_EQ(json("odds", carrier_scenario(hit + "\nend")).find("still_to_come"), nullptr);
}

TEST_F(Judge, WarnsOfTheStandInsBehindARefusalAndBehindAnOpenRoll) {
  const Ran refused = on("judge", R"(game = "fistful-of-tows"
start = "turn 1 blue fire"
unit = [{ id = "rifles", side = "blue", type = "infantry", at = [10, 15] },
        { id = "carrier", side = "red", type = "bradley", at = [10, 10] }]
orders = "rifles fire carrier")");
  EXPECT_THAT(refused.out,
              testing::AllOf(HasSubstr("(published; this detail, stand-in)"), HasSubstr("uses a stand-in")));
  EXPECT_THAT(on("judge", stack_scenario("tank fire rifles : ?")).out,
              testing::ContainsRegex("uses a stand-in.*fire.table"));
}

TEST_F(Judge, SaysWhenOtherRulesWouldWantOtherDice) {
  const std::string named = stack_scenario("tank fire observer : 6");
  EXPECT_THAT(on("judge", named).out, HasSubstr("but not with these dice"));
  EXPECT_THAT(on("judge", named, {"--rules", "original"}).err, HasSubstr("draw lots among 2"));
}

}  // namespace
}  // namespace rollcall
