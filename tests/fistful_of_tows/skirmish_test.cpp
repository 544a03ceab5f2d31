#include "fistful_of_tows/skirmish.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <string>

#include "rollcall/games/fistful_of_tows/model/battle.h"
#include "rollcall/input/toml.h"
#include "rollcall/log/fold.h"

namespace rollcall::fistful_of_tows {
namespace {

Scenario skirmish(std::uint64_t seed) {
  KeyedChoices choices(seed);
  const SharedRules rules = seed % 2 == 0 ? any_rules(choices) : support::with_every_sample(any_rules(choices));
  return read_scenario(tows().generate(choices, *rules), rules);
}

/// What a run of games has put to the test.
struct Reached {
  std::set<std::string> invariants;
  std::set<RuleId> rules;

  void note(const Log& log, const InvariantChecker& checker) {
    for (const InvariantResult& trial : checker.results()) {
      if (trial.premises > 0) invariants.insert(trial.claim->name);
    }
    for (const Event& event : log.events) {
      const auto* ruling = event.get<Ruling>();
      if (ruling == nullptr) continue;
      rules.insert(ruling->rule);
      for (const Item& item : ruling->items) rules.insert(item.rule);
    }
  }
};

TEST(TowsSkirmishes, EveryBotKeepsEveryInvariantUnderAnyRules) {
  Reached reached;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Scenario scenario = skirmish(seed);
    ASSERT_FALSE(scenario.refusal) << scenario.refusal->message();
    const Bot red = seed % 4 == 0 ? Bot::hold : Bot::random;
    const Bot blue = seed % 3 == 0 ? Bot::tactical : Bot::random;
    const Played played = play_scenario(scenario, {Seed{seed}, {{blue, red}}});
    const InvariantSelection claims(*scenario.setup);
    InvariantChecker checker(claims.all(), scenario.opening);
    checker.hear(played.log.events);
    for (const Violation& violation : checker.violations()) {
      ADD_FAILURE() << "seed " << seed << ", event " << index(violation.seq) << ", " << violation.invariant << ": "
                    << violation.what;
    }
    reached.note(played.log, checker);
  }
  for (const Claim& claim : skirmish(0).setup->claims()) EXPECT_THAT(reached.invariants, testing::Contains(claim.name));
  for (std::size_t rule = 0; rule < catalogue.size(); ++rule) {
    const Reach reach = catalogue[rule].reach;
    EXPECT_EQ(reached.rules.contains(static_cast<RuleId>(rule)), reach == Reach::ruling || reach == Reach::house)
        << catalogue[rule].id;
  }
}

TEST(TowsSkirmishes, APositionReadsBackAsItselfAndItsPhaseDoesNotOpenTwice) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Scenario scenario = skirmish(seed);
    const Log log = play_scenario(scenario, support::both_sides_played_by(Bot::random, seed)).log;
    Position position = scenario.opening;
    for (const Event& event : log.events) {
      if (event.get<Given>() != nullptr && index(event.seq) % 5 == 0) {
        const Node written = write_scenario(*scenario.setup, position);
        const Scenario again = read_scenario(written, scenario.setup->shared_rules());
        ASSERT_TRUE(!again.refusal && again.opening == position) << to_toml(written);
        ASSERT_EQ(play_scenario(again).log.events.size(), 1U) << to_toml(written);
      }
      apply(event, position);
    }
  }
}

TEST(TowsSkirmishes, SimplerScenariosAreValidAndComeToAnEnd) {
  Scenario scenario = support::scenario_from(R"(
    game = "fistful-of-tows"
    unit = [{ id = "tank", side = "blue", type = "light-tank", at = [1.25, 7.5], facing = [3, 4], hits = 3 }])");
  for (auto forms = tows().simpler(scenario.tree); !forms.empty(); forms = tows().simpler(scenario.tree)) {
    scenario = read_scenario(forms.front(), support::games());
  }
  EXPECT_EQ(scenario.opening.get(stand::at, StandId(0)), Point(100, 700));
  EXPECT_EQ(scenario.opening.get(stand::facing, StandId(0)), compass_directions.front());
  EXPECT_EQ(scenario.opening.get(stand::hits, StandId(0)), 1);
}

}  // namespace
}  // namespace rollcall::fistful_of_tows
