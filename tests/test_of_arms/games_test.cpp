#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "rollcall/engine/rule_files.h"
#include "rollcall/games/test_of_arms/model/words.h"
#include "rollcall/input/toml.h"
#include "rollcall/log/fold.h"
#include "support/support.h"

namespace rollcall::test_of_arms {
namespace {

using testing::HasSubstr;

const Game& the_game() { return game_named(support::games(), "test-of-arms"); }

/// Any switches and readings, any order of phases, and one number in six changed.
SharedRules wild_rules(Choices& choices) {
  const Rulebook& book = the_game().book();
  const SharedRules revised = edition_rules(book, "revised");
  std::vector<std::string> changes;
  for (const RuleValue& value : revised->values()) {
    const Setting& setting = *setting_for(book, value.path);
    if (setting.type == Setting::Type::choice || !choices.one_in(setting.is_switch() ? 2 : 6)) continue;
    std::string text;
    if (!setting.options.empty()) {
      text = choices.among(setting.options).name;
    } else if (setting.type == Setting::Type::number) {
      const bool none = setting.may_be_none && choices.one_in(5);
      text = none ? "none" : std::to_string(setting.bounds.least + choices.between(0, 4));
    } else if (setting.type == Setting::Type::halves) {
      text = setting.may_be_none && choices.one_in(5) ? "none" : choices.among(names("0.5", "1", "1.5", "3"));
    } else if (setting.type == Setting::Type::flag) {
      text = choices.among(names("true", "false"));
    } else if (setting.type == Setting::Type::ratio) {
      text = choices.among(names("1-6", "1-2", "2-3", "1-1", "3-2", "3-1", "9-1"));
    }
    if (!text.empty()) changes.push_back(value.path + "=" + text);
  }
  auto phases = phase::all;
  for (std::size_t place = phases.size(); place > 1; --place)
    std::swap(phases[place - 1], phases[choices.below(place)]);
  changes.push_back(
      fmt::format("turn.sequence={},{},{},{},{},{}", phases[0], phases[1], phases[2], phases[3], phases[4], phases[5]));
  return with_assignments(*revised, changes);
}

TEST(HouseRules, BreakNoClaimedInvariantAndLeaveEveryPositionWritable) {
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    KeyedChoices choices(seed);
    const SharedRules rules = wild_rules(choices);
    const Scenario scenario = read_scenario(the_game().generate(choices, *rules), rules);
    ASSERT_FALSE(scenario.refusal) << scenario.refusal->message();
    const Played played =
        play_scenario(scenario, support::both_sides_played_by(seed % 4 == 0 ? Bot::tactical : Bot::random, seed));

    const InvariantSelection claims(*scenario.setup);
    InvariantChecker checker(claims.all(), scenario.opening);
    checker.hear(played.log.events);
    for (const Violation& violation : checker.violations()) {
      FAIL() << "seed " << seed << ", event " << index(violation.seq) << ": " << violation.invariant << ": "
             << violation.what;
    }

    Position position = scenario.opening;
    for (const Event& event : played.log.events) {
      if (event.get<Given>() != nullptr && choices.one_in(30)) {
        const Node written = write_scenario(*scenario.setup, position);
        ASSERT_TRUE(read_scenario(written, rules).opening == position) << to_toml(written);
      }
      apply(event, position);
    }
  }
}

TEST(TacticalBot, UsesEveryOrderBetweenTheFullScenarios) {
  std::set<std::string> given;
  for (const std::string_view name : {"river-crossing", "crossroads", "night-attack", "air-strike"}) {
    const Scenario scenario =
        load_scenario(support::source_path(fmt::format("replays/{}.toml", name)), support::games());
    for (const std::uint64_t seed : {1, 2}) {
      for (const Event& event :
           play_scenario(scenario, support::both_sides_played_by(Bot::tactical, seed)).log.events) {
        if (const auto* order = event.get<Given>()) given.insert(the_game().vocabulary()[order->order.verb]);
      }
    }
  }
  for (const Verb& verb : the_game().book().verbs) {
    if (verb.actors == Verb::Actors::umpire) continue;
    EXPECT_THAT(given, testing::Contains(the_game().vocabulary()[verb.word]));
  }
}

TEST(Scenarios, ReportEveryProblemAtOnceWithItsLine) {
  try {
    support::scenario_from(R"(game = "test-of-arms"
unit = [
  { id = "tank", side = "blue", kind = "afv", at = "2501", carries = 0 },
  { id = "rifles", side = "blue", kind = "troop", in = "tank" },
  { id = "spy", side = "red", kind = "observer", in = "tank" },
  { id = "lost", side = "red", kind = "troop" },
  { id = "truck", side = "red", kind = "soft-vehicle", at = "0101", status = "pinned" },
  { id = "odd", side = "red", type = "T-72", at = "0101", atack = 3 },
]
battery = [{ id = "guns", side = "red", type = "light-mortar", plotted = ["he"] }]
)");
    FAIL() << "the scenario was accepted";
  } catch (const InputError& error) {
    for (const std::string_view problem :
         {":3: 2501 is off the map", ":4: tank has no room for rifles", ":5: tank is not a friendly vehicle",
          ":6: lost needs \"at\"", ":7: truck cannot be pinned", ":8: there is no type \"T-72\"",
          ":8: unknown key \"atack\"", ":10: \"type\" cannot be", ":10: a plotted mission is written like"}) {
      EXPECT_THAT(error.what(), HasSubstr(std::string(problem)));
    }
  }
}

TEST(Account, GivesAnAttackItsOddsModifiersDieAndResultAndHidesAPlottedHex) {
  const support::Scratch scratch;
  const std::string scenario = scratch.write("shot.toml", R"(game = "test-of-arms"
unit = [
  { id = "tank", side = "blue", kind = "afv", at = "0502", attack = 6, range = 6 },
  { id = "rifles", side = "red", kind = "troop", at = "0505", defence = 3 },
]
battery = [{ id = "guns", side = "blue", type = "field" }]
orders = """
guns chem 1717
turn 1 blue first-fire
tank fire rifles : 2
"""
map.woods = ["0505"]
)");
  const std::string log = scratch.path("shot.replay");
  const support::Ran played = support::run({"play", scenario, "-o", log});
  EXPECT_THAT(played.out,
              HasSubstr("tank fires at rifles at range 3: attack 6 ×2 close range against defence 3 is 4-1, "
                        "1 left for woods, so 3-1; rolls 2: P, rifles pinned"));
  EXPECT_THAT(played.out, HasSubstr("guns plots gas on 1717"));
  const support::Ran red = support::run({"replay", log, "--side", "red"});
  EXPECT_THAT(red.out, HasSubstr("guns plots gas"));
  EXPECT_THAT(red.out, testing::Not(HasSubstr("1717")));
}

}  // namespace
}  // namespace rollcall::test_of_arms
