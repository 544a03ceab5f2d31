#include <fmt/ranges.h>

#include "rollcall/core/text.h"
#include "rollcall/study/dispute/order_review.h"
#include "table.h"

namespace rollcall {
namespace {

using namespace support;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// `12 turn 1 red move` for each slip, or `12 fire.once` for each fault.
std::vector<std::string> lines_and(const Node& list, std::string_view key) {
  std::vector<std::string> found;
  for (const Node& item : *list.get<Node::List>())
    found.push_back(fmt::format("{} {}", *at(item, "line").get<std::int64_t>(), *at(item, key).get<std::string>()));
  return found;
}
std::vector<std::string> slips_in(const Node& ruling) { return lines_and(at(ruling, "slips"), "mend"); }
std::vector<std::string> faults_in(const Node& ruling) { return lines_and(at(ruling, "faults"), "rule"); }

std::string fault_file(std::string_view name) {
  return read_bytes(source_path(fmt::format("tests/faults/{}.toml", name)));
}

/// The text as one line, whatever its wrapping.
std::string unwrapped(const std::string& text) { return fmt::format("{}", fmt::join(split_words(text), " ")); }

/// Each side's tanks fire at the other's on the 1-1 column: 4-5 damages, 6 kills. The orders begin at line 7.
std::string duel(std::string_view orders) {
  return fmt::format(R"(game = "test-of-arms"
start = "turn 1 blue first-fire"
type.T = {{ kind = "afv", attack = 6, range = 6, defence = 6, move = 4 }}
unit = [{{ id = "b1", side = "blue", type = "T", at = "0501" }}, {{ id = "b2", side = "blue", type = "T", at = "0501" }},
        {{ id = "r1", side = "red", type = "T", at = "0505" }}, {{ id = "r2", side = "red", type = "T", at = "0505" }}]
orders = """
{}
"""
)",
                     orders);
}

using Slips = Table;

TEST_F(Slips, AMissingHeadingIsPutInAndTheRulingIsOfTheMendedText) {
  const std::string typed = duel("b1 fire r1 : 1\nr1 fire b1 : 6");
  const Node ruling = json("judge", typed);
  EXPECT_THAT(slips_in(ruling), ElementsAre("8 turn 1 red first-fire"));
  EXPECT_THAT(faults_in(ruling), IsEmpty());
  EXPECT_EQ(at(ruling, "units/b1/status"), Node("destroyed"));
  const std::string judged = scratch.path("judged.replay");
  const Ran ran = on("judge", typed, {"-o", judged});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("1 slip in the typing"), Not(HasSubstr("is not valid"))));
  EXPECT_TRUE(read_bytes(judged) == read_bytes(played(duel("b1 fire r1 : 1\nturn 1 red first-fire\nr1 fire b1 : 6"))));
}

TEST_F(Slips, AGameWithNoHeadingsGetsThemAll) {
  const Node ruling = json("judge", duel("b1 move 0502\nr1 move 0506\nr2 fire b2 : 1\nb2 fire r2 : 1\nb1 move 0503"));
  EXPECT_THAT(slips_in(ruling), ElementsAre("7 turn 1 blue move", "8 turn 1 red move", "9 turn 1 red last-fire",
                                            "10 turn 2 blue first-fire", "11 turn 2 blue move"));
  EXPECT_THAT(faults_in(ruling), IsEmpty());
}

TEST_F(Slips, WithTheHeadingsPutInTheRealFaultsShow) {
  // The wood from 14.5,15 to 19,19 holds 17.2,17, which is on the line from 20,10 to 16,20.
  const Node ruling = json("judge", fault_file("judge/missing-heading"));
  EXPECT_THAT(slips_in(ruling), ElementsAre("15 turn 3 pact overwatch", "16 turn 3 pact fire"));
  EXPECT_THAT(faults_in(ruling), ElementsAre("15 fire.line", "16 ambush", "18 dice.too-many", "19 dice.too-many"));
}

