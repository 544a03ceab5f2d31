#include <gmock/gmock.h>

#include <array>

#include "rollcall/core/text.h"
#include "view/report.h"

namespace rollcall {
namespace {

using support::run;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ReportOfAClubGame : public Report {
 protected:
  /// Blue's turn, and then red's with these orders.
  std::string answered_with(std::string_view orders) {
    const std::string theirs = scratch.path("theirs.replay");
    const support::Ran ran =
        run({"play", "--resume", ours, "--orders", scratch.write("red.txt", orders), "-o", theirs});
    EXPECT_EQ(ran.status, 0) << ran.err;
    return theirs;
  }

  const std::string club = source("tests/faults/trust/club.toml");
  const std::string ours = play(club, {});
};

TEST_F(ReportOfAClubGame, HasNoWarningIfItIsHonest) {
  const std::string honest = page({answered_with("t62 fire tank")});
  EXPECT_THAT(badge(honest), HasSubstr("✓ Verified"));
  EXPECT_THAT(top(honest), Not(HasSubstr("caution")));
}

TEST_F(ReportOfAClubGame, CountsItsCautionsAndLeadsWithThem) {
  for (const auto& [orders, count, kind] :
       std::vector<std::array<std::string, 3>>{{"umpire set tank destroyed", "1 caution", "[vouched]"},
                                               {"t62 fire tank : 6", "1 caution", "[thrown]"},
                                               {"t62 fire tank odds 5-1 : 6", "2 cautions", "[vouched]"},
                                               {"seed 2\nt62 fire tank", "1 caution", "[seed-changed]"}}) {
    const std::string theirs = answered_with(orders);
    const std::string whole = page({theirs});
    EXPECT_THAT(badge(whole), AllOf(HasSubstr(count), Not(HasSubstr("Verified")))) << orders;
    EXPECT_THAT(top(whole), HasSubstr(kind)) << orders;
    EXPECT_THAT(top(page({ours, theirs})), HasSubstr("theirs.replay: " + count)) << orders;
    const std::string for_blue = page({theirs, "--side", "blue"});
    EXPECT_THAT(badge(for_blue), HasSubstr(count)) << orders;
    EXPECT_THAT(top(for_blue), HasSubstr(kind)) << orders;
  }
}

TEST_F(ReportOfAClubGame, TellsASideOfANewSeedButNotWhichItIs) {
  EXPECT_EQ(page({answered_with("seed 918273645\nt62 fire tank"), "--side", "blue"}).find("918273645"),
            std::string::npos);
}

TEST_F(ReportOfAClubGame, IsHeadedWithAnyChangeToItsRules) {
  constexpr std::string_view heading = "revised rules (changed: stacks = random)";
  const std::string log = play(club, {"--set", "stacks=random"});
  const std::string scenario = scratch.write("club.toml", club);
  EXPECT_THAT(between(page({log}), "<header", "</header>"), HasSubstr(heading));
  for (const support::Ran& ran :
       {run({"replay", log}), run({"state", log}), run({"state", log, "--svg"}), run({"explain", log, "rifles"}),
        run({"play", scenario, "--set", "stacks=random"}), run({"odds", scenario, "--set", "stacks=random"})}) {
    EXPECT_THAT(ran.out, HasSubstr(heading));
  }
  EXPECT_THAT(run({"rules", "test-of-arms", "--set", "stacks=random"}).out, HasSubstr("revised (changed: stacks"));
  EXPECT_THAT(run({"diff", log, "--against", "original"}).out, HasSubstr("revised (changed) → original"));
  EXPECT_THAT(run({"replay", ours}).out, HasSubstr("Test of Arms, revised rules\n"));
}

TEST_F(Report, ForASideHasNoCautionAboutAHiddenUnit) {
  std::string armoured = ambush("lurker", "50, 44");
  armoured.insert(armoured.find("ambush = true"), "penetration = 9, ");
  const std::string log = play(armoured);
  EXPECT_THAT(badge(page({log, "--side", "red"})), HasSubstr("1 caution"));
  EXPECT_TRUE(page({log, "--side", "blue"}) == page({play(ambush("skulker", "30, 46")), "--side", "blue"}));
}

TEST_F(Report, NamesAnInvariantThatWasAskedForAndTheCommandThatAgrees) {
  const std::string log = scratch.write("sniped.replay", source("replays/findings/stacked-individual.replay"));
  ASSERT_EQ(run({"verify", log}).status, 0);
  const support::Ran ran = run({"report", log, "--invariant", "individual-hit", "-o", scratch.path("page.html")});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("it breaks the invariant individual-hit"));
  const std::string command = between(ran.err, "`rollcall ", "`");
  const std::vector<std::string_view> words = split_words(command);
  EXPECT_EQ(run({words.begin(), words.end()}).status, 1) << command;

  EXPECT_THAT(top(support::read_bytes(scratch.path("page.html"))),
              AllOf(HasSubstr("it breaks the invariant individual-hit"),
                    HasSubstr("rollcall verify sniped.replay --invariant individual-hit")));
  EXPECT_THAT(top(page({log, "--invariant", "individual-hit", "--side", "red"}, 1)),
              HasSubstr("rollcall verify LOG --invariant individual-hit"));
}

}  // namespace
}  // namespace rollcall
