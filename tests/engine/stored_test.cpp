// What the source tree stores: cases, logs, and inputs that the fuzzers found worth keeping.

#include <gmock/gmock.h>

#include "support/support.h"
#include "targets.h"

namespace rollcall {
namespace {

using namespace support;

class Case : public testing::TestWithParam<std::string> {};
class StoredLog : public testing::TestWithParam<std::string> {};
class FrozenLog : public testing::TestWithParam<std::string> {};
class Corpus : public testing::TestWithParam<std::size_t> {};

TEST_P(Case, Holds) {
  const Ran ran = run({"test", source_path("tests/cases") / GetParam()});
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
}
INSTANTIATE_TEST_SUITE_P(Cases, Case, testing::Values("test-of-arms", "fistful-of-tows", "modifiers"),
                         [](const auto& folder) { return test_name(folder.param); });

TEST_P(StoredLog, Verifies) {
  const Ran ran = run({"verify", source_path(GetParam())});
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
}
INSTANTIATE_TEST_SUITE_P(Replays, StoredLog, testing::ValuesIn(source_files("replays", ".replay")),
                         [](const auto& file) { return test_name(file.param); });

// These files never change, so that every later version is known to read and re-run what each release wrote.
TEST_P(FrozenLog, IsToldAndVerifiesWithAFullRerun) {
  EXPECT_EQ(run({"replay", source_path(GetParam())}).status, 0);
  const Ran ran = run({"verify", source_path(GetParam()), "--json"});
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
  for (const char* finding : {"ok", "whole", "rerun"})
    EXPECT_EQ(at(parse_json(ran.out), finding), Node(true)) << finding;
}
INSTANTIATE_TEST_SUITE_P(Frozen, FrozenLog, testing::ValuesIn(source_files("tests/frozen", ".replay")),
                         [](const auto& file) { return test_name(file.param); });

TEST(FrozenInputs, ScenariosAndRuleSetsStillPlay) {
  for (const char* name : {"test-of-arms", "fistful-of-tows"}) {
    const Ran ran =
        run({"play", source_path(fmt::format("tests/frozen/{}.toml", name)), "--rules",
             source_path(fmt::format("tests/frozen/{}-rules.toml", name)), "--seed", "1", "--bot", "random"});
    EXPECT_EQ(ran.status, 0) << ran.err;
  }
}

TEST(FrozenInputs, AnOwnersFilesStillPlay) {
  for (const char* name : {"two-bridges", "toy-ridge", "box-shot"}) {
    const std::string scenario = source_path(fmt::format("tests/frozen/owners/{}.toml", name));
    const Ran ran = run({"play", scenario, "--seed", "1", "--bot", "random"});
    EXPECT_EQ(ran.status, 0) << ran.err;
  }
}

TEST(FrozenInputs, GamesAndScriptsInLuaStillPlay) {
  for (const std::string& file : source_files("tests/frozen/lua", ".toml")) {
    if (file.ends_with("-club.toml")) continue;
    const Ran ran = run({"play", source_path(file), "--seed", "1", "--bot", "random"});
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
