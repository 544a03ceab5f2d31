#include <gmock/gmock.h>

#include "engine/skirmish.h"
#include "rollcall/cli/commands/commands.h"
#include "rollcall/core/text.h"
#include "rollcall/log/reader.h"
#include "support/support.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;

class Play : public testing::Test {
 protected:
  Ran play(const std::string& scenario, std::vector<std::string> words = {}) const {
    words.insert(words.begin(), {"play", scratch.write("s.toml", scenario), "-o", log});
    return run(words);
  }
  std::size_t events() const { return read_log(log).events.size(); }
  Node state() const { return parse_json(run({"state", log, "--json"}).out); }

  const Scratch scratch;
  const std::string log = scratch.path("game.replay");
};

TEST_F(Play, StopsAtAnIllegalOrderWithAValidLog) {
  const Ran ran = play(skirmish("guards fire rebels : 4 1 1\nguards fire rebels : 6 6 6"));
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("s.toml:10: guards cannot shoot now [turn.sequence]"));
  EXPECT_EQ(run({"verify", log}).status, 0);
  EXPECT_EQ(events(), 6U);
}

TEST_F(Play, LeavesNoEventOfALineWithTooFewOrTooManyDice) {
  EXPECT_THAT(play(skirmish("guards fire rebels : 6")).err, HasSubstr("(3d6) is 2 dice short"));
  EXPECT_EQ(events(), 1U);
  EXPECT_THAT(play(skirmish("guards fire rebels : 6 6 6 2")).err, HasSubstr("1 die is left over (2)"));
  EXPECT_EQ(events(), 1U);
}

TEST_F(Play, RefusesFacesLeftInTheListOrSetAside) {
  EXPECT_THAT(play(skirmish("scouts fire rebels", "dice = [1, 2]")).err, HasSubstr("[dice.too-many]"));
  EXPECT_THAT(play(skirmish("roll guards 4")).err, HasSubstr("s.toml:9: 1 die is left over"));
}

TEST_F(Play, TakesAnImpossibleFaceAsBadInputAndKeepsTheOldLog) {
  scratch.write("game.replay", "precious");
  const Ran ran = play(skirmish("scouts fire rebels : 7"));
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("s.toml:9: a d6 cannot show 7"));
  EXPECT_EQ(read_bytes(log), "precious");
}

TEST_F(Play, DrawsPrintsAndLogsASeed) {
  const Ran ran = play(skirmish("guards fire rebels"));
  const auto seed = read_log(log).events.front().get<Phase>()->seed;
  const std::string digits = std::to_string(index(seed.value()));
  EXPECT_THAT(ran.err, HasSubstr("--seed " + digits));
  const std::string drawn = read_bytes(log);
  play(skirmish("guards fire rebels"), {"--seed", digits});
  EXPECT_EQ(read_bytes(log), drawn);
}

TEST_F(Play, FollowsHeadings) {
  EXPECT_EQ(play(skirmish("turn 2 red shoot\nturn 2 red shoot")).status, 0);
  EXPECT_EQ(at(state(), "turn"), Node(2));
  EXPECT_EQ(at(state(), "side"), Node("red"));
  EXPECT_THAT(play(skirmish("turn 2 red shoot\nturn 2 blue shoot")).err, HasSubstr("already past"));
}

TEST_F(Play, EndsAfterTheLastTurnAndThenOnlyRefusesOrders) {
  EXPECT_EQ(play(skirmish("turn 99 blue shoot\nend\nresolve\nturn 1 blue shoot")).status, 0);
  EXPECT_EQ(at(state(), "over"), Node(true));
  EXPECT_THAT(play(skirmish("turn 4 blue shoot\nguards fire rebels")).err, HasSubstr("[victory]"));
}

TEST_F(Play, OneMoreRollShiftsNoOther) {
  const auto last_roll = [](const std::string& orders) {
    Roll last;
    for (const Event& event : log_of(skirmish(orders, "seed = 5\nset.fire.fatal_wounds = 9")).events) {
      if (const auto* roll = event.get<Roll>()) last = *roll;
    }
    return last;
  };
  EXPECT_TRUE(last_roll("guards fire rebels") == last_roll("scouts fire rebels\nguards fire rebels"));
}

TEST_F(Play, ResumesOntoItsOwnLogWithTheBytesOfTheWhole) {
  play(skirmish("scouts fire rebels\nend\nrebels fire guards"), {"--seed", "7", "--bot", "random"});
  const std::string whole = read_bytes(log);
  play(skirmish("scouts fire rebels"), {"--seed", "7"});
  EXPECT_EQ(run({"play", "--resume", log, "--orders", scratch.write("rest.txt", "end\nrebels fire guards"), "--bot",
                 "random", "-o", log})
                .status,
            0);
  EXPECT_EQ(read_bytes(log), whole);
}

