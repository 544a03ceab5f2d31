#include <fmt/format.h>
#include <gmock/gmock.h>

#include "bots/playing.h"
#include "rollcall/games/fistful_of_tows/model/fields.h"
#include "rollcall/games/test_of_arms/model/fields.h"
#include "rollcall/geometry/places.h"
#include "rollcall/log/fold.h"
#include "rollcall/study/compare/force.h"
#include "rollcall/study/compare/many_games.h"

namespace rollcall {
namespace {

using support::blue_orders;
using support::game_between;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::string example(std::string_view file) { return support::read_bytes(support::source_path(file)); }

/// When blue's first player turn is over. Red does nothing.
Position after_one_turn(std::string_view scenario) {
  Log log = game_between(scenario, Bot::tactical, std::nullopt);
  return position_after(
      log, support::first_event<Phase>(log, [](const Phase& phase) { return phase.clock.side == Side::second; }).seq);
}

TEST(Hold, NeverMovesAUnit) {
  for (const char* file :
       {"docs/examples/bunched.toml", "docs/examples/spread.toml", "docs/examples/against-guns.toml"}) {
    const Log log = game_between(example(file), Bot::hold, Bot::tactical);
    EXPECT_THAT(blue_orders(log), Not(Contains(HasSubstr(" move ")))) << file;
    EXPECT_THAT(blue_orders(game_between(example(file), Bot::tactical, Bot::hold)), Contains(HasSubstr(" move ")))
        << file;
    const Log defence = game_between(example(file), Bot::tactical, Bot::hold);
    for (const Event& event : defence.events) {
      const auto* given = event.get<Given>();
      EXPECT_FALSE(given != nullptr && given->by == Side::second &&
                   defence.header.vocabulary[given->order.verb] == "move")
          << file;
    }
  }
}

TEST(Hold, AnAmbushHelpsTheDefender) {
  const auto at_two_to_one = [](std::string_view file) {
    return Variant{"", with_force(support::scenario_from(example(file), {"d6"}), Side::first, 2)};
  };
  const std::array variants{at_two_to_one("docs/examples/guns-seen.toml"),
                            at_two_to_one("docs/examples/guns-hidden.toml")};
  const Comparison compared = compare_variants(variants, {.games = 40, .bots{{Bot::tactical, Bot::hold}}});
  EXPECT_GT(compared.wins(1, Side::second).difference.interval.low, 0);
}

namespace tows = fistful_of_tows;
constexpr tows::StandId first_stand(0);

TEST(Tactical, DoesNotDriveThroughALine) {
  // Rifles cannot hurt a tank, so only the line keeps it from its objective, which is one move away.
  const Position position = after_one_turn(R"(game = "fistful-of-tows"
objectives = [[30, 20]]
unit = [{ id = "tank", side = "blue", type = "heavy-tank", at = [30, 38], facing = "S" },
        { id = "left", side = "red", type = "infantry", at = [26, 30] }, { id = "right", side = "red", type = "infantry", at = [34, 30] }])");
  EXPECT_GE(position.get(tows::stand::at, first_stand).y, 2700);
}

TEST(Tactical, TurnsItsFrontToAGunThatItKnowsOf) {
  // One is in range already, and the other is not yet.
  for (const int east : {40, 70}) {
    const Position position = after_one_turn(fmt::format(R"(game = "fistful-of-tows"
objectives = [[20, 20]]
unit = [{{ id = "tank", side = "blue", type = "heavy-tank", at = [20, 36], facing = "S" }},
        {{ id = "gun", side = "red", type = "anti-tank", at = [{}, 22] }}])",
                                                         east));
    EXPECT_TRUE(geometry::in_arc(position.get(tows::stand::at, first_stand),
                                 position.get(tows::stand::facing, first_stand), geometry::Angle::forty_five,
                                 Point(east * 100, 2200)))
        << east;
  }
}

TEST(Tactical, AGunKeepsOutOfReachOfRifles) {
  // Small arms reach 20", and the gun 40".
  const Position position = after_one_turn(R"(game = "fistful-of-tows"
objectives = [[30, 10]]
unit = [{ id = "gun", side = "blue", type = "anti-tank", at = [30, 34] }, { id = "rifles", side = "red", type = "infantry", at = [30, 10] }])");
  EXPECT_GT(position.get(tows::stand::at, first_stand).y, 3000);
}

TEST(Tactical, ClaimsTheWorstRangeWhereItCannotMeasure) {
  const Log log = game_between(R"(game = "fistful-of-tows"
turns = 1
unit = [{ id = "gun", side = "blue", type = "anti-tank" }, { id = "tank", side = "red", type = "heavy-tank", at = [30, 10] }])",
                               Bot::hold, std::nullopt);
  EXPECT_THAT(blue_orders(log), Contains("gun fire tank long front cover"));
}

