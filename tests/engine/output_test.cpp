// What is written must appear whole or not at all, and must never cost the user a file.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <sstream>

#include "engine/skirmish.h"
#include "rollcall/cli/run.h"
#include "rollcall/core/output_file.h"
#include "support/support.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;

class Output : public testing::Test {
 protected:
  auto files() const { return std::distance(std::filesystem::directory_iterator(scratch.path()), {}); }

  const Scratch scratch;
  const std::string log = scratch.path("game.replay");
};

TEST_F(Output, LeavesTheOldFileUntilItIsCommitted) {
  scratch.write("game.replay", "old");
  {
    OutputFile abandoned(log);
    abandoned.write("half");
    EXPECT_EQ(read_bytes(log), "old");
  }
  EXPECT_EQ(read_bytes(log), "old");
  EXPECT_EQ(files(), 1);
  write_file(log, "new");
  EXPECT_EQ(read_bytes(log), "new");
  EXPECT_EQ(files(), 1);
}

TEST_F(Output, AKillWhileWritingLeavesTheOldFile) {
  scratch.write("game.replay", "old");
  const pid_t writer = ::fork();
  ASSERT_GE(writer, 0);
  if (writer == 0) {
    OutputFile file(log);
    file.write("half");
    std::raise(SIGKILL);
  }
  int status = 0;
  ::waitpid(writer, &status, 0);
  EXPECT_TRUE(WIFSIGNALED(status));
  EXPECT_EQ(read_bytes(log), "old");
}

TEST_F(Output, ReportsAFullDisk) {
  const Ran ran = run({"play", scratch.write("s.toml", skirmish("")), "--seed", "1", "-o", "/dev/full"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("/dev/full: cannot be written"));
}

TEST_F(Output, FollowsALinkToNothingAndRefusesOneToItself) {
  std::filesystem::create_symlink("game.replay", scratch.path("link"));
  write_file(scratch.path("link"), "new");
  EXPECT_EQ(read_bytes(log), "new");
  std::filesystem::create_symlink("loop", scratch.path("loop"));
  EXPECT_THROW(write_file(scratch.path("loop"), "new"), InputError);
}

TEST_F(Output, AddsToAFileThatTheShellHasOpened) {
  scratch.write("game.replay", "old");
  const int opened = ::open(log.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  write_file(fmt::format("/dev/fd/{}", opened), " new");
  ::close(opened);
  EXPECT_EQ(read_bytes(log), "old new");
}

TEST_F(Output, SparesEveryFileThatTheRulesCameFrom) {
  scratch.write("table.csv", "die,1-1\n1,-\n2,X\n");
  scratch.write("base.toml", "fire.table = 'table.csv'");
  scratch.write("club.toml", "extends = 'base.toml'");
  const std::string scenario = scratch.write("s.toml", "game = 'test-of-arms'\nrules = 'club.toml'");
  for (const char* name : {"table.csv", "base.toml", "club.toml"}) {
    const std::string file = scratch.path(name);
    const std::string before = read_bytes(file);
    EXPECT_THAT(run({"play", scenario, "--set", "stacks=random", "-o", file}).err, HasSubstr("would be lost")) << name;
    EXPECT_THAT(run({"check", "test-of-arms", "--rules", scratch.path("club.toml"), "--games", "1", "-o", file}).err,
                HasSubstr("would be lost"));
    EXPECT_EQ(read_bytes(file), before);
  }
}

TEST_F(Output, AClosedPipeCostsNeitherALogNorAFinding) {
  const std::vector<std::vector<std::string>> commands{
      {"play", scratch.write("s.toml", skirmish("")), "--seed", "1", "--bot", "random", "-o", log},
      {"check", "fistful-of-tows", "--games", "4", "--never", "stand destroyed", "-o", log}};
  for (const std::vector<std::string>& words : commands) {
    std::filesystem::remove(log);
    std::stringstream unheard;
    std::ostream closed(nullptr);
    EXPECT_EQ(cli::run(games(), words, {unheard, closed, unheard}), 2) << words.front();
    EXPECT_EQ(run({"verify", log}).status, 0) << words.front();
  }
}

}  // namespace
}  // namespace rollcall
