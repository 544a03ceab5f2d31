// What the source tree stores: cases, logs, and inputs that the fuzzers found worth keeping.

#include <gmock/gmock.h>

#include "rollcall/log/fold.h"
#include "support/support.h"
#include "targets.h"

namespace rollcall {
namespace {

using namespace support;

class Case : public testing::TestWithParam<std::string> {};
class StoredLog : public testing::TestWithParam<std::string> {};
class Corpus : public testing::TestWithParam<std::size_t> {};

TEST_P(Case, Holds) {
  const Ran ran = run({"test", source_path("tests/cases") / GetParam()});
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
}
INSTANTIATE_TEST_SUITE_P(Cases, Case, testing::Values("test-of-arms", "fistful-of-tows"),
                         [](const auto& folder) { return test_name(folder.param); });

TEST_P(StoredLog, Verifies) {
  const Ran ran = run({"verify", source_path(GetParam())});
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
}
INSTANTIATE_TEST_SUITE_P(Replays, StoredLog, testing::ValuesIn(source_files("replays", ".replay")),
                         [](const auto& file) { return test_name(file.param); });

// These files never change, so that every later version is known to read what this one wrote.
TEST(Frozen, LogsAreReadWholeAndTold) {
  const std::vector<std::string> files = source_files("tests/frozen", ".replay");
  ASSERT_GE(files.size(), 2U);
  for (const std::string& file : files) {
    const Log log = read_log(source_path(file));
    EXPECT_TRUE(is_over(final_position(log))) << file;
    EXPECT_EQ(run({"replay", source_path(file)}).status, 0) << file;
    const Node verified = parse_json(run({"verify", source_path(file), "--json"}).out);
    EXPECT_TRUE(at(verified, "ok") == Node(true) || verified.find("other_revision") != nullptr) << file;
  }
}

TEST(Frozen, ScenariosAndRuleSetsStillPlay) {
  for (const char* name : {"test-of-arms", "fistful-of-tows"}) {
    const Ran ran =
        run({"play", source_path(fmt::format("tests/frozen/{}.toml", name)), "--rules",
             source_path(fmt::format("tests/frozen/{}-rules.toml", name)), "--seed", "1", "--bot", "random"});
    EXPECT_EQ(ran.status, 0) << ran.err;
  }
}

TEST_P(Corpus, FindsNoFault) {
  const fuzz::Target& target = fuzz::targets.at(GetParam());
  const std::vector<std::string> files = source_files(fmt::format("fuzz/corpus/{}", target.name), "");
  ASSERT_FALSE(files.empty());
  for (const std::string& file : files) EXPECT_NO_THROW(target.run(read_bytes(source_path(file)))) << file;
}
INSTANTIATE_TEST_SUITE_P(Fuzz, Corpus, testing::Range(std::size_t{0}, fuzz::targets.size()),
                         [](const auto& number) { return std::string(fuzz::targets.at(number.param).name); });

}  // namespace
}  // namespace rollcall
