#include "rollcall/engine/search_bot/search.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sstream>

#include "bots/playing.h"
#include "rollcall/cli/run.h"

namespace rollcall {
namespace {

using support::blue_orders;
using support::game_between;
using support::Until;
using testing::HasSubstr;

constexpr Bot quick{Bot::Kind::search, 1'500};

/// Blue has a whole move to make before anybody rolls a die.
std::string advance_on(std::string_view more_of_red, std::string_view more = "") {
  return fmt::format(R"(game = "fistful-of-tows"
turns = 1
objectives = [[36, 20]]
cover = [{{ from = [20, 26], to = [26, 32] }}]
unit = [
  {{ id = "one", side = "blue", type = "heavy-tank", at = [30, 44], facing = "S" }},
  {{ id = "two", side = "blue", type = "light-tank", at = [40, 44], facing = "S" }},
  {{ id = "tank", side = "red", type = "heavy-tank", at = [36, 18], facing = "N" }},
  {}
]
battery = [{{ id = "guns", side = "red" }}]
{})",
                     more_of_red, more);
}

std::vector<std::string> opening_moves(const std::string& scenario, std::uint64_t seed = 0, Bot bot = quick) {
  return blue_orders(game_between(scenario, bot, std::nullopt, seed), Until::first_roll);
}

TEST(Search, ChoosesTheSameWhateverTheSeedOfTheDice) {
  const std::vector<std::string> chosen = opening_moves(advance_on(""));
  EXPECT_NE(chosen, opening_moves(advance_on(""), 0, Bot::tactical)) << "it has not searched";
  for (std::uint64_t seed = 1; seed < 4; ++seed) EXPECT_EQ(opening_moves(advance_on(""), seed), chosen);
}

TEST(Search, ChoosesTheSameWhateverTheEnemyHides) {
  const auto lurker = [](std::string_view rest) {
    return fmt::format(R"({{ id = "lurker", side = "red", {} }})", rest);
  };
  const std::vector<std::string> chosen = opening_moves(advance_on(""));
  EXPECT_EQ(opening_moves(advance_on(lurker(R"(type = "anti-tank", at = [52, 20], ambush = true)"))), chosen);
  EXPECT_EQ(opening_moves(advance_on(lurker(R"(type = "heavy-tank", at = [10, 14], ambush = true)"))), chosen);
  EXPECT_EQ(opening_moves(advance_on(lurker(R"(type = "bradley", at = [36, 21], arrives = 1)"))), chosen);
  EXPECT_EQ(opening_moves(advance_on("", R"(mission = [{ battery = "guns", at = [36, 24], lands = 1 }])")), chosen);
  EXPECT_NE(opening_moves(advance_on(lurker(R"(type = "anti-tank", at = [52, 20])"))), chosen)
      << "it ignores what it sees";
}

TEST(Search, ItsUsualBudgetDoesNotCountHiddenUnits) {
  const auto budget_against = [](std::string_view more_of_red) {
    const Scenario scenario = support::scenario_from(advance_on(more_of_red));
    return usual_budget(*scenario.setup, Playouts(*scenario.setup, scenario.opening, Side::first));
  };
  const std::string lurker = R"({ id = "lurker", side = "red", type = "bradley", at = [5, 5])";
  EXPECT_EQ(budget_against(lurker + ", ambush = true }"), budget_against(""));
  EXPECT_LT(budget_against(lurker + " }"), budget_against(""));
}

constexpr std::string_view two_targets = R"(game = "test-of-arms"
turns = 1
start = "turn 1 blue last-fire"
unit = [
  { id = "tank", side = "blue", kind = "afv", attack = 4, range = 4, defence = 6, at = "0505" },
  { id = "left", side = "red", kind = "troop", defence = 4, at = "0508" },
  { id = "right", side = "red", kind = "troop", defence = 4, at = "0502" },
]
)";

TEST(Search, NoticesAModifierThatTacticalDoesNot) {
  const std::string scenario = std::string(two_targets) + R"([[rules.modifier]]
id = "marked"
text = "Fire at the marked unit is shifted four columns to the right."
on = "direct-fire"
when = "target.id == 'right'"
shift = 4)";
  EXPECT_THAT(opening_moves(scenario, 0, Bot::tactical), testing::ElementsAre("tank fire left"));
  EXPECT_THAT(opening_moves(scenario), testing::ElementsAre("tank fire right"));
}

TEST(Search, GivesAnOrderThatOnlyAScriptHas) {
  const std::string scenario = std::string(two_targets) + R"([rules]
script = """
add_order {
  id = "summon", phase = "last-fire", arguments = { "enemy" }, text = "An enemy who is summoned surrenders.",
  does = function(u, enemy) enemy.status = "destroyed" end,
}
""")";
  EXPECT_THAT(opening_moves(scenario, 0, Bot::tactical), testing::ElementsAre("tank fire left"));
  EXPECT_THAT(opening_moves(scenario), testing::Contains(testing::StartsWith("tank summon ")));
}

TEST(Search, PlaysEachKindOfGameToAnEndThatVerifies) {
  for (const char* file :
       {"replays/air-strike.toml", "replays/bradley-example.toml", "tests/frozen/lua/muskets.toml"}) {
    const support::Scratch scratch;
    const std::string log = scratch.path("game.replay");
    const support::Ran ran = support::run({"play", support::source_path(file), "--bot", "blue=search:300", "--bot",
                                           "red=random", "--seed", "1", "-q", "-o", log});
    EXPECT_EQ(ran.status, 0) << file << ran.err;
    EXPECT_EQ(support::run({"verify", log}).status, 0) << file;
  }
}

TEST(Search, ItsGameIsToldAsItGoes) {
  struct Screen : std::stringbuf {
    std::string first_shown;
    int sync() override {
      if (first_shown.empty()) first_shown = str();
      return 0;
    }
  } screen;
  std::ostream out(&screen);
  std::stringstream none;
  const std::vector<std::string> words{
      "play", support::source_path("replays/air-strike.toml"), "--bot", "search:300", "--seed", "1"};
  ASSERT_EQ(cli::run(support::games(), words, {none, out, none}), 0);
  EXPECT_THAT(screen.str(), HasSubstr("Result"));
  EXPECT_THAT(screen.first_shown, testing::Not(HasSubstr("Result")));
}

TEST(Search, GoesOnFromASavedGameAsItWouldHave) {
  const support::Scratch scratch;
  const Log whole = game_between(advance_on(""), quick, quick, 5);
  const std::vector<std::string> orders = blue_orders(whole, Until::first_roll);
  ASSERT_GT(orders.size(), 1U);
  const std::string begun =
      advance_on("", fmt::format("orders = \"\"\"\nturn 1 blue move\n{}\n\"\"\"", orders.front()));
  EXPECT_EQ(blue_orders(game_between(begun, quick, quick, 5)), blue_orders(whole));
}

TEST(Search, ABadBudgetIsExplained) {
  const auto with = [](const char* bot) {
    return support::run({"play", support::source_path("replays/air-strike.toml"), "--bot", bot}).err;
  };
  EXPECT_THAT(with("search:0"), HasSubstr("a budget is a whole number from 1 to 100,000,000"));
  EXPECT_THAT(with("red=search:lots"), HasSubstr("not \"lots\""));
  EXPECT_THAT(with("hold:5"), HasSubstr("only search has a budget"));
}

}  // namespace
}  // namespace rollcall
