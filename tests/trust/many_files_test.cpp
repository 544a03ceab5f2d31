#include <gmock/gmock.h>

#include "support/support.h"

namespace rollcall {
namespace {

using testing::HasSubstr;

void expect_the_same_for_any_jobs(std::vector<std::string> words, int status) {
  words.insert(words.end(), {"--jobs", "1"});
  const support::Ran alone = support::run(words);
  words.back() = "3";
  const support::Ran together = support::run(words);
  EXPECT_EQ(alone.status, status);
  EXPECT_EQ(together.status, status);
  EXPECT_EQ(together.out, alone.out);
  EXPECT_EQ(together.err, alone.err);
  EXPECT_THAT(alone.err, HasSubstr("missing"));
}

TEST(ManyFiles, VerifyReportsInOrderWithAnyNumberOfJobs) {
  expect_the_same_for_any_jobs(
      {"verify", support::source_path("replays/air-strike.replay"), "missing.replay",
       support::source_path("replays/bradley-example.replay"), support::source_path("replays/README.md")},
      2);
}

TEST(ManyFiles, TestReportsInOrderWithAnyNumberOfJobs) {
  expect_the_same_for_any_jobs({"test", support::source_path("lua/cases"), "missing.toml"}, 2);
}

}  // namespace
}  // namespace rollcall
