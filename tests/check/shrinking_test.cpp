#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "rollcall/input/toml.h"
#include "rollcall/log/writer.h"
#include "rollcall/study/search/scenario_pruning.h"
#include "rollcall/study/search/shrink.h"
#include "support/support.h"

namespace rollcall {
namespace {

using support::at;
using support::parse_json;
using support::read_bytes;
using support::run;
using testing::HasSubstr;
using testing::Not;

Node tree_of(std::string text) { return parse_toml({std::move(text), Origin::in("test", 1)}); }

/// Three turns of Volley, in the last of which the rebels take their third wound.
constexpr std::string_view long_fight = R"(
game = "volley"
turns = 5
set.sixes = "rout"
unit = [{id = "guards", side = "blue"}, {id = "idle", side = "blue"}, {id = "rebels", side = "red"}, {id = "mob", side = "red"}]
orders = """
guards fire rebels : 4
idle fire mob : 1
turn 1 red
mob fire idle : 5
turn 2 blue
guards fire rebels : 5
turn 3 blue
guards fire rebels : 5
idle fire mob : 2
"""
)";

struct Known {
  std::string name;
  std::string invariant;
  std::vector<std::string> words;
  std::int64_t units = 0;
  std::int64_t orders = 0;
};
void PrintTo(const Known& known, std::ostream* out) { *out << known.name; }

class KnownFinding : public testing::TestWithParam<Known> {};

TEST_P(KnownFinding, IsFoundShrunkAndReproduced) {
  const support::Scratch scratch;
  const std::string log = scratch.path("found.replay");
  std::vector<std::string> words{"check", "--json", "--seed", "1", "-o", log, "--invariant", GetParam().invariant};
  words.insert(words.end(), GetParam().words.begin(), GetParam().words.end());
  const support::Ran ran = run(words);
  ASSERT_EQ(ran.status, 1) << ran.err;
  const Node found = at(parse_json(ran.out), "violations/0");
  EXPECT_EQ(at(found, "invariant"), Node(GetParam().invariant));
  EXPECT_LE(*at(found, "units").get<std::int64_t>(), GetParam().units);
  EXPECT_LE(*at(found, "orders").get<std::int64_t>(), GetParam().orders);

  EXPECT_EQ(run({"verify", log}).status, 0) << "the game itself is by the rules";
  const Node verified = parse_json(run({"verify", log, "--json", "--invariant", GetParam().invariant}).out);
  EXPECT_EQ(at(verified, "violations/0/seq"), at(found, "seq"));
  ASSERT_EQ(run({"play", scratch.path("found.toml"), "-o", scratch.path("again.replay")}).status, 0);
  EXPECT_EQ(run({"diff", log, scratch.path("again.replay")}).status, 0);
}

INSTANTIATE_TEST_SUITE_P(
    Five, KnownFinding,
    testing::Values(
        Known{"Lot", "individual-hit", {"test-of-arms", "--rules", "original"}, 3, 1},
        Known{"Shields", "attackable", {"test-of-arms", "--rules", "revised"}, 2, 0},
        Known{"Edge", "cloud-size", {"test-of-arms", "--rules", "revised", "--set", "reading.off_map=remove"}, 2, 1},
        Known{"Gas", "individual-hit", {"test-of-arms", "--rules", "revised", "--set", "reading.gas=hits"}, 3, 1},
        Known{"Quality",
              "quality-can-fail",
              {"fistful-of-tows", "--rules", "d10", "--set", "reading.hits=as-written"},
              2,
              1}),
    [](const auto& known) { return known.param.name; });

TEST(Findings, EachKeptLogBreaksWhatItsScenarioSays) {
  std::size_t kept = 0;
  for (const auto& file : std::filesystem::directory_iterator(support::source_path("replays/findings"))) {
    if (file.path().extension() != ".toml") continue;
    ++kept;
    const std::string text = read_bytes(file.path());
    const std::size_t open = text.find('"') + 1;
    const std::string invariant = text.substr(open, text.find('"', open) - open);
    const std::filesystem::path claim = support::source_path("claims/" + invariant + ".lua");
    const bool is_own = std::filesystem::exists(claim);
    const std::string log = std::filesystem::path(file.path()).replace_extension(".replay").string();
    const support::Ran ran =
        run({"verify", "--json", log, is_own ? "--claim" : "--invariant", is_own ? claim.string() : invariant});
    EXPECT_EQ(at(parse_json(ran.out), "violations/0/invariant"), Node(invariant)) << log;
  }
  EXPECT_GE(kept, 5U);
}

class ShrinkingALog : public testing::Test {
 protected:
  ShrinkingALog() { write_log(support::log_of(long_fight), log); }

