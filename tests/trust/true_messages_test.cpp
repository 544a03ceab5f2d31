#include <gmock/gmock.h>

#include "support/support.h"

namespace rollcall {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view gun_on_a_hill = R"(game = "fistful-of-tows"
area = [{ terrain = "hill", at = [10, 10], radius = 3 }, { terrain = "woods", at = [10, 30], radius = 1 }]
unit = [{ id = "cannon", side = "blue", type = "anti-tank", at = [10, 10] }, { id = "tank", side = "red", type = "heavy-tank", at = [10, 30] },
        { id = "lurker", side = "red", type = "anti-tank", at = [40, 30], ambush = true }]
seed = 1
)";

TEST(TrueMessages, OnlyTheChangedValueOfARuleIsShownAsHouse) {
  const support::Scratch scratch;
  const std::string log = scratch.path("game.replay");
  support::run(
      {"play",
       scratch.write("hill.toml", std::string(gun_on_a_hill) + R"(orders = "turn 1 blue fire\ncannon fire tank")"),
       "--set", "terrain.woods.impact=2", "-o", log});
  const std::string said = support::run({"explain", log, "tank"}).out;
  EXPECT_THAT(said, testing::ContainsRegex("house +terrain.woods.impact = 2"));
  EXPECT_THAT(said, testing::ContainsRegex("stand-in +terrain.hill.level = 1"));
}

TEST(TrueMessages, ANearMissDoesNotGiveAwayAHiddenUnit) {
  const support::Scratch scratch;
  const std::string log = scratch.path("game.replay");
  support::run({"play", scratch.write("hill.toml", gun_on_a_hill), "-o", log});
  const auto complaint_about = [&](std::string_view order) {
    return support::run({"play", "--resume", log, "--as", "blue", "--orders", scratch.write("orders.txt", order), "-o",
                         scratch.path("next.replay")})
        .err;
  };
  EXPECT_THAT(complaint_about("cannon fire lurkr"),
              testing::AllOf(HasSubstr("no unit \"lurkr\""), Not(HasSubstr("lurker"))));
  EXPECT_THAT(complaint_about("canon fire tank"), HasSubstr("did you mean \"cannon\""));
}

TEST(TrueMessages, ABadValueBringsNoFalseComplaint) {
  const support::Scratch scratch;
  const std::string said = support::run({"play", scratch.write("tow.toml", R"(game = "fistful-of-tows"
unit = [{ id = "bradley", side = "blue", type = "bradley", at = [10, 10], weapons = ["tow"] }]
set.weapons.tow = { penetration = "lots", rate = 1, close = 10 })")})
                               .err;
  EXPECT_THAT(said, HasSubstr("weapons.tow.penetration"));
  EXPECT_THAT(said, Not(HasSubstr("there is no weapon")));
}

TEST(TrueMessages, JsonCitesAModifiedRollByItsColumn) {
  const support::Scratch scratch;
  const std::string log = scratch.path("game.replay");
  support::run({"play", scratch.write("shot.toml", R"(game = "test-of-arms"
unit = [{ id = "tank", side = "blue", kind = "afv", attack = 4, range = 4, defence = 6, at = "0505" },
        { id = "rifles", side = "red", kind = "troop", defence = 4, at = "0508" }]
orders = "turn 1 blue first-fire\ntank fire rifles drm +1"
seed = 1)"),
                "-o", log});
  EXPECT_THAT(support::run({"replay", log, "--json"}).out, HasSubstr(R"("source":"fire.table.1-1")"));
}

}  // namespace
}  // namespace rollcall
