#include "asking.h"

namespace rollcall::app_tests {
namespace {

std::string what_is(const std::string& name, std::string_view bytes) {
  Asker asker;
  asker.put(name, bytes);
  return text_at(asker.ask_with("identify", Node::Table{{"file", name}}), "is");
}

TEST(OpenedFiles, AreKnownByWhatTheyHold) {
  EXPECT_EQ(what_is("renamed.txt", source_text("replays/bradley-example.replay")), "log");
  EXPECT_EQ(what_is("saved.toml.txt", source_text("replays/observer-dispute.toml")), "scenario");
  EXPECT_EQ(what_is("a.toml", source_text("lua/house-rules/leader-directs.toml")), "rules");
  EXPECT_EQ(what_is("a.lua", source_text("lua/games/muskets.lua")), "game");
  EXPECT_EQ(what_is("a.lua", source_text("docs/examples/dig-in.lua")), "script");
  EXPECT_EQ(what_is("a.txt", "6 5 1 2"), "dice");
  EXPECT_EQ(what_is("chat.txt", "*** 1d6 = 4 *** <Red>\n*** 1d6 = 2 *** <Blue>\n"), "dice");
}

TEST(OpenedFiles, AreFoundWhateverFolderNamesThem) {
  Dispute dispute("game = \"test-of-arms\"\nrules = \"../club/ours.toml\"\n");
  EXPECT_THAT(dispute.problem_with("dispute", R"("scenario": "s.toml")"), HasSubstr("needs the file ours.toml"));
  dispute.put("Ours.TOML", "name = \"Club rules\"\n[companion]\ndies_on = 5\n");
  EXPECT_THAT(text_at(dispute.shown(), "rules"), HasSubstr("Club rules"));
}

TEST(OpenedFiles, HaveTheirErrorsAtTheirLines) {
  EXPECT_THAT(Dispute("game = \"test-of-arms\"\n\nturns = 'many'\n").problem_with("dispute", R"("scenario": "s.toml")"),
              testing::StartsWith("s.toml:3: "));
}

TEST(HouseRules, AreEditedWithTheirComments) {
  Asker asker;
  asker.put("r.toml", "# Agreed in May.\nname = \"Ours\"\n");
  const Node rules = asker.ask("rules", R"("game": "test-of-arms", "rules": "r.toml",
                                           "edits": [{"do": "set", "path": ["companion", "dies_on"], "value": 1}])");
  EXPECT_THAT(text_at(rules, "text"), AllOf(testing::StartsWith("# Agreed in May.\n"), HasSubstr("dies_on = 1")));
  EXPECT_THAT(texts_at(rules, "changes", "path"), testing::ElementsAre("companion.dies_on"));
}

TEST(HouseRules, ThatTheAppStartsWithLoadInEachGame) {
  for (const char* game : {"test-of-arms", "fistful-of-tows"}) {
    Asker asker;
    asker.put("r.toml", "script = \"ours.lua\"\n");
    asker.put("ours.lua", source_text("lib/rollcall/app/house-rule.lua"));
    EXPECT_EQ(list_at(asker.ask_with("rules", Node::Table{{"game", game}, {"rules", "r.toml"}}), "changes").size(), 1U);
  }
}

TEST(Requests, ThatAreMalformedAreAnsweredAsAFaultOfOurs) {
  EXPECT_THAT(text_at(Asker().try_to_ask("dance", ""), "bug"), HasSubstr("dance"));
  EXPECT_THAT(text_at(Asker().try_to_ask("judge", R"("scenario": 7)"), "bug"), HasSubstr("scenario"));
}

}  // namespace
}  // namespace rollcall::app_tests
