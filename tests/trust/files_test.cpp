// No command costs the user a game or a file.

#include <gmock/gmock.h>

#include <filesystem>
#include <functional>
#include <sstream>
#include <string>
#include <utility>

#include "rollcall/cli/run.h"
#include "rollcall/core/output_file.h"
#include "trust/faults.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;

/// A player who types a line only after something else has happened.
class SlowTypist final : public std::streambuf {
 public:
  SlowTypist(std::function<void()> meanwhile, std::string line)
      : meanwhile_(std::move(meanwhile)), line_(std::move(line)) {}

 private:
  int_type underflow() override {
    if (!meanwhile_) return traits_type::eof();
    std::exchange(meanwhile_, nullptr)();
    setg(line_.data(), line_.data(), line_.data() + line_.size());
    return traits_type::to_int_type(line_.front());
  }

  std::function<void()> meanwhile_;
  std::string line_;
};

class UsersFiles : public Faults {
 protected:
  const std::string scenario = input("trust/club.toml");
  const std::string game = played({scenario});
};

TEST_F(UsersFiles, AMoveMadeWhileThePromptIsOpenIsKeptAndSoIsThePrompts) {
  const std::string orders = scratch.write("orders.txt", "t62 fire tank");
  const std::string expected_there = read_bytes(played({"--resume", game, "--orders", orders}));
  const std::string expected_beside =
      read_bytes(played({"--resume", game, "--orders", scratch.write("end.txt", "end")}));
  SlowTypist typist([&] { EXPECT_EQ(run({"play", "--resume", game, "--orders", orders, "-o", game}).status, 0); },
                    "end\n");
  std::istream in(&typist);
  std::ostringstream said;
  EXPECT_EQ(cli::run(games(), std::vector<std::string>{"play", "--resume", game, "-i", "-o", game}, {in, said, said}),
            0);
  EXPECT_TRUE(read_bytes(game) == expected_there);
  EXPECT_TRUE(read_bytes(scratch.path("game1-2.replay")) == expected_beside);
  EXPECT_THAT(said.str(), HasSubstr("game1-2.replay"));
}

TEST_F(UsersFiles, OfTwoWritersThatBeganTogetherTheLaterGoesBeside) {
  Destination first(game);
  Destination second(game);
  for (Destination* destination : {&first, &second, &first, &second}) {
    OutputFile file(destination->path);
    file.write(destination == &first ? "first" : "second");
    file.commit(*destination);
  }
  EXPECT_EQ(read_bytes(game), "first");
  EXPECT_EQ(second.path, scratch.path("game1-2.replay"));
  EXPECT_EQ(read_bytes(second.path), "second");
}

TEST_F(UsersFiles, AnOutputNeedsAName) {
  for (const char* name : {"", " ", "-", "--json", "-q", "--seed=1"}) {
    for (const Ran& ran : {run({"play", scenario, "-o", name}), run({"export", game, "-o", name}),
                           run({"report", game, "-o", name}), run({"judge", scenario, "--output", name})}) {
      EXPECT_EQ(ran.status, 2) << name;
      EXPECT_EQ(ran.out, "") << name;
    }
    EXPECT_FALSE(std::filesystem::exists(name)) << name;
  }
}

TEST_F(UsersFiles, OnlyALogReplacesALogAndNoLogReplacesAScenario) {
  const std::string other = played({scenario, "--seed", "1"});
  const std::string text = scratch.write("mine.toml", "game = 'test-of-arms'");
  const std::string before = read_bytes(other);
  for (const Ran& ran : {run({"export", game, "-o", other}), run({"report", game, "-o", other}),
                         run({"state", game, "--svg", "-o", other}), run({"play", scenario, "-o", text}),
                         run({"report", game, "-o", text})}) {
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("would be lost"));
  }
  EXPECT_TRUE(read_bytes(other) == before);
  EXPECT_EQ(read_bytes(text), "game = 'test-of-arms'");
  EXPECT_EQ(run({"export", game, "-o", text}).status, 0);
  EXPECT_EQ(run({"play", scenario, "-o", other}).status, 0);
}

TEST_F(UsersFiles, AReaderThatHasHadEnoughIsNoError) {
  std::stringstream err;
  std::ostream closed(nullptr);
  const std::vector<std::string> words{"rules", "test-of-arms"};
  EXPECT_EQ(cli::run(games(), words, {err, closed, err, false, false, [] { return true; }}), 141);
  EXPECT_EQ(err.str(), "");
}

TEST_F(UsersFiles, ALogWithNoSeedIsExportedAndPlayedToTheSameBytes) {
  for (const char* orders : {"end", "end\nseed 3\nend"}) {
    const std::string source = scratch.write("s.toml", fmt::format("game = 'test-of-arms'\norders = '''{}'''", orders));
    const std::string log = scratch.path("judged.replay");
    ASSERT_EQ(run({"judge", source, "-o", log}).status, 0);
    const std::string again = played({scratch.write("exported.toml", run({"export", log}).out)});
    EXPECT_TRUE(read_bytes(again) == read_bytes(log)) << orders;
  }
}

}  // namespace
}  // namespace rollcall
