#include <filesystem>

#include "table.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;
using testing::Not;

class AtPrompt : public Table {
 protected:
  Ran type(const std::string& scenario, const std::string& input, std::vector<std::string> more = {}) {
    more.insert(more.end(), {"--interactive", "-o", typed});
    return on("play", scenario, std::move(more), input);
  }

  std::string typed = scratch.path("typed.replay");
};

TEST_F(AtPrompt, MistakesLeaveNoTrace) {
  const Ran ran = type(stack_scenario(""),
                       "help\nmap\nnonsense\ntank fire observer\nsecond fire rifles\n6\ncancel\n"
                       "tank fire rifles : 9\ntank fire rifles\n7\n6 6\nsix please\n6\n2\nquit\nend\n");
  EXPECT_EQ(ran.status, 0);
  for (const char* part :
       {"second fire rifles", "[stacks.individual]", "a d6 cannot show 7", "companion roll", "--resume"})
    EXPECT_THAT(ran.err, HasSubstr(part));
  EXPECT_TRUE(read_bytes(typed) == read_bytes(played(stack_scenario("tank fire rifles : 6 2"))));
}

TEST_F(AtPrompt, LeavingInMidRollKeepsAllBeforeItAndResumes) {
  EXPECT_EQ(type(stack_scenario("tank fire rifles : 1"), "second fire rifles\n6\n").status, 0);
  EXPECT_TRUE(read_bytes(typed) == read_bytes(played(stack_scenario("tank fire rifles : 1"))));
  EXPECT_EQ(run({"play", "--resume", typed, "--interactive", "-o", typed}, "second fire rifles\n6\n5\n").status, 0);
  EXPECT_TRUE(read_bytes(typed) ==
              read_bytes(played(stack_scenario("tank fire rifles : 1\nsecond fire rifles : 6 5"))));
}

TEST_F(AtPrompt, EnterLetsRollcallRoll) {
  type(stack_scenario(""), "tank fire rifles\n6\n\n");
  EXPECT_EQ(run({"verify", typed}).status, 0);
  EXPECT_THAT(run({"explain", typed, "observer"}).out,
              testing::AllOf(HasSubstr("(thrown at the table)"), HasSubstr("(seeded)")));
}

TEST_F(AtPrompt, WithoutAnOutputItWritesOverNothing) {
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(scratch.path());
  const std::string precious = scratch.write("table.replay", "precious");
  const Ran ran = on("play", stack_scenario(""), {"--interactive"}, "tank fire rifles : 1\n");
  std::filesystem::current_path(before);
  EXPECT_THAT(ran.err, HasSubstr("--resume table-2.replay"));
  EXPECT_EQ(read_bytes(precious), "precious");
  EXPECT_EQ(run({"verify", scratch.path("table-2.replay")}).status, 0);
}

TEST_F(AtPrompt, APersonMayReactToABotAndSeesOnlyTheirOwnSide) {
  const std::string scenario = R"(game = "fistful-of-tows"
turns = 1
start = "turn 1 red fire"
unit = [{ id = "ours", side = "blue", type = "infantry", at = [10, 15] }, { id = "theirs", side = "red", type = "infantry", at = [10, 10] },
        { id = "lurker", side = "red", type = "infantry", at = [60, 40], ambush = true }]
)";
  const Ran ran = type(scenario, "1\nmap\nhelp\nours fire lurkr\ntheirs fire ours\nours fire theirs\n6\n1\n",
                       {"--bot", "red=hold"});
  EXPECT_THAT(ran.err, HasSubstr("you may react"));
  EXPECT_THAT(ran.err, HasSubstr("is the bot's order"));
  EXPECT_THAT(ran.out + ran.err, Not(HasSubstr("lurker")));
  EXPECT_THAT(ran.out, HasSubstr("red has lost theirs"));
  EXPECT_EQ(run({"verify", typed}).status, 0);
  EXPECT_EQ(type(scenario, "", {"--bot", "hold"}).status, 2);
}

TEST_F(AtPrompt, UndoTakesBackOnlyWhatRolledNoDie) {
  const Ran ran = type(stack_scenario(""), "undo\ntank fire rifles : 1\nend\nundo\nundo\n");
  EXPECT_THAT(ran.err, HasSubstr("there is no order of yours to take back"));
  EXPECT_THAT(ran.err, HasSubstr("Taken back: end"));
  EXPECT_THAT(ran.err, HasSubstr("`tank fire rifles` cannot be taken back: a die has been rolled"));
  EXPECT_TRUE(read_bytes(typed) == read_bytes(played(stack_scenario("tank fire rifles : 1"))));
}

TEST_F(AtPrompt, OddsAreThoseOfTheOddsCommandAndPlayNothing) {
  const Ran ran = type(stack_scenario("", "seed = 3"), "odds tank fire rifles\nodds tank fire observer\nodds\n");
  const Node odds = parse_json(on("odds", stack_scenario("tank fire rifles"), {"--json"}).out);
  EXPECT_THAT(ran.err, HasSubstr(*at(odds, "units/observer/destroyed").get<std::string>()));
  EXPECT_THAT(ran.err, HasSubstr("[stacks.individual]"));
  EXPECT_THAT(ran.err, HasSubstr("`odds` takes one order"));
  EXPECT_TRUE(read_bytes(typed) == read_bytes(played(stack_scenario("", "seed = 3"))));
}

using Resuming = Table;

TEST_F(Resuming, TwoHalvesGiveTheBytesOfTheWhole) {
  const std::string whole = scratch.path("whole.replay");
  const std::string first = "tank fire rifles\n";
  const std::string second = "turn 2 blue plot\nguns chem 0505\nresolve\n";
  ASSERT_EQ(on("play", stack_scenario(first + second), {"--seed", "3", "--bot", "random", "-o", whole}).status, 0);
  played(stack_scenario(first, "seed = 3"));
  ASSERT_EQ(run({"play", "--resume", log, "--orders", scratch.write("rest.txt", second), "--bot", "random", "-o", log})
                .status,
            0);
  EXPECT_TRUE(read_bytes(log) == read_bytes(whole));
}

}  // namespace
}  // namespace rollcall
