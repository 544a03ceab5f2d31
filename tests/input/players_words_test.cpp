// The words of players, and of rollcall's own accounts, mean what the plain forms do.

#include <gmock/gmock.h>

#include <string>
#include <utility>

#include "rollcall/log/wording.h"
#include "support/support.h"

namespace rollcall::input_tests {
namespace {

using support::run;
using support::scenario_from;
using testing::HasSubstr;
using testing::Not;
using Pairs = std::initializer_list<std::pair<std::string_view, std::string_view>>;

constexpr std::string_view hex_battle = R"(game = "test-of-arms"
unit = [{ id = "tank", side = "blue", kind = "afv", at = "0501", attack = 6, range = 6 },
        { id = "squad", side = "blue", kind = "troop", at = "0501" },
        { id = "rifles", side = "red", kind = "troop", at = "0505" }]
battery = [{ id = "guns", side = "blue", type = "medium" }, { id = "theirs", side = "red", type = "medium" }]
aircraft = [{ id = "jet", side = "blue", bombs = 4 }]
)";
constexpr std::string_view table_battle = R"(game = "fistful-of-tows"
unit = [{ id = "gun", side = "blue", type = "anti-tank", at = [10, 15] },
        { id = "m2", side = "red", type = "bradley", at = [10, 10] }]
battery = [{ id = "guns", side = "blue" }]
)";
constexpr std::string_view awkward_battle = R"(game = "test-of-arms"
unit = [{ id = "red", side = "red", kind = "afv", at = "0501" }, { id = "smoke", side = "blue", kind = "afv", at = "0101" },
        { id = "red fires", side = "red", kind = "afv", at = "0502" }, { id = "x2", side = "blue", kind = "afv", at = "0102" },
        { id = "referee", side = "red", kind = "afv", at = "0503" }]
battery = [{ id = "artillery", side = "blue", type = "medium" }]
)";

std::string with_orders(std::string_view battle, std::string_view orders) {
  return fmt::format("{}orders = '''\n{}\n'''\n", battle, orders);
}

