// Limits that only a whole command meets. Those of a single file are tested with its reader.

#include "rollcall/core/limits.h"

#include <gmock/gmock.h>

#include <filesystem>

#include "engine/skirmish.h"
#include "support/support.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;

class Limits : public testing::Test {
 protected:
  static std::string refusal_of(const std::vector<std::string>& words) {
    const Ran ran = run(words);
    EXPECT_EQ(ran.status, 2);
    return ran.err;
  }
  static std::string ones(std::size_t count) {
    std::string text;
    while (count-- > 0) text += "1,";
    return text;
  }

  const Scratch scratch;
};

TEST_F(Limits, DiceInAFile) {
  const std::string dice = scratch.write("dice.txt", ones(limits::values_in_a_file + 1));
  EXPECT_THAT(refusal_of({"luck", "--dice", dice, "--sides", "6"}),
              HasSubstr("dice.txt:1: the file is over the limit of 250,000 dice"));
}

TEST_F(Limits, ValuesInAChainOfRules) {
  const std::string half = fmt::format("\nfiller = [{}]", ones(limits::values_in_a_chain / 2));
  scratch.write("base.toml", half);
  const std::string club = scratch.write("club.toml", "extends = 'base.toml'" + half);
  EXPECT_THAT(refusal_of({"rules", "volley", "--rules", club}),
              testing::ContainsRegex("base.toml: .* limit of 100,000 values"));
}

TEST_F(Limits, ANameInARuleSet) {
  const std::string path = fmt::format("stands.{}.rate=1", std::string(limits::name_bytes + 1, 'x'));
  EXPECT_THAT(refusal_of({"rules", "fistful-of-tows", "--set", path}), HasSubstr("over the limit of 200 bytes"));
}

TEST_F(Limits, ALogInAPage) {
  const std::string log = scratch.path("game.replay");
  run({"play", scratch.write("s.toml", skirmish("")), "--seed", "1", "-o", log});
  std::filesystem::resize_file(log, limits::log_in_a_page_bytes + 1);
  EXPECT_THAT(refusal_of({"report", log, "-o", scratch.path("page.html")}),
              HasSubstr("game.replay: is over the limit of 32 MiB"));
}

}  // namespace
}  // namespace rollcall
