#include <gtest/gtest.h>

#include "rollcall/study/search/counterexample.h"
#include "support/support.h"

namespace rollcall {
namespace {

TEST(DependentRules, AreKeptByTheShrinkerWhereOneCannotGoBackAlone) {
  // The edition's die needs a table that begins at row 1.
  constexpr std::string_view text = R"(game = "test-of-arms"
start = "turn 1 blue first-fire"
unit = [{ id = "tank", side = "blue", kind = "afv", attack = 6, range = 6, at = "0101" },
        { id = "rifles", side = "red", kind = "troop", at = "0102" }]
orders = "tank fire rifles : 6"
set.fire = { die = "d6", table = "die, 1-1\n3, -\n4, P\n5, X" })";
  const Scenario scenario = support::scenario_from(text);
  const Case game{scenario.setup, scenario.opening, support::log_of(text).events};
  UserInvariants asked_for{.nevers{Never("rifles destroyed")}};
  asked_for.look_up(GameData(*scenario.setup));
  EXPECT_TRUE(
      smallest_counterexample({&game, 1}, "never rifles destroyed", asked_for, {.latitude = RulesToRestore::all}));
}

}  // namespace
}  // namespace rollcall
