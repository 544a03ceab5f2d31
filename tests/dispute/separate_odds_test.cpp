#include "rollcall/study/odds/separate_odds.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "dispute/table.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/input/toml.h"
#include "rollcall/study/dispute/export.h"
#include "rollcall/study/search/random_games.h"
#include "rollcall/view/json/odds.h"

namespace rollcall {
namespace {

using support::at;
using testing::HasSubstr;

using SeparateOdds = support::Table;

/// Whether they could be compared.
bool expect_same_as_joint(const Scenario& scenario, Branches::Known known) {
  const OddsQuestion question{scenario.setup.get(), scenario.opening, OddsQuestion::Orders{&scenario.script, known}};
  ExactOdds joint;
  try {
    joint = joint_odds(question, {.positions = 300, .steps = 5'000});
  } catch (const OverBudget&) {
    return false;
  }
  const std::optional<ExactOdds> separate = separate_odds(question, {.positions = 3'000, .steps = 30'000});
  if (!separate || !separate->not_exact.empty()) return false;
  EXPECT_EQ(separate->refusal.has_value(), joint.refusal.has_value());
  EXPECT_EQ(odds_data(scenario.setup->frame(), separate->status_odds),
            odds_data(scenario.setup->frame(), joint.status_odds))
      << to_toml(scenario.tree);
  const auto skipped = [](const ExactOdds& odds) {
    std::vector<std::string> all;
    for (const auto& [line, chance] : odds.skippable)
      all.push_back(fmt::format("{} {}", line->origin.line, chance.value().fraction));
    return all;
  };
  EXPECT_EQ(skipped(*separate), skipped(joint));
  return true;
}

TEST_F(SeparateOdds, AgreeWithTheJointOnesInRandomGames) {
  const Games& games = support::games();
  const Game& test_of_arms = game_named(games, "test-of-arms");
  const SharedGame muskets = open_game(games, "lua/games/muskets.lua", support::source_path(""));
  for (const RandomGames& series :
       {RandomGames(test_of_arms, Variety::house_rules, Seed{2}),
        RandomGames(game_named(games, "fistful-of-tows"), Variety::house_rules, Seed{2}),
        RandomGames(test_of_arms, load_rules(test_of_arms.book(), "docs/examples/dig-in.lua", support::source_path("")),
                    Seed{2}),
        RandomGames(*muskets, Variety::switches, Seed{2})}) {
    constexpr std::uint64_t tried = 9;
    std::uint64_t compared = 0;
    for (std::uint64_t number = 0; number < tried; ++number) {
      SCOPED_TRACE(fmt::format("game {} of {}", number, series.game().book().name));
      const Case game = series.replay(number * 3);
      Scenario scenario =
          read_scenario(export_scenario(game.log(), *game.setup, Pinning::all_faces), game.setup->shared_rules());
      std::vector<Line>& lines = scenario.script.lines;
      lines.resize(std::min<std::size_t>(lines.size(), 16));
      if (expect_same_as_joint(scenario, Branches::Known::nothing)) ++compared;
      // With the last dice forgotten, so that the known ones stay possible.
      for (Line& line : std::span(lines).subspan(lines.size() * 2 / 3)) line.faces.clear();
      expect_same_as_joint(scenario, Branches::Known::thrown_faces);
    }
    EXPECT_GE(compared, tried / 3) << series.game().book().name;
  }
}

TEST_F(SeparateOdds, OfTwentyShotsAreEachThoseOfOne) {
  struct Shots {
    std::string_view heading;
    std::string_view pair;
  };
  for (const auto& [heading, pair] :
       {Shots{"game = 'test-of-arms'\nstart = 'turn 1 blue first-fire'\nmap = { columns = 30, rows = 5 }\nobjectives = "
              "['1003']",
              "{{ id = 'b{0}', side = 'blue', kind = 'afv', attack = 6, range = 6, at = '{0}01' }},"
              "{{ id = 'r{0}', side = 'red', kind = 'troop', defence = 3, at = '{0}03' }},"
              "{{ id = 'o{0}', side = 'red', kind = 'observer', at = '{0}03' }},"},
        Shots{"game = 'fistful-of-tows'\nstart = 'turn 1 blue fire'\nobjectives = [[10, 20]]",
              "{{ id = 'b{0}', side = 'blue', type = 'heavy-tank', at = [{0}, 5] }},"
              "{{ id = 'r{0}', side = 'red', type = 'bradley', at = [{0}, 20], facing = 'S' }},"
              "{{ id = 'o{0}', side = 'red', type = 'infantry', in = 'r{0}' }},"}}) {
    const auto odds_of = [&, head = heading, units_of = pair](int shots) {
      std::string units;
      std::string orders;
      for (int number = 10; number < 10 + shots; ++number) {
        units += fmt::format(fmt::runtime(units_of), number);
        orders += fmt::format("b{0} fire r{0}\\n", number);
      }
      return json("odds", fmt::format("{}\nunit = [{}]\norders = \"{}resolve\"", head, units, orders));
    };
    const Node one = odds_of(1);
    const Node twenty = odds_of(20);
    EXPECT_EQ(at(twenty, "exact"), Node(true));
    EXPECT_NE(at(one, "units/o10/destroyed"), Node("0/1"));
    for (int number = 10; number < 30; ++number) {
      EXPECT_EQ(at(twenty, fmt::format("units/r{}", number)), at(one, "units/r10"));
      EXPECT_EQ(at(twenty, fmt::format("units/o{}", number)), at(one, "units/o10"));
    }
  }
}

TEST_F(SeparateOdds, PastTheBudgetAreExactForTheUnitsThatCanBe) {
  const Scenario scenario = support::scenario_from(support::stack_scenario("tank fire rifles\nsecond fire rifles"));
  const std::optional<ExactOdds> odds =
      separate_odds({scenario.setup.get(), scenario.opening, OddsQuestion::Orders{&scenario.script}},
                    {.positions = 3, .steps = 1'000});
  ASSERT_TRUE(odds);
  EXPECT_THAT(odds->not_exact, testing::Contains(scenario.setup->frame().pieces.find("observer")->entity));
  EXPECT_EQ(odds->status_odds.front().certain(), Status::ok);
}

TEST_F(SeparateOdds, AreExactForTheWholeFirstTurnOfEachExample) {
  for (const std::string name : {"river-crossing", "bradley-advance"}) {
    Node tree = parse_toml({support::run({"export", support::source_path("replays/" + name + ".replay")}).out});
    std::string& orders = *tree["orders"].get<std::string>();
    orders.replace(orders.find("turn 2"), std::string::npos, "turn 2");
    EXPECT_THAT(on("odds", to_toml(tree)).out, HasSubstr("Exact chances")) << name;
  }
}

}  // namespace
}  // namespace rollcall
