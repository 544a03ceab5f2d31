#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/study/compare/force.h"
#include "rollcall/study/compare/neighbouring_values.h"
#include "rollcall/study/compare/robustness.h"
#include "support/support.h"

namespace rollcall {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Blue throws its dice at a squad, and wins if enough of them hit. Nobody else shoots.
std::string one_volley(int dice, int wounds, int hits_on = 4) {
  return fmt::format(R"(game = "volley"
turns = 1
unit = [{{ id = "guards", side = "blue", dice = {} }}, {{ id = "rebels", side = "red" }}]
orders = "guards fire rebels"
set.fire = {{ fatal_wounds = {}, hits_on = {} }})",
                     dice, wounds, hits_on);
}

Experiment played(const std::vector<std::string>& arms, std::vector<Varying> keys, std::size_t games) {
  Design design{.keys = std::move(keys)};
  for (const std::string& arm : arms) design.arms.push_back({"arm", support::scenario_from(arm)});
  const std::vector<Variant> variants = variants_of(design);
  return play_experiment(design, variants, {.games = games});
}

TEST(Sweep, SaysWhereWinsCrossOneHalf) {
  // Blue wins 5 in 6, 4 in 6 and 2 in 6, so the line crosses at 4.
  const Experiment sweep = played({one_volley(1, 1)}, {{"fire.hits_on", {"5", "2", "3"}}}, 2000);
  ASSERT_EQ(sweep.crossings.size(), 1U);
  EXPECT_EQ(sweep.crossings[0].side, Side::first);
  EXPECT_FALSE(sweep.crossings[0].rising);
  EXPECT_NEAR(sweep.crossings[0].at.value_or(0), 4, 0.2);
}

TEST(Sweep, FindsACrossingForEachValueOfTheOtherKeys) {
  // One die wins 4 in 6 on 3 and 2 in 6 on 5. Three dice win 19 in 27 on 5, and 91 in 216 on 6.
  const Experiment sweep =
      played({one_volley(1, 1)}, {{"fire.hits_on", {"3", "5", "6"}}, {"unit.guards.dice", {"1", "3"}}}, 600);
  std::vector<std::string> found;
  for (const Crossing& crossing : sweep.crossings) found.push_back(combination_in_words(sweep.keys, crossing.to));
  EXPECT_THAT(found, ElementsAre("fire.hits_on = 5, unit.guards.dice = 1", "fire.hits_on = 6, unit.guards.dice = 3"));
}

TEST(Compare, GivesTheDifferenceOfDifferences) {
  // Hitting on 3 and not 4 gains 1/6 with one die, and 26/27 - 7/8 with three.
  const Experiment compared =
      played({one_volley(1, 1, 4), one_volley(1, 1, 3)}, {{"unit.guards.dice", {"1", "3"}}}, 1500);
  EXPECT_FALSE(compared.value_of(Statistic::difference_of_differences, Side::first, 0));
  const Average twice = compared.value_of(Statistic::difference_of_differences, Side::first, 1).value_or(Average{});
  EXPECT_FALSE(twice.surely_not((19.0 / 216) - (1.0 / 6)));
  EXPECT_TRUE(twice.surely_not(0));
}

TEST(Compare, SaysWhereTheDifferenceChangesSignAndWhereItIsSqueezed) {
  // Two hits of three are likelier than one of one just where a die hits more than half the time. On 2, that is 25
  // in 27.
  const support::Scratch scratch;
  const std::vector<std::string> words{"compare",
                                       scratch.write("one.toml", one_volley(1, 1)),
                                       scratch.write("three.toml", one_volley(3, 2)),
                                       "--vary",
                                       "fire.hits_on=2,3,5,6",
                                       "--games",
                                       "1000",
                                       "--no-bots"};
  const std::string said = support::run(words).out;
  EXPECT_THAT(said, HasSubstr("The difference changes from plus to minus between fire.hits_on = 3 and 5"));
  EXPECT_THAT(said, HasSubstr("One side wins over 90% of the games at fire.hits_on = 2."));
}

TEST(Compare, HasEachKeyInItsJsonAndSpreadsheetAndDrawsEachCell) {
  const support::Scratch scratch;
  const std::string file = scratch.write("shot.toml", one_volley(1, 1));
  const auto with = [&](const std::string& form) {
    return support::run({"compare", file, "--against-set", "fire.hits_on=1", "--vary", "unit.guards.dice=1,2", "--vary",
                         "fire.fatal_wounds=1,2", "--games", "10", "--no-bots", form})
        .out;
  };
  const Node data = support::parse_json(with("--json"));
  EXPECT_EQ(support::at(data, "variants/3/at"),
            Node(Node::Table{{"unit.guards.dice", "1"}, {"fire.fatal_wounds", "2"}}));
  EXPECT_EQ(support::at(data, "variants/3").find("difference_of_differences"), nullptr);
  EXPECT_NE(support::at(data, "variants/7").find("difference_of_differences"), nullptr);
  EXPECT_THAT(with("--csv"), testing::StartsWith("unit.guards.dice,fire.fatal_wounds,variant,metric,"));
  EXPECT_THAT(with("--svg"), HasSubstr("<title>unit.guards.dice = 1: fire.fatal_wounds = 2 0.0% "));
}