TEST_F(Play, WillNotWriteOverItsScenario) {
  const std::string scenario = scratch.write("s.toml", skirmish(""));
  EXPECT_EQ(run({"play", scenario, "-o", scenario}).status, 2);
  EXPECT_EQ(read_bytes(scenario), skirmish(""));
}

TEST_F(Play, ReportsAllOfAScenariosErrorsAtOnce) {
  const Ran ran = play(skirmish("gaurds fire rebels", "tittle = 'x'\nseed = -1"));
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("did you mean \"guards\""));
  EXPECT_THAT(ran.err, HasSubstr("did you mean \"title\""));
  EXPECT_THAT(ran.err, HasSubstr("s.toml:12: a seed is a whole number"));
}

TEST_F(Play, TestReportsAWrongExpectation) {
  // Three dice all hit one time in eight.
  const auto tested = [&](const std::string& chance) {
    return run({"test", scratch.write("t.toml", skirmish("guards fire rebels",
                                                         "expect.odds.rebels.destroyed = '" + chance + "'"))});
  };
  EXPECT_EQ(tested("2/16").status, 0);
  EXPECT_EQ(tested("1/7").status, 1);
  EXPECT_THAT(tested("1/7").out, HasSubstr("expected 1/7, but the rules give 1/8"));
  EXPECT_EQ(run({"test", scratch.write("t.toml", skirmish(""))}).status, 2);
}

TEST(CommandLine, EveryCommandHasHelpWithAnExample) {
  const std::string overview = run({"--help"}).out;
  for (const cli::Command& command : cli::all_commands()) {
    const std::string name(command.name);
    EXPECT_THAT(overview, HasSubstr("\n  " + name + " "));
    const Ran help = run({name, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out.substr(help.out.find("\nExample")), HasSubstr("rollcall " + name + " "));
  }
}

TEST(CommandLine, ExamplesOfDisputesGiveAnAnswer) {
  int tried = 0;
  for (const cli::Command& command : cli::all_commands()) {
    for (const std::string_view example : command.examples) {
      if (command.group != cli::Group::dispute || example.find(" replays/") == std::string_view::npos) continue;
      std::vector<std::string> words;
      for (const std::string_view word : split_words(example.substr(0, example.find(" -o "))))
        words.push_back(word.starts_with("replays/") ? source_path(word).string() : std::string(word));
      words.erase(words.begin());
      EXPECT_NE(run(words).out, "") << example;
      ++tried;
    }
  }
  EXPECT_GT(tried, 0);
}

TEST(CommandLine, NamesTheNearestCommandOrOption) {
  EXPECT_THAT(run({"verfy"}).err, HasSubstr("did you mean \"verify\""));
  EXPECT_THAT(run({"play", "x", "--sed", "1"}).err, HasSubstr("did you mean \"--seed\""));
  EXPECT_EQ(run({"replay"}).status, 2);
  EXPECT_EQ(run({}).status, 2);
}

TEST(CommandLine, KeepsControlSequencesFromTheTerminal) {
  EXPECT_EQ(run({"replay", "\x1b[2J\xc2\x9b"}).err.find_first_of("\x1b\x9b"), std::string::npos);
  EXPECT_EQ(shell_word("it's; rm"), R"('it'\''s; rm')");
}

TEST_F(Play, SaysWhereAKeyAddedAtTheEndBelongs) {
  EXPECT_THAT(play("game = 'test-of-arms'\n[map]\nrows = 9\nseed = 3").err,
              HasSubstr("move it above the first [heading]"));
}

TEST(Rules, ShowATableAsAGridAndBorrowedNumbersAsStandIns) {
  EXPECT_THAT(run({"rules", "test-of-arms", "fire.table"}).out, HasSubstr("die  1-4  1-3  1-2  1-1  2-1"));
  const auto standing = [](const char* game, const char* edition, const char* path) {
    const Ran ran = run({"rules", game, path, "--rules", edition, "--set", "victory.objective=2", "--json"});
    return at(parse_json(ran.out), "values/0/standing");
  };
  EXPECT_EQ(standing("fistful-of-tows", "d10", "stands.bradley.front"), Node("published"));
  EXPECT_EQ(standing("fistful-of-tows", "d6", "stands.bradley.front"), Node("stand-in"));
  EXPECT_EQ(standing("test-of-arms", "revised", "artillery.types.field.rate"), Node("published"));
  EXPECT_EQ(standing("test-of-arms", "original", "artillery.types.field.rate"), Node("stand-in"));
}

}  // namespace
}  // namespace rollcall
