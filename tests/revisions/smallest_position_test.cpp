#include "rollcall/study/compare/smallest_position.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "rollcall/engine/rule_files.h"
#include "support/support.h"

namespace rollcall {
namespace {

/// Each switch of a game at a value that is not its default: the other edition's, or another reading.
std::vector<std::pair<const Game*, std::string>> other_switch_values() {
  std::vector<std::pair<const Game*, std::string>> values;
  for (const auto& game : support::games()) {
    const SharedRules usual = edition_rules(game->book(), "");
    for (const Setting& setting : game->book().settings) {
      for (const Option& option : setting.options) {
        if (setting.is_switch() && option.name != usual->find(setting.path)->text)
          values.emplace_back(game.get(), fmt::format("{}={}", setting.path, option.name));
      }
    }
  }
  return values;
}

TEST(SmallestPosition, IsFoundForEverySwitchAndReading) {
  for (const auto& [game, assignment] : other_switch_values()) {
    const SharedRules first = edition_rules(game->book(), "");
    const SharedRules second = with_assignments(*first, std::array{assignment});
    const Search search =
        find_smallest_position(first, second, changes_between(*first, *second, TableDetail::tables).front());
    ASSERT_TRUE(search.position_found) << assignment;
    EXPECT_LE(read_scenario(search.position_found->scenario, support::games()).setup->frame().pieces.size(), 4U)
        << assignment;
  }
}

TEST(SmallestPosition, ThoseKeptForTheEditionsStillShowTheirSwitches) {
  for (const std::string_view name : {"test-of-arms", "fistful-of-tows"}) {
    const Game& game = game_named(support::games(), name);
    const SharedRules original = edition_rules(game.book(), game.book().editions.back().name);
    const SharedRules revised = edition_rules(game.book(), "");
    for (const RuleChange& change : changes_between(*original, *revised, TableDetail::tables)) {
      const Scenario kept = load_scenario(
          support::source_path(fmt::format("replays/revisions/{}/{}.toml", name, change.path)), support::games());
      EXPECT_FALSE(exact_differences_of(kept.tree, {original, with_changes(*original, *revised, {&change, 1})}).empty())
          << change.path;
    }
  }
}

TEST(SmallestPosition, GivesBothResultsExactly) {
  const Scenario shot = support::scenario_from(R"(game = "volley"
unit = [{ id = "guards", side = "blue" }, { id = "rebels", side = "red" }]
orders = "guards fire rebels")");
  const Game& game = shot.setup->game();
  const std::vector<ExactDifference> differences_found =
      exact_differences_of(shot.tree, {edition_rules(game.book(), "first"), edition_rules(game.book(), "second")});
  ASSERT_EQ(differences_found.size(), 1U);
  EXPECT_EQ(differences_found[0].subject, "rebels");
  EXPECT_THAT(differences_found[0].results, testing::ElementsAre("ok", "destroyed (1/6), ok (5/6)"));
}

TEST(SmallestPosition, SaysSoWhenItFindsNone) {
  // The six-sided numbers are not used with ten-sided dice.
  const support::Ran ran = support::run({"diff", "fistful-of-tows", "--against-set", "d6.soft=5", "--games", "20"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, testing::HasSubstr("No position found in 20 generated games"));
  EXPECT_THAT(ran.out, testing::HasSubstr("stand-in"));
  EXPECT_EQ(support::run({"diff", "volley", "--against", "first"}).status, 0);
}

}  // namespace
}  // namespace rollcall
