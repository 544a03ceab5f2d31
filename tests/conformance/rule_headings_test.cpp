// A player checks a rule's code against the sentence above it, so that sentence must be the catalogue's.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_sentence.h"
#include "support/support.h"

namespace rollcall {
namespace {

using namespace support;

using SentencesById = std::map<std::string, std::vector<std::string>>;

/// A heading is `// Rule ID: SENTENCE`, and goes on for as long as the lines of that comment do.
void add_headings(std::string_view source, SentencesById& headings) {
  constexpr std::string_view comment = "// ";
  constexpr std::string_view heading = "// Rule ";
  std::string* sentence = nullptr;
  for (std::string_view line : split(source, '\n')) {
    line = trim(line);
    if (const std::size_t colon = line.find(": "); line.starts_with(heading) && colon != std::string_view::npos) {
      const std::string id(line.substr(heading.size(), colon - heading.size()));
      sentence = &headings[id].emplace_back(line.substr(colon + 2));
    } else if (sentence != nullptr && line.starts_with(comment)) {
      sentence->append(" ").append(line.substr(comment.size()));
    } else {
      sentence = nullptr;
    }
  }
}

SentencesById headings_of(const std::string& game) {
  std::string folder = "lib/rollcall/games/" + game;
  std::ranges::replace(folder, '-', '_');
  SentencesById headings;
  for (const std::string_view extension : {".h", ".cpp"}) {
    for (const std::string& file : source_files(folder, extension))
      add_headings(read_bytes(source_path(file)), headings);
  }
  return headings;
}

class RuleHeadings : public testing::TestWithParam<std::string> {};

TEST_P(RuleHeadings, EachRuleHasOneWithItsSentence) {
  SentencesById headings = headings_of(GetParam());
  for (const Rule& rule : game_named(games(), GetParam()).book().catalogue) {
    const std::string id(rule.id);
    EXPECT_THAT(headings[id], testing::ElementsAre(general_sentence(rule))) << id;
    headings.erase(id);
  }
  EXPECT_THAT(headings, testing::IsEmpty()) << "these are not in the catalogue";
}

INSTANTIATE_TEST_SUITE_P(BuiltInGames, RuleHeadings, testing::Values("test-of-arms", "fistful-of-tows"),
                         [](const auto& game) { return test_name(game.param); });

}  // namespace
}  // namespace rollcall