  support::Scratch scratch;
  std::string log = scratch.path("fight.replay");
};

TEST_F(ShrinkingALog, RestartsJustBeforeTheFailingOrder) {
  const support::Ran ran = run({"shrink", log, "--never", "rebels destroyed", "-o", scratch.path("small.replay")});
  ASSERT_EQ(ran.status, 1) << ran.err;
  // Deleting alone could not do with fewer than three shots. The switch played no part, as no six was thrown.
  EXPECT_EQ(tree_of(read_bytes(scratch.path("small.toml"))), tree_of(R"(
game = "volley"
rules = "first"
turns = 1
unit = [{id = "guards", side = "blue", dice = 1}, {id = "rebels", side = "red", dice = 1, wounds = 2}]
orders = """
turn 1 blue shoot
guards fire rebels : 5
"""
)"));
}

TEST_F(ShrinkingALog, KeepsTheRulesIfAsked) {
  EXPECT_THAT(run({"shrink", log, "--never", "rebels destroyed", "--keep-rules"}).out, HasSubstr("sixes = \"rout\""));
}

TEST_F(ShrinkingALog, SaysSoIfNothingIsBroken) {
  const support::Ran ran = run({"shrink", log, "--never", "guards destroyed", "-o", scratch.path("small.replay")});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr("nothing to shrink"));
  EXPECT_FALSE(std::filesystem::exists(scratch.path("small.replay")));
}

TEST_F(ShrinkingALog, SparesAScenarioThatItDidNotWrite) {
  scratch.write("small.toml", long_fight);
  for (int time = 0; time < 2; ++time)
    run({"shrink", log, "--never", "rebels destroyed", "-o", scratch.path("small.replay")});
  EXPECT_EQ(read_bytes(scratch.path("small.toml")), long_fight);
  EXPECT_TRUE(std::filesystem::exists(scratch.path("small-2.toml")));
  EXPECT_FALSE(std::filesystem::exists(scratch.path("small-3.toml")));
}

TEST_F(ShrinkingALog, TurnsDownAForgery) {
  Log forged = support::log_of(long_fight);
  std::get<Change>(support::first_event<Change>(forged).what).before = 1;
  write_log(forged, log);
  const support::Ran ran = run({"shrink", log, "--invariant", "change-has-cause"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("rollcall verify"));
}

TEST(Shrinking, KeepsASwitchThatTheUserFixedAndDropsOneThatWasDrawn) {
  EXPECT_THAT(run({"check", "volley", "--set", "fire.hits_on=2", "--never", "squad destroyed"}).out,
              HasSubstr("hits_on = 2"));
  EXPECT_THAT(run({"check", "volley", "--house-rules", "--never", "squad destroyed"}).out, Not(HasSubstr("[set")));
}

TEST(Shrinking, DoesNotBeginAUnitWithTheStatusAskedAbout) {
  const Node found =
      at(parse_json(run({"check", "volley", "--json", "--never", "squad destroyed"}).out), "violations/0");
  EXPECT_EQ(at(found, "units"), Node(2));
  EXPECT_EQ(at(found, "orders"), Node(1));
}

TEST(Pruning, APassengerTakesTheCarriersPlaceAndMarkersGoWithTheirPiece) {
  const Node before =
      tree_of(R"(unit = [{id = "blue", side = "red", at = "0202"}, {id = "rider", side = "red", in = "blue"}]
                                 smoke = [{side = "red", by = "blue"}, {side = "blue"}])");
  const Node after = tree_of(R"(unit = [{id = "rider", side = "red", at = "0202"}]
                                smoke = [{side = "blue"}])");
  EXPECT_EQ(without_pieces(before, std::vector<std::string>{"blue"}), after);
}

TEST(Shrinking, DropsMarkersObjectivesAndBudgetsThatPlayNoPart) {
  std::string scenario = R"(game = "test-of-arms"
start = "turn 1 blue last-fire"
objectives = ["0909"]
budget = { blue = 50, red = 50 }
unit = [{ id = "rifles", side = "red", kind = "troop", at = "0202" }]
battery = [{ id = "guns", side = "blue", type = "medium", plotted = ["icmdp 0202"] }]
orders = "end : 6"
)";
  for (int cloud = 0; cloud < 40; ++cloud)
    scenario += "[[cloud]]\nside = 'red'\nat = '1515'\nsize = 2\nstrength = 'light'\n";
  const support::Scratch scratch;
  write_log(support::log_of(scenario), scratch.path("game.replay"));
  const Node found =
      parse_json(run({"shrink", scratch.path("game.replay"), "--never", "rifles destroyed", "--json"}).out);
  EXPECT_THAT(*at(found, "violations/0/scenario").get<std::string>(),
              testing::AllOf(HasSubstr("icmdp 0202"), Not(HasSubstr("cloud")), Not(HasSubstr("objectives")),
                             Not(HasSubstr("budget"))));
}

TEST(Shrinking, CanBeLeftOut) {
  const auto units = [](const char* option) {
    const Node found = parse_json(
        run({"check", "fistful-of-tows", "--games", "8", "--never", "stand destroyed", option, "--json"}).out);
    return *at(found, "violations/0/units").get<std::int64_t>();
  };
  EXPECT_LE(units("--quiet"), 2);
  EXPECT_GT(units("--no-shrink"), 2);
}

}  // namespace
}  // namespace rollcall
