#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/support.h"

namespace rollcall {
namespace {

using support::run;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Handout : public testing::Test {
 protected:
  std::string page_from(std::vector<std::string> words, std::string_view rules) {
    words.insert(words.end(), {scratch.write("club.toml", rules), "-o", scratch.path("page.html")});
    const support::Ran ran = run(words);
    EXPECT_LE(ran.status, 1) << ran.err;
    return support::read_bytes(scratch.path("page.html"));
  }

  support::Scratch scratch;
};

TEST_F(Handout, OfChangesHasEachReasonAndTheOdds) {
  const std::string page = page_from({"diff", "test-of-arms", "--against"}, R"(name = "<i>Club</i>"
why = "Games were too long."
[companion]
dies_on = 3
why = "Too <b>few</b> died."
)");
  EXPECT_THAT(page, AllOf(HasSubstr("Games were too long."), HasSubstr("Too &lt;b&gt;few&lt;/b&gt; died."),
                          Not(HasSubstr("<i>")), HasSubstr("<img")));
  EXPECT_THAT(page, AllOf(HasSubstr("before: 2"), HasSubstr("after: 3"), HasSubstr("(odds)")));
}

TEST_F(Handout, TakesAReasonForOneValueButNoneForASlip) {
  const std::string rules = scratch.write(
      "r.toml", "stacks = 'random'\nwhy.stacks = 'Quicker.'\n[fire.table]\nwhy = 'Bloodier.'\n2-1.4 = 'X'");
  const std::string written = run({"rules", "test-of-arms", "--rules", rules, "--toml"}).out;
  EXPECT_THAT(written, AllOf(HasSubstr(R"(why.stacks = "Quicker.")"), HasSubstr(R"(why."fire.table" = "Bloodier.")")));
  EXPECT_EQ(run({"rules", "test-of-arms", "--rules", scratch.write("again.toml", written), "--toml"}).out, written);
  EXPECT_THAT(run({"rules", "test-of-arms", "--rules", scratch.write("slip.toml", "why.stakcs = 'x'")}).err,
              HasSubstr(R"(did you mean "stacks")"));
}

TEST_F(Handout, ForPlayersHasThisRuleSetsSequenceTablesAndRules) {
  const std::string page = page_from({"rules", "test-of-arms", "--rules"}, R"(companion.dies_on = 3
fire.table.2-1.4 = "X"
turn.sequence = ["move", "plot", "drift", "artillery", "first-fire", "last-fire"]
)");
  EXPECT_THAT(page, AllOf(HasSubstr("1. move"), HasSubstr("'warning'>X<"), HasSubstr("thermal foot"),
                          Not(HasSubstr("map-wide</b>")), HasSubstr("1 to 3"), HasSubstr("stand-in"),
                          Not(HasSubstr("<script"))));
}

}  // namespace
}  // namespace rollcall