/// What `describe` makes of a scenario, or else why it cannot be read.
template <class Describe>
std::string described(const std::string& toml, Describe describe) {
  try {
    return describe(scenario_from(toml));
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string orders_in(std::string_view battle, std::string_view orders) {
  return described(with_orders(battle, orders), [](const Scenario& scenario) {
    std::string written;
    for (const Line& line : scenario.script.lines)
      written += (written.empty() ? "" : " / ") + to_string(line, *scenario.setup);
    return written;
  });
}

std::string clock_after(std::string_view battle, std::string_view orders) {
  return described(with_orders(battle, orders), [](const Scenario& scenario) {
    const Played played = play_scenario(scenario, {.seed = Seed{1}});
    const Wording wording(scenario.setup->game().vocabulary(), scenario.setup->frame());
    return played.refusal ? played.refusal->message() : wording.of(played.position.clock);
  });
}

Node as_written(const std::string& toml) {
  const Scenario scenario = scenario_from(toml);
  return write_scenario(*scenario.setup, scenario.opening);
}

std::string problem_with(const std::string& toml) {
  return described(toml, [](const Scenario& /*read*/) { return std::string("none"); });
}

std::string hex_unit(std::string_view keys) {
  return fmt::format("game = 'test-of-arms'\nunit = [{{ id = 'u', side = 'blue', at = '0101', {} }}]\n", keys);
}

TEST(PlayersWords, GiveOrdersInTestOfArms) {
  for (const auto& [typed, plain] : Pairs{
           {"tank fires at rifles : 6", "tank fire rifles : 6"},
           {"Tank fired on Rifles", "tank fire rifles"},
           {"tank shoots rifles odds 2-1", "tank fire rifles odds 2-1"},
           {"tank reacts to rifles", "tank fire rifles"},
           {"tank+squad moves into 0502", "tank+squad move 0502"},
           {"squad loads into tank\nsquad gets out", "squad mount tank / squad dismount"},
           {"guns gas 0505", "guns chem 0505"},
           {"guns plots gas on 0505", "guns chem 0505"},
           {"guns plots illumination on 0505", "guns illum 0505"},
           {"guns fires smoke at 0505", "guns smoke 0505"},
           {"guns CB theirs", "guns counter-battery theirs"},
           {"guns plots counter-battery fire on theirs", "guns counter-battery theirs"},
           {"jet flies from 0101 to 0105\njet drops a flare on 0103", "jet fly 0101 0105 / jet flare 0103"},
           {"the umpire places tank in 0202", "umpire place tank 0202"},
           {"umpire sets tank to dead", "umpire set tank destroyed"},
           {"umpire result rifles pin", "umpire result rifles P"},
           {"end of phase\nrolled rifles 4", "end / roll rifles 4"},
           {"Turn 2 red's second fire phase", "turn 2 red last-fire"},
           {"guns he 0505 x2", "guns he 0505 / guns he 0505"},
           {"guns gas ×2 on 0505", "guns chem 0505 / guns chem 0505"},
           {"guns 2x CB theirs", "guns counter-battery theirs / guns counter-battery theirs"},
       }) {
    EXPECT_EQ(orders_in(hex_battle, typed), plain);
  }
}

TEST(PlayersWords, GiveOrdersInAFistfulOfTows) {
  for (const auto& [typed, plain] : Pairs{
           {"m2 faces south\nm2 face North East", "m2 face S / m2 face NE"},
           {"m2 moves to 10,12", "m2 move 10,12"},
           {"gun goes on overwatch", "gun overwatch"},
           {"gun fires on overwatch at m2, medium range, on its front, in cover", "gun fire m2 medium front cover"},
           {"guns calls a mission on 10,12", "guns call 10,12"},
           {"umpire set m2 eliminated", "umpire set m2 destroyed"},
       }) {
    EXPECT_EQ(orders_in(table_battle, typed), plain);
  }
}

TEST(PlayersWords, AreRefusedWhereTheyMayMeanTwoThings) {
  for (const auto& [typed, cause] : Pairs{
           {"tank fire rifles x2", "only a mission takes a count"},
           {"guns he 0505 x0", "from x1 to x20"},
           {"guns he 0505 x21", "from x1 to x20"},
           {"guns he x2 0505 x3", "left over"},
           {"tank moves from 0501 to 0502", "leave out \"from\""},
           {"jet flies to 0105 from 0101", "from"},
           {"umpire set tank alive", "should be ok, pinned"},
           {"fire", "no phase \"fire\"; it can be plot, first-fire, move, last-fire"},
           {"red fire phase", "no phase \"fire phase\""},
           {"artilery", "did you mean \"artillery\"?"},
           {"red mvoe", "did you mean \"move\"?"},
       }) {
    EXPECT_THAT(orders_in(hex_battle, typed), HasSubstr(std::string(cause)));
  }
}

TEST(PlayersWords, GiveWayToTheNamesOfUnits) {
  for (const auto& [typed, plain] : Pairs{
           {"artillery he 0505\nartillery", "artillery he 0505 / artillery phase"},
           {"red move 0601\nred move", "red move 0601 / red move phase"},
           {"red fire smoke", "red fire smoke"},
           {"referee fires smoke", "referee fire smoke"},
           {"red fires fire x2", "\"red fires\" fire x2"},
           {"referee shoots x2", "referee fire x2"},
       }) {
    EXPECT_EQ(orders_in(awkward_battle, typed), plain);
  }
  EXPECT_EQ(scenario_from(with_orders(awkward_battle, "artillery")).remarks.size(), 1);
}

// Drift and artillery wait for nobody, so the game stands at the next side's plot after either.
TEST(BareHeadings, PassToTheNextSuchPhase) {
  for (const auto& [typed, clock] : Pairs{
           {"plot", "turn 1 blue plot"},
           {"Move:\nmovement phase", "turn 1 blue move"},
           {"second fire phase", "turn 1 blue last-fire"},
           {"red move", "turn 1 red move"},
           {"red move\nblue: move", "turn 2 blue move"},
           {"move\nfirst fire", "turn 1 red first-fire"},
           {"artillery", "turn 1 red plot"},
           {"artillery\nartillery", "turn 2 blue plot"},
           {"drift\nartillery", "turn 1 red plot"},
           {"drift\nred artillery", "turn 2 blue plot"},
           {"drift\nturn 1 blue artillery", "turn 1 red plot"},
           {"turn 1 blue drift\nartillery", "turn 1 red plot"},
           {"last-fire\nend\ndrift\nartillery", "turn 1 red plot"},
           {"end\nartillery", "turn 1 red plot"},
           {"red plot\nartillery", "turn 2 blue plot"},
           {"resolve\nartillery", "turn 2 blue plot"},
       }) {
    EXPECT_EQ(clock_after(hex_battle, typed), clock) << typed;
  }
  EXPECT_THAT(clock_after(hex_battle, "red move\nturn 1 blue move"), HasSubstr("already past"));
  EXPECT_EQ(clock_after(table_battle, "fire\nreturn fire\nartillery"), "turn 1 red artillery");
  EXPECT_EQ(clock_after(std::string(hex_battle) + "start = 'turn 4 red move'\n", "plot"), "turn 5 blue plot");
  EXPECT_EQ(clock_after(std::string(hex_battle) + "start = 'red move'\n", ""), "turn 1 red move");
}

TEST(PlayersWords, SetUpAScenario) {
  EXPECT_EQ(as_written(R"(game = "ToA"
weather.wind_toward = "north-east"
unit = [{ id = "u", side = "blue", at = "0101", kind = "tank", sight = "starlight", status = "dead" }]
battery = [{ id = "b", side = "red", type = "medium", salvoes = { gas = 2, CB = 1 }, plotted = "gas 0505" }])"),
            as_written(R"(game = "test-of-arms"
weather.wind_toward = "NE"
unit = [{ id = "u", side = "blue", at = "0101", kind = "afv", sight = "ii", status = "destroyed" }]
battery = [{ id = "b", side = "red", type = "medium", salvoes = { chem = 2, counter-battery = 1 }, plotted = "chem 0505" }])"));
  EXPECT_EQ(
      as_written("game = 'FFT'\nunit = [{ id = 'u', side = 'red', type = 'bradley', at = [1, 1], facing = 'south' }]"),
      as_written("game = 'fistful-of-tows'\n"
                 "unit = [{ id = 'u', side = 'red', type = 'bradley', at = [1, 1], facing = 'S' }]"));
  EXPECT_THAT(problem_with("game = 'toa'\nweather.wind_toward = 'east'"), HasSubstr("it can be N, NE"));
  EXPECT_THAT(problem_with("game = 'toa'\nbattery = [{ id = 'b', side = 'red', type = 'field', "
                           "salvoes = { gas = 1, chem = 2 } }]"),
              HasSubstr("given twice"));
}

TEST(PlayersWords, ServeOnTheCommandLine) {
  EXPECT_THAT(run({"new", "FFT"}).out, HasSubstr("game = \"fistful-of-tows\""));
  EXPECT_THAT(run({"new", "A Fistful of TOWs"}).out, HasSubstr("game = \"fistful-of-tows\""));
  const support::Ran checked = run({"check", "ToA", "--games", "1", "--seed", "1", "--never", "observer dead"});
  EXPECT_THAT(checked.out, HasSubstr("never observer destroyed"));
}

TEST(Factors, AreAttackRangeDefenceAndMove) {
  const Node plain = as_written(hex_unit("kind = 'afv', attack = 7, range = 8, defence = 9, move = 5"));
  for (const char* row : {"'7-8-9-5'", "7-8-9-5", "'7 – 8 – 9 – 5'", "[7, 8, 9, 5]", "'7-8-9-5', defence = 9"})
    EXPECT_EQ(as_written(hex_unit(std::string("kind = 'afv', factors = ") + row)), plain) << row;
  EXPECT_EQ(as_written(hex_unit("type = 'T', move = 1") + "type.T = { kind = 'afv', factors = '7-8-9-5' }"),
            as_written(hex_unit("type = 'T', move = 1") +
                       "type.T = { kind = 'afv', attack = 7, range = 8, defence = 9, move = 5 }"));
  for (const auto& [row, cause] : Pairs{{"'7-8-9'", "four numbers, attack-range-defence-move"},
                                        {"'7-8-9-5-1'", "four numbers"},
                                        {"'7-8-x-5'", "four numbers"},
                                        {"'7-8-0-5'", "the defence in \"factors\" should be from 1"},
                                        {"'7-8-9-5', range = 6", "\"range\" is 6, but \"factors\""}}) {
    EXPECT_THAT(problem_with(hex_unit("kind = 'afv', factors = " + std::string(row))), HasSubstr(std::string(cause)));
  }
}

TEST(Suggestions, AreNotMadeForOtherWords) {
  for (const std::string_view word :
       {"trail", "river", "marsh", "swamp", "bridge", "morale", "wire",  "wall",    "mill",     "hull", "tower",
        "speed", "rout",  "fuel",  "size",  "weight", "ford",   "train", "mission", "quantity", "rear", "sea"}) {
    for (const char* place :
         {"map.{} = 1", "weather.{} = 1", "{} = 1", "set.{}.size = 1", "set.{}.dies_on = 1", "orders = 'turn 1 red {}'",
          "orders = 'u {} 0101'", "orders = '{} move 0101'", "rules = '{}'"}) {
      EXPECT_THAT(problem_with(hex_unit("kind = 'afv'") + fmt::format(fmt::runtime(place), word)),
                  testing::AllOf(Not(HasSubstr("did you mean")), testing::Ne("none")))
          << place << ' ' << word;
    }
  }
  EXPECT_THAT(problem_with(hex_unit("type = 'T-72'") + "type.T-62.kind = 'afv'"), Not(HasSubstr("did you mean")));
}

TEST(Suggestions, AreMadeForSlipsAndForOtherNamesOfKeys) {
  for (const auto& [line, meant] : Pairs{{"map.rwos = 1", "rows"},
                                         {"map.colums = 1", "columns"},
                                         {"map.hills = 1", "hill"},
                                         {"map.forest = 1", "woods"},
                                         {"weather.windtoward = 1", "wind_toward"},
                                         {"type.T.atak = 1", "attack"},
                                         {"type.T.defnse = 1", "defence"},
                                         {"type.T.sight = 'termal'", "thermal"},
                                         {"set.terrain.wods.foot = 1", "woods"},
                                         {"set.terain.woods.fot = 1", "terrain.woods.foot"},
                                         {"set.wipe_out = 1", "victory.wipe_out"},
                                         {"set.companion_dies_on = 1", "companion.dies_on"}}) {
    EXPECT_THAT(problem_with("game = 'test-of-arms'\n" + std::string(line)),
                HasSubstr(fmt::format("did you mean \"{}\"?", meant)));
  }
}

}  // namespace
}  // namespace rollcall::input_tests
