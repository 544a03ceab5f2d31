// Who has won, and what the program says of things that do nothing.

#include <gmock/gmock.h>

#include <string>

#include "rollcall/log/reader.h"
#include "trust/faults.h"

namespace rollcall {
namespace {

using namespace support;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Winner : public Faults {
 protected:
  static Node winner_of(const std::string& log) { return at(parse_json(run({"state", log, "--json"}).out), "winner"); }
  static std::string frozen(std::string_view name) { return source_path("tests/frozen/0.1.0/logs") / name; }
  /// The winner of a one-turn game of A Fistful of TOWs with these stands, in which nobody does anything.
  Node winner_among(const std::string& stands) {
    const std::string log = played(
        {scratch.write("s.toml", "game = 'fistful-of-tows'\nturns = 1\norders = 'turn 2'\nunit = [" + stands + "]")});
    EXPECT_EQ(run({"verify", log}).status, 0);
    return winner_of(log);
  }
  static std::string stand(std::string_view id, std::string_view side, std::string_view more = "status = 'destroyed'") {
    return fmt::format("{{ id = '{}', side = '{}', type = 'infantry', at = [1, 1], {} }},", id, side, more);
  }
};

// Red holds two objectives, worth 3 each; blue has destroyed two units, worth 1 each.
TEST_F(Winner, ASideThatIsWipedOutLosesWhateverThePoints) {
  const std::string log = played({input("other/wipe-out.toml")});
  EXPECT_THAT(last.out, HasSubstr("blue wins, since red is wiped out; the points are 2 to 6"));
  EXPECT_EQ(winner_of(log), Node("blue"));
  EXPECT_EQ(run({"verify", log}).status, 0);
  const std::string on_points = played({input("other/wipe-out.toml"), "--set", "victory.wipe_out=points"});
  EXPECT_EQ(winner_of(on_points), Node("red"));
  EXPECT_EQ(run({"verify", on_points}).status, 0);
}

TEST_F(Winner, ReservesCountAndASideThatBeganWithNothingIsNotWipedOut) {
  const std::string blue = stand("a", "blue") + stand("b", "blue") + stand("c", "blue", "facing = 'N'");
  EXPECT_EQ(winner_among(blue + stand("d", "red")), Node("blue"));
  EXPECT_EQ(winner_among(blue + stand("d", "red") + stand("e", "red", "arrives = 2")), Node("red"));
  EXPECT_EQ(winner_among(blue), Node("red"));
  EXPECT_EQ(winner_among(stand("a", "blue") + stand("b", "blue") + stand("d", "red")), Node("red"));
  EXPECT_EQ(winner_among(stand("a", "blue") + stand("d", "red")), Node());
}

TEST_F(Winner, TheInvariantHoldsALogToItsOwnValue) {
  for (const char* name : {"wiped-out-side-wins.replay", "wiped-out-stands-win.replay"}) {
    const std::string scenario = scratch.write("old.toml", run({"export", frozen(name)}).out);
    Log log = read_log(played({scenario, "--set", "victory.wipe_out=wins"}));
    EXPECT_THAT(breaches(verify_log(log), "victory-points"), IsEmpty()) << name;
    Event& result = first_event<Change>(log, [](const Change& change) { return change.sets(ending::winner); });
    std::get<Change>(result.what).after = Codec<Side>::encode(Side::second);
    EXPECT_THAT(breaches(verify_log(log), "victory-points"), Not(IsEmpty())) << name;
  }
}

TEST_F(Winner, ALogFromBeforeTheRuleKeepsItsWinner) {
  for (const char* name : {"wiped-out-side-wins.replay", "wiped-out-stands-win.replay"}) {
    EXPECT_THAT(run({"verify", frozen(name)}).out,
                AllOf(HasSubstr("edition, unchanged"), HasSubstr("older than victory.wipe_out")));
    EXPECT_EQ(winner_of(played({scratch.write("old.toml", run({"export", frozen(name)}).out)})), Node("red"));
    const Ran changed = run({"diff", frozen(name), "--against-set", "victory.wipe_out=wins"});
    EXPECT_EQ(changed.status, 1);
    EXPECT_THAT(changed.out, HasSubstr("points → wins"));
  }
}

TEST_F(Winner, ALogFromBeforeTheRuleGoesOnWithoutIt) {
  const std::string old = frozen("unfinished.replay");
  const std::string log = played({"--resume", old, "--bot", "tactical"});
  EXPECT_EQ(read_log(log).header.rule_values, read_log(old).header.rule_values);
  EXPECT_EQ(run({"verify", log, "--extends", old, "--strict"}).status, 0);
}

using IdleThings = Faults;

TEST_F(IdleThings, ASuppressedBatteryIsSaidToLoseOnlyWhatItDid) {
  const std::string log = played({input("other/nothing-cancelled.toml")});
  EXPECT_THAT(last.out, HasSubstr("e has no mission, smoke or light left to cancel"));
  // Blue cannot know what red had plotted.
  EXPECT_THAT(run({"replay", log, "--side", "blue"}).out, HasSubstr("e loses any missions yet to land"));
  played({scratch.write("s.toml", R"(game = "test-of-arms"
battery = [{ id = "m", side = "blue", type = "medium" },
           { id = "e", side = "red", type = "field", used = true, plotted = ["smoke 0101", "smoke 0202"] }]
smoke = [{ side = "red", hexes = ["0505"], by = "e" }]
orders = ["m counter-battery e", "resolve : 5"])")});
  EXPECT_THAT(last.out, HasSubstr("e loses 2 missions yet to land; its smoke in 0505"));
}

TEST_F(IdleThings, SalvoesPastABudgetAndAYearOnAnOpenVehicleGetRemarks) {
  played({input("other/free-battery.toml")});
  EXPECT_THAT(last.err, AllOf(HasSubstr("free-battery.toml:3: guns lists no `salvoes`"),
                              HasSubstr("free-battery.toml:2: b has a year `built`")));
  played({scratch.write("s.toml", R"(game = "test-of-arms"
seed = 1
unit = [{ id = "b", side = "red", kind = "afv", at = "0508", built = 1975, enclosed = true }]
battery = [{ id = "guns", side = "blue", type = "medium" }]
budget.red = 0)")});
  EXPECT_THAT(last.err, testing::StartsWith("Wrote"));
}

TEST_F(IdleThings, AnOrderThatChangesNothingGetsARemarkAndIsNotOffered) {
  const std::string log = played({input("other/overwatch-twice.toml")});
  EXPECT_EQ(last.status, 0);
  EXPECT_THAT(last.err, AllOf(HasSubstr(":6: `gun overwatch` is allowed, but changes nothing"), Not(HasSubstr(":5:"))));
  const Ran asked = run({"play", "--resume", log, "-i", "-o", log}, "gun\ngun overwatch\n");
  EXPECT_THAT(asked.err, AllOf(HasSubstr("You have no order for gun now"), HasSubstr("changes nothing")));
}

}  // namespace
}  // namespace rollcall