TEST_F(Slips, AFaultAtTheTableIsNoSlip) {
  const auto judged = [&](std::string_view orders) {
    const Node ruling = json("judge", duel(orders));
    EXPECT_THAT(slips_in(ruling), IsEmpty()) << orders;
    return faults_in(ruling);
  };
  EXPECT_THAT(judged("b1 fire r1 : 1\nb1 fire r2 : 1"), ElementsAre("8 fire.once"));
  // Red fires in the middle of blue's fire, which then goes on.
  EXPECT_THAT(judged("b1 fire r1 : 1\nr1 fire b1 : 6\nb2 fire r1 : 1"), ElementsAre(testing::StartsWith("8 ")));
  EXPECT_THAT(judged("b1 move 0502\nturn 1 blue first-fire\nb2 fire r1 : 1"), ElementsAre("7 turn.sequence"));
  // Its next move is on the far side of red's whole turn.
  EXPECT_THAT(judged("turn 1 blue last-fire\nb1 move 0502"), ElementsAre("8 turn.sequence"));
  // A die too many, and two shots later a die too few.
  EXPECT_THAT(judged("b1 fire r1 : 1 2\nb2 fire r1 : 1\nturn 1 red first-fire\nr1 fire b1"),
              ElementsAre("7 dice.too-many", "10 dice.too-few"));
}

TEST_F(Slips, ADieOnTheLineBeforeOrAfterKeepsItsOrder) {
  for (const auto& [orders, mend] : {std::pair("b1 fire r1 : 1 6\nb2 fire r2", "7 b2 fire r2 : 6"),
                                     std::pair("b1 fire r1\nb2 fire r2 : 1 6", "8 b1 fire r1 : 1")}) {
    for (const std::vector<std::string>& seed : {std::vector<std::string>{}, {"--seed", "1"}}) {
      const Node ruling = json("judge", duel(orders), seed);
      EXPECT_THAT(slips_in(ruling), ElementsAre(mend));
      EXPECT_THAT(faults_in(ruling), IsEmpty());
      EXPECT_EQ(at(ruling, "units/r1/status"), Node("ok"));
      EXPECT_EQ(at(ruling, "units/r2/status"), Node("destroyed"));
    }
  }
}

TEST_F(Slips, ACheckDieWrittenInAnyPlaceReachesItsCheck) {
  // One penetration hit: the check fails on a 1.
  const std::string shot = "gun fire carrier : 9 1 1 7 1 1 1";
  for (const std::string& orders :
       {shot + " 1\nresolve", shot + "\nresolve\nroll carrier 1", shot + "\nroll carrier 1", shot + " 1"}) {
    const Node ruling = json("judge", carrier_scenario(orders + "\nroll riders 9"));
    EXPECT_THAT(slips_in(ruling), Not(IsEmpty())) << orders;
    EXPECT_EQ(at(ruling, "units/carrier/status"), Node("destroyed")) << orders;
  }
  EXPECT_THAT(slips_in(json("judge", carrier_scenario(shot + "\nresolve\nroll gun 1"))), IsEmpty());
}

using RollUnderAHeading = Table;

TEST_F(RollUnderAHeading, ServesThePhaseThatItBegan) {
  const std::string typed = fault_file("judge/roll-after-heading");
  const Node ruling = json("judge", typed);
  EXPECT_THAT(faults_in(ruling), IsEmpty());
  EXPECT_THAT(slips_in(ruling), IsEmpty());
  EXPECT_EQ(at(ruling, "units/rifles/status"), Node("ok"));
  EXPECT_THAT(unwrapped(on("judge", typed).out),
              AllOf(HasSubstr("It was pinned, but that ended in turn 1 red artillery, which line 11 played"),
                    HasSubstr("`resolve` passes the whole of red's turn")));
  EXPECT_THAT(on("play", typed, {"-o", log}).out, HasSubstr("rolls 4: P, rifles pinned"));
  EXPECT_EQ(at(json("odds", typed, {"--given"}), "units/rifles/ok"), Node("1/1"));
}

TEST_F(RollUnderAHeading, ServesNoEarlierPhase) {
  // The shell lands in blue's artillery phase, on the way to the heading.
  std::string typed = fault_file("judge/roll-after-heading");
  const std::string_view heading = "turn 1 blue artillery";
  typed.replace(typed.find(heading), heading.size(), "turn 1 red move");
  EXPECT_THAT(on("play", typed, {"-o", log}).err, HasSubstr("for rifles (1d6) is 1 die short"));
  EXPECT_THAT(slips_in(json("judge", typed)), ElementsAre("10 roll rifles 4"));
}

using PendingRoll = Table;

TEST_F(PendingRoll, IsMadeBeforeAnotherReadingIsSaidToSaveAClaim) {
  // The 2 fails the check, whenever it comes.
  const Node ruling = json("judge", fault_file("judge/check-pending"));
  for (const char* unit : {"units/T-72/right_under", "units/M1/right_under"})
    EXPECT_EQ(at(ruling, unit), Node(Node::List{"reading.hits = as-written"}));
}