namespace arms = test_of_arms;
constexpr arms::UnitId first_unit(0);

std::string tank_against(std::string_view red, int turns, std::string_view more = "") {
  return fmt::format(R"(game = "test-of-arms"
turns = {}
objectives = ["0509"]
weather = {{ wind_toward = "S" }}
unit = [{{ id = "tank", side = "blue", kind = "afv", attack = 4, range = 4, defence = 6, move = 6, at = "0502" }}, {}]
{})",
                     turns, red, more);
}

TEST(Tactical, ATankKeepsOutOfReachOfRiflesWhileThereIsTime) {
  // Rifles have 1-4 at long range, out to 4 hexes; the tank has 1-4 out to 8.
  constexpr std::string_view rifles =
      R"({ id = "rifles", side = "red", kind = "troop", attack = 3, range = 2, defence = 8, at = "0509" })";
  const auto range_with = [&](int turns) {
    return geometry::distance(after_one_turn(tank_against(rifles, turns)).get(arms::unit::at, first_unit), Hex(5, 9));
  };
  EXPECT_GT(range_with(10), 4);
  EXPECT_LE(range_with(2), 1);
}

TEST(Tactical, DoesNotSlipPastAnEnemyOnHexes) {
  const Log log = game_between(tank_against(R"({ id = "a", side = "red", kind = "troop", defence = 99, at = "0404" },
    { id = "b", side = "red", kind = "troop", defence = 99, at = "0604" })",
                                            10),
                               Bot::tactical, std::nullopt);
  for (const Event& event : log.events) {
    const auto* given = event.get<Given>();
    if (given == nullptr || log.header.vocabulary[given->order.verb] != "move" || given->clock.turn > 1) continue;
    for (std::size_t step = 0; step + 1 < given->order.arguments.size(); ++step) {
      const Hex hex = given->order.argument<Hex>(step).value_or(Hex{});
      EXPECT_GT(std::min(geometry::distance(hex, Hex(4, 4)), geometry::distance(hex, Hex(6, 4))), 1)
          << "at step " << step;
    }
  }
  EXPECT_THAT(blue_orders(log), Contains(HasSubstr("tank move")));
}

TEST(Tactical, DropsNoGasThatWouldWeakenItsOwnFire) {
  // A field battery's cloud has four markers, and so weakens fire from four hexes away.
  const auto missions_at = [](std::string_view hex) {
    const std::string rifles =
        fmt::format(R"({{ id = "rifles", side = "red", kind = "troop", defence = 99, at = "{}" }})", hex);
    return blue_orders(game_between(
        tank_against(rifles, 1,
                     R"(battery = [{ id = "guns", side = "blue", type = "field", salvoes = { chem = 2 } }])"),
        Bot::hold, std::nullopt));
  };
  EXPECT_THAT(missions_at("0506"), Not(Contains(HasSubstr("chem"))));
  EXPECT_THAT(missions_at("0507"), Contains("guns chem 0507"));
}

}  // namespace
}  // namespace rollcall