/// Blue stands exactly as far from the objective as the stand-in radius allows, and nobody can fire.
constexpr std::string_view on_the_rim = R"(game = "fistful-of-tows"
turns = 1
objectives = [[10, 10]]
unit = [{ id = "rifles", side = "blue", type = "infantry", at = [13, 10] }, { id = "far", side = "red", type = "infantry", at = [70, 45] }])";

TEST(Robust, NamesTheStandInThatReversesAResultAndTheBotsThatDoNot) {
  const support::Scratch scratch;
  const support::Ran ran = support::run({"sweep", scratch.write("rim.toml", on_the_rim), "--vary", "turns=1", "--bot",
                                         "hold", "--games", "20", "--robust", "--json"});
  std::map<std::string, std::string> results;
  const Node data = support::parse_json(ran.out);
  for (const Node& trial : *support::at(data, "robust/conclusions/0/trials").get<Node::List>())
    results[*trial.find("name")->get<std::string>()] = *trial.find("result")->get<std::string>();
  EXPECT_THAT(results, testing::UnorderedElementsAre(testing::Pair("blue tactical, red tactical", "holds"),
                                                     testing::Pair("victory.radius = 2", "reverses"),
                                                     testing::Pair("victory.objective = 2", "holds"),
                                                     testing::Pair("victory.objective = 4", "holds")));
}

TEST(Robust, LeavesAloneWhatIsVaried) {
  const support::Scratch scratch;
  const std::string said = support::run({"sweep", scratch.write("rim.toml", on_the_rim), "--vary", "victory.radius=3",
                                         "--no-bots", "--games", "20", "--robust"})
                               .out;
  EXPECT_THAT(said, HasSubstr("blue wins over half at victory.radius = 3: holds in 2 of 2"));
  EXPECT_THAT(said, Not(HasSubstr("reversed")));
}

TEST(Robust, MovesATableByAWholeColumn) {
  const SharedRules rules = support::scenario_from(R"(game = "test-of-arms")").setup->shared_rules();
  const std::vector<Neighbour> neighbours = neighbours_of_stand_ins(*rules);
  const auto harsher = std::ranges::find(neighbours, "fire.table one column harsher", &Neighbour::name);
  ASSERT_NE(harsher, neighbours.end());
  const auto before = rules->table("fire.table").columns;
  const auto after = with_assignments(*rules, harsher->assignments)->table("fire.table").columns;
  EXPECT_EQ(after.front().cells, before[1].cells);
  EXPECT_EQ(after.back().cells, before.back().cells);
}

std::vector<std::string> blue_at(std::span<const std::string> units, double times) {
  const Scenario scenario =
      support::scenario_from(fmt::format("game = \"fistful-of-tows\"\nunit = [{}]", joined(units, ",")));
  std::vector<std::string> ids;
  const Scenario multiplied = with_force(scenario, Side::first, times);
  for (const Piece& piece : multiplied.setup->frame().pieces) ids.push_back(piece.name);
  std::ranges::sort(ids);
  return ids;
}

std::string blue_unit(std::string_view id, std::string_view type, std::string_view place = "at = [10, 40]") {
  return fmt::format(R"({{ id = "{}", side = "blue", type = "{}", {} }})", id, type, place);
}

TEST(Force, KeepsTheMixWhateverTheOrderOfTheFile) {
  std::vector<std::string> units{blue_unit("a", "heavy-tank"), blue_unit("b", "heavy-tank"),
                                 blue_unit("c", "heavy-tank"), blue_unit("d", "heavy-tank"),
                                 blue_unit("x", "anti-tank"),  blue_unit("y", "anti-tank")};
  for (int turned = 0; turned < 6; ++turned) {
    std::ranges::rotate(units, units.begin() + 1);
    EXPECT_THAT(blue_at(units, 0.5), ElementsAre("a", "b", "x"));
    EXPECT_THAT(blue_at(units, 1.1), ElementsAre("a", "a-2", "b", "c", "d", "x", "y"));
    EXPECT_THAT(blue_at(units, 1.5), ElementsAre("a", "a-2", "b", "b-2", "c", "d", "x", "x-2", "y"));
  }
}

TEST(Force, TakesPassengersWithTheirCarrier) {
  const std::vector<std::string> units{blue_unit("bradley", "bradley"),
                                       blue_unit("riders", "infantry", R"(in = "bradley")"),
                                       blue_unit("tank", "heavy-tank")};
  EXPECT_THAT(blue_at(units, 0.5), ElementsAre("bradley", "riders"));
  EXPECT_THAT(blue_at(units, 1.5), ElementsAre("bradley", "bradley-2", "riders", "riders-2", "tank"));
}

}  // namespace
}  // namespace rollcall
