// Generated and shrunk games open in positions that play could reach, and that can be set up on a table.

#include "rollcall/study/search/reachable_positions.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "rollcall/input/toml.h"
#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/writer.h"
#include "rollcall/study/search/random_games.h"
#include "support/support.h"

namespace rollcall {
namespace {

using support::at;
using support::parse_json;
using support::run;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> flaws_written(const std::string& toml) {
  const Scenario scenario = support::scenario_from(toml);
  return flaws_of(*scenario.setup, scenario.opening);
}

/// The first counterexample that `check` gives to one of the claims kept in `tests/faults/`.
Node first_found(std::string_view claim, std::vector<std::string> words) {
  words.insert(words.begin(), {"check", "--json", "--claim",
                               support::source_path(fmt::format("tests/faults/check/{}.lua", claim)).string()});
  const support::Ran ran = run(words);
  EXPECT_EQ(ran.status, 1) << ran.err;
  return at(parse_json(ran.out), "violations/0");
}

const std::string& scenario_in(const Node& found) { return *at(found, "scenario").get<std::string>(); }
Node scenario_tree(const Node& found) { return parse_toml({scenario_in(found), Origin::in("found", 1)}); }

TEST(Flaws, InTestOfArms) {
  const std::string troop = "{id = 'a', side = 'blue', kind = 'troop', at = '0202'";
  const std::string guns = "battery = [{id = 'a', side = 'blue', type = 'medium'";
  const std::string two_batteries = guns + "}, {id = 'b', side = 'red', type = 'field'";
  const auto plotted = [](std::string_view mission, int salvoes = 1) {
    std::string text = "\n";
    for (int salvo = 0; salvo < salvoes; ++salvo)
      text += fmt::format("[[mission]]\nby = 'a'\nplotted = '{}'\nfresh = true\n", mission);
    return text;
  };
  const std::string southward = "map = {columns = 3, rows = 3}\nweather.wind_toward = 'S'\n";
  const std::string unplotted = "a has a mission that it could not have plotted";
  const std::vector<std::pair<std::string, std::string>> positions{
      {"unit = [" + troop + "}]\nmap.water = ['0202']", "a is in a hex that it cannot enter"},
      {"unit = [" + troop + "}, {id = 'b', side = 'red', kind = 'afv', at = '0202'}]", "b is in the enemy's hex"},
      {"set.move.stacking = 1\nunit = [" + troop + "}, {id = 'b', side = 'blue', kind = 'afv', at = '0202'}]",
       "b is over the stacking limit"},
      {"set.move.stacking = 1\nunit = [" + troop + "}, {id = 'b', side = 'blue', kind = 'leader', at = '0202'}]", ""},
      {"unit = [" + troop + ", moved = 1}]", "a has made a move that it could not have"},
      {"start = 'turn 1 blue move'\nunit = [" + troop + ", moved = 3}]", "a has made a move that it could not have"},
      {"start = 'turn 1 blue move'\nunit = [" + troop + ", moved = 2}]", ""},
      {"start = 'turn 1 blue move'\nunit = [" + troop + ", fired = true}]", "a has fired, and could not have"},
      {southward + "cloud = [{side = 'blue', at = [2, 5], size = 1}]", ""},
      {southward + "cloud = [{side = 'blue', at = [4, 2], size = 1}]",
       "a cloud has come from past the edge of the map"},
      {southward + "cloud = [{side = 'blue', at = [2, 0], size = 2}]",
       "a cloud has come from past the edge of the map"},
      {guns + ", status = 'suppressed'}]", "a has been hit, though nobody could fire at it"},
      {guns + "}]\nsmoke = [{by = 'a', hexes = ['0101']}]", "a has smoke or light that it could not have"},
      {two_batteries + "}]" + plotted("counter-battery b"), unplotted},
      {two_batteries + ", used = true}]" + plotted("counter-battery b", 2), ""},
      {two_batteries + ", used = true}]" + plotted("counter-battery b", 3), unplotted},
      {guns + "}]" + plotted("he 0303"), unplotted},
      {"unit = [{id = 'o', side = 'blue', kind = 'observer', at = '0202'}]\n" + guns + "}]" + plotted("he 0303"), ""},
      {"start = 'turn 1 red move'\n" + guns + "}]" + plotted("chem 0303"), unplotted},
      {guns + ", salvoes = {he = 1}}]" + plotted("chem 0303"), unplotted},
      {"aircraft = [{id = 'a', side = 'blue', bombs = 1, spent = 1}]" + plotted("bomb 0303"), unplotted},
      {"cloud = [{side = 'red', at = '0101', size = 6}]", "a cloud is larger than any strike"}};
  for (const auto& [toml, flaw] : positions) {
    EXPECT_EQ(flaws_written("game = 'test-of-arms'\n" + toml),
              flaw.empty() ? std::vector<std::string>() : std::vector{flaw})
        << toml;
  }
}

TEST(Flaws, InAFistfulOfTows) {
  const std::string tank = "unit = [{id = 'a', side = 'blue', type = 'light-tank', at = [1, 1]";
  const std::vector<std::pair<std::string, std::string>> positions{
      {tank + "}, {id = 'b', side = 'red', type = 'infantry', at = [1, 1.5]}]", "b is on top of another stand"},
      {tank + "}, {id = 'b', side = 'red', type = 'infantry', at = [1, 2]}]", ""},
      {tank + "}]\ntable = {width = 1, depth = 1}", "the table is too small to play on"},
      {tank + ", moved = 2}]", "a has made a move that it could not have"},
      {tank + ", fired = true}]", "a has fired, and could not have"},
      {tank + ", fired = true, ambush = true}]\nstart = 'turn 1 blue fire'", "a has fired, and could not have"},
      {tank + ", hits = 1}]", "a has hits that it could not have"},
      {tank + ", hits = 1}]\nstart = 'turn 1 red fire'", ""}};
  for (const auto& [toml, flaw] : positions) {
    EXPECT_EQ(flaws_written("game = 'fistful-of-tows'\n" + toml),
              flaw.empty() ? std::vector<std::string>() : std::vector{flaw})
        << toml;
  }
}

TEST(Flaws, AreNotInGeneratedGamesAndPlayBringsOnlyThoseThatNeedTheirHistory) {
  // A passenger bails out into a full hex; a spotter is lost after the plot; infantry gets out at its carrier's point.
  const auto needs_its_history = testing::AnyOf(HasSubstr("over the stacking limit"), HasSubstr("has a mission that"),
                                                HasSubstr("on top of another stand"));
  for (const auto& [name, games] : {std::pair{"test-of-arms", 120U}, {"fistful-of-tows", 24U}}) {
    const RandomGames series(game_named(support::games(), name), Variety::switches, Seed{3});
    for (std::uint64_t number = 0; number < games; ++number) {
      const Case game = series.replay(number);
      EXPECT_THAT(flaws_of(*game.setup, game.opening), IsEmpty()) << name << " " << number;
      Position position = game.opening;
      std::set<std::string> flaws;
      for_each_order(game.events, [&](std::span<const Event> events) {
        for (const Event& event : events) apply(event, position);
        if (is_over(position)) return;
        for (std::string& flaw : flaws_of(*game.setup, position)) flaws.insert(std::move(flaw));
      });
      EXPECT_THAT(flaws, testing::Each(needs_its_history)) << name << " " << number;
    }
  }
}

TEST(GeneratedGames, ObeyStackingAndTerrainUnlessAsked) {
  const support::Scratch scratch;
  const std::string claim = scratch.write("set-up.lua", R"(function on_opening()
    local barred, counters = {}, {}
    for _, hex in ipairs(setup().map.water or {}) do barred[hex] = true end
    for _, u in ipairs(units("unit")) do
      premise()
      if not u["in"] and u.kind ~= "leader" and u.kind ~= "observer" then counters[u.at] = (counters[u.at] or 0) + 1 end
      if barred[u.at] or (counters[u.at] or 0) > rule("move.stacking") then broken() end
    end
  end)");
  const auto status_with = [&](const char* option) {
    return run({"check", "test-of-arms", "--set", "move.stacking=2", "--games", "64", "--no-shrink", "--claim", claim,
                option})
        .status;
  };
  EXPECT_EQ(status_with("--quiet"), 0);
  EXPECT_EQ(status_with("--any-setup"), 1);
  EXPECT_THAT(run({"check", scratch.write("own.toml", "game = 'volley'"), "--any-setup"}).err,
              HasSubstr("--any-setup is for generated games"));
}

TEST(ShrunkGames, ShowHowAHexComesToBeOverstacked) {
  // Mines stop a troop in a hex that it meant to pass through. The game then goes on, overstacked.
  const support::Scratch scratch;
  write_log(support::log_of(R"(game = "test-of-arms"
start = "turn 1 blue move"
set.move.stacking = 1
map.mines = ["0102"]
unit = [{id = "a", side = "blue", kind = "troop", at = "0101"}, {id = "b", side = "blue", kind = "troop", at = "0102"}]
orders = """
a move 0102 0103 : 1
turn 2 blue
"""
)"),
            scratch.path("mines.replay"));
  const std::string claim = support::source_path("tests/faults/check/overstack.lua").string();
  const Node found =
      at(parse_json(run({"shrink", scratch.path("mines.replay"), "--json", "--claim", claim}).out), "violations/0");
  EXPECT_EQ(at(found, "orders"), Node(1));
  EXPECT_THAT(flaws_written(scenario_in(found)), IsEmpty());
}

TEST(ShrunkGames, HaveCounterBatteryFireOnlyAtABatteryThatHasFired) {
  const Node found = first_found("one-phase-kill", {"test-of-arms", "--rules", "revised"});
  EXPECT_THAT(at(found, "units"), testing::AnyOf(Node(2), Node(3))) << "the target, and two salvoes from one or two";
  const Node batteries = at(scenario_tree(found), "battery");
  const auto is_the_used_target = [&](const Node& battery) {
    return battery.find("used") != nullptr &&
           scenario_in(found).find("counter-battery " + *at(battery, "id").get<std::string>()) != std::string::npos;
  };
  EXPECT_THAT(*batteries.get<Node::List>(), testing::Contains(testing::Truly(is_the_used_target)));
}

TEST(ShrunkGames, HaveNoIdleTurnAndFitOnATable) {
  const Node found = first_found("wipe", {"fistful-of-tows", "--rules", "d10", "--set", "victory.wipe_out=points"});
  const Node scenario = scenario_tree(found);
  EXPECT_EQ(at(scenario, "turns"), Node(1)) << scenario_in(found);
  EXPECT_THAT(flaws_written(scenario_in(found)), IsEmpty());
}

TEST(ShrunkGames, LoseTheIdleTurnsBeforeTheEnd) {
  const support::Scratch scratch;
  write_log(support::log_of(R"(game = "volley"
turns = 9
unit = [{id = "guards", side = "blue"}, {id = "rebels", side = "red"}]
orders = """
guards fire rebels : 1
turn 4 red
rebels fire guards : 1
turn 10 blue
"""
)"),
            scratch.path("long.replay"));
  const std::string claim = scratch.write("mine.lua", R"(shots = 0
    function on_roll() shots = shots + 1 end
    function on_change(e) if e.field == "over" and shots > 1 then broken() end end)");
  const Node found =
      at(parse_json(run({"shrink", scratch.path("long.replay"), "--json", "--claim", claim}).out), "violations/0");
  EXPECT_EQ(at(scenario_tree(found), "turns"), Node(1));
}

TEST(ShrunkGames, NameTheFactorsThatMatter) {
  // At 1-2 only a 6 kills, so more defence or less attack would spare the troop. Nobody moves.
  const support::Scratch scratch;
  write_log(support::log_of(R"(game = "test-of-arms"
start = "turn 1 blue first-fire"
unit = [{id = "tank", side = "blue", kind = "afv", at = "0101", attack = 1, range = 1},
        {id = "rifles", side = "red", kind = "troop", at = "0103"}]
orders = "tank fire rifles : 6"
)"),
            scratch.path("shot.replay"));
  const Node found =
      at(parse_json(run({"shrink", scratch.path("shot.replay"), "--json", "--never", "rifles destroyed"}).out),
         "violations/0");
  EXPECT_EQ(at(found, "factors"), Node(Node::Table{{"tank", Node::Table{{"attack", 1}, {"range", 1}}},
                                                   {"rifles", Node::Table{{"defence", 1}}}}));
  EXPECT_THAT(scenario_in(found), HasSubstr("#   rifles: defence = 1\n"));
}

TEST(ShrunkGames, MayKeepAFlawOfTheUsersOwnAndSaySo) {
  const support::Scratch scratch;
  const std::string own = scratch.write("own.toml", R"(game = "test-of-arms"
turns = 1
set.move.stacking = 1
unit = [{id = "a", side = "blue", kind = "troop", at = "0101"}, {id = "b", side = "blue", kind = "troop", at = "0101"},
        {id = "c", side = "red", kind = "troop", at = "0909"}]
)");
  const support::Ran ran =
      run({"check", own, "--games", "1", "--claim", support::source_path("tests/faults/check/overstack.lua").string()});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("It takes 2 units and 0 orders"));
  EXPECT_THAT(ran.out, HasSubstr("the game's own set-up: b is over the stacking limit."));
}

}  // namespace
}  // namespace rollcall