using PastTheBudget = Table;

TEST_F(PastTheBudget, EveryLineIsJudged) {
  const Scenario scenario = scenario_from(fault_file("judge/ten-open-rolls"));
  const OrderReview review = review_orders(scenario, scenario.script, std::nullopt, {{.positions = 50}});
  EXPECT_THAT(review.status_odds, IsEmpty());
  std::vector<int> illegal;
  for (const Fault& fault : review.faults) {
    if (fault.kind == Fault::Kind::order) illegal.push_back(fault.refusal.origin.line);
  }
  EXPECT_THAT(illegal, ElementsAre(38));
  EXPECT_EQ(std::ranges::count(review.faults, Fault::Kind::missing, &Fault::kind), 11);
}

TEST_F(PastTheBudget, AnOrderThatOnlyARunOfMissesAllowsIsNoFault) {
  const Scenario scenario = scenario_from(fault_file("other/six-sure-shots"));
  const OrderReview review = review_orders(scenario, scenario.script, std::nullopt, {{.steps = 1}});
  EXPECT_THAT(review.status_odds, IsEmpty());
  EXPECT_EQ(std::ranges::count(review.faults, Fault::Kind::order, &Fault::kind), 0);
}

TEST_F(PastTheBudget, AnEstimateNeitherRefusesARareOrderNorCallsAnythingCertain) {
  for (const char* samples : {"400", "5000"}) {
    const Ran ran = on("odds", fault_file("other/six-sure-shots"), {"--samples", samples});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, AllOf(HasSubstr("destroyed"), Not(HasSubstr("0.0%")), Not(HasSubstr("100%"))));
  }
  EXPECT_THAT(on("odds", duel("b1 fire r1\nb1 fire r2"), {"--samples", "9"}).err, HasSubstr("fire.once"));
}

/// `PATH = VALUE: effect` for each.
std::vector<std::string> turning_values(const Node& answer) {
  std::vector<std::string> found;
  for (const Node& value : *at(answer, "stand_ins/turns_on").get<Node::List>()) {
    found.push_back(fmt::format("{} = {}: {}", *at(value, "path").get<std::string>(),
                                *at(value, "other").get<std::string>(), *at(value, "effect").get<std::string>()));
  }
  return found;
}

using StandInsThatMatter = Table;

TEST_F(StandInsThatMatter, OneCellOfTheTableDecidesAShot) {
  const std::string shot = duel("b1 fire r1 : 6");
  EXPECT_THAT(turning_values(json("judge", shot)), ElementsAre("fire.table.1-1.6 = P: r1 is damaged"));
  EXPECT_THAT(turning_values(parse_json(run({"explain", played(shot), "r1", "--json"}).out)),
              ElementsAre("fire.table.1-1.6 = P: r1 is damaged"));
  const std::string text = run({"explain", log, "r1"}).out;
  EXPECT_LT(text.find("The answer depends on 1 stand-in"), text.find("The order:"));
  EXPECT_THAT(text, HasSubstr("This uses a stand-in"));
}

TEST_F(StandInsThatMatter, TheUsersOwnValueIsNoneOfThem) {
  const std::string shot = duel("b1 fire r1 : 1");
  EXPECT_THAT(turning_values(json("judge", shot)), ElementsAre("fire.table.1-1.1 = P: r1 is damaged"));
  EXPECT_THAT(turning_values(json("judge", shot, {"--set", "fire.table.1-1.1=X"})),
              Not(testing::Contains(HasSubstr("fire.table"))));
}

TEST_F(StandInsThatMatter, AMoveTurnsOnTheCostOfGroundOnlyWhenItIsClose) {
  const auto turning = [&](std::string_view path) {
    return turning_values(json("judge", duel(fmt::format("turn 1 blue move\nb1 move {}", path))));
  };
  EXPECT_THAT(turning("0601 0701"), IsEmpty());
  EXPECT_THAT(on("judge", duel("turn 1 blue move\nb1 move 0601")).out, HasSubstr("depends on none of our stand-in"));
  EXPECT_THAT(turning("0601 0701 0801"), ElementsAre("terrain.clear.vehicle = 2: line 8 is illegal"));
}

}  // namespace
}  // namespace rollcall
