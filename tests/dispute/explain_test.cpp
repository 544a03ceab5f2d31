#include "rollcall/study/dispute/explain.h"

#include "rollcall/log/wording.h"
#include "table.h"

namespace rollcall {
namespace {

using namespace support;
using testing::ElementsAre;
using testing::HasSubstr;
using Explain = Table;

/// The orders that a unit's fate rests on, passes aside.
std::vector<std::string> orders_behind(const std::string& scenario, std::string_view unit) {
  const Log log = log_of(scenario);
  std::vector<std::string> orders;
  for (const Seq seq : story_of(log, log.header.frame.pieces.find(unit)->entity).events) {
    const auto* given = find_event(log.events, seq)->get<Given>();
    if (given != nullptr && !given->order.is_pass()) orders.push_back(Wording(log.header).of(given->order));
  }
  return orders;
}

TEST_F(Explain, GivesTheDiceRulesChancesAndWarnings) {
  const Ran ran = run({"explain", played(stack_scenario("tank fire rifles : 6 2")), "observer"});
  EXPECT_EQ(ran.status, 0);
  for (const char* part : {"observer is destroyed", "tank fire rifles", "stacks.companion  published",
                           "thrown at the table", "1/3 (33.3%)", "destroyed 1/9", "uses a stand-in"}) {
    EXPECT_THAT(ran.out, HasSubstr(part));
  }
  EXPECT_THAT(run({"explain", log, "tank"}).out, HasSubstr("nothing attacked it"));
  EXPECT_THAT(run({"explain", log, "--at", "2"}).out, HasSubstr("stacks.companion"));
  EXPECT_EQ(run({"explain", log, "nobody"}).status, 2);
  EXPECT_EQ(run({"explain", log, "--at", "999"}).status, 2);
  EXPECT_THAT(run({"explain", played(stack_scenario("tank fire rifles odds 1-1 : 1")), "rifles"}).out,
              HasSubstr("vouched"));
}

TEST_F(Explain, GoesBackToTheFirstPinButNotToAMiss) {
  EXPECT_THAT(orders_behind(stack_scenario("tank fire rifles : 3\nsecond fire rifles : 4"), "rifles"),
              ElementsAre("tank fire rifles", "second fire rifles"));
  EXPECT_THAT(orders_behind(stack_scenario("tank fire rifles : 1\nsecond fire rifles : 6 6"), "rifles"),
              ElementsAre("second fire rifles"));
}

TEST_F(Explain, GoesThroughACarriersCheckToTheHits) {
  EXPECT_THAT(orders_behind(carrier_scenario("gun fire carrier : 9 1 1 7 8 1 1\nend : 2"), "riders"),
              ElementsAre("gun fire carrier"));
}

TEST_F(Explain, FollowsACloudToItsMissionThoughRowsShift) {
  // The first mission is gone when the second lands, and that one's cloud reaches the rifles a turn later.
  const std::string orders =
      "turn 2 blue plot\nguns chem 1010\nguns chem 0420\nturn 3 blue plot\nguns smoke 1515\nguns chem 0502\n"
      "roll rifles 1 6\nroll observer 6\nturn 4 red plot";
  EXPECT_THAT(orders_behind(stack_scenario(orders), "rifles"), ElementsAre("guns chem 0502"));
}

TEST(RollChance, OfAPoolIsBinomial) {
  constexpr Word miss{4};
  constexpr Word hit{5};
  constexpr Word kill{6};
  const Die plain = Die(10).up_to(6, miss).otherwise(hit);
  const RollChance two_of_four = chance_of({{.die = plain, .count = 4}, 0, {{7}, {1}, {9}, {2}}});
  EXPECT_EQ(two_of_four.outcome.fraction, "544/625");  // 1 - 0.6^4
  EXPECT_EQ(two_of_four.exactly.fraction, "216/625");  // 6 · 0.4² · 0.6²
  const Die deciding = Die(10).up_to(6, miss).up_to(9, hit).otherwise_decides(kill);
  EXPECT_EQ(chance_of({{.die = deciding, .count = 2}, 0, {{10}, {1}}}).exactly.fraction, "19/100");
  EXPECT_EQ(chance_of({{.die = deciding, .count = 2}, 0, {{7}, {1}}}).outcome.fraction, "9/20");  // 0.9² - 0.6²
  EXPECT_EQ(chance_of({{.die = Die(3)}, 0, {{2}}}).outcome.fraction, "1/3");
}

}  // namespace
}  // namespace rollcall
