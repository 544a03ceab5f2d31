#include "asking.h"

namespace rollcall::app_tests {
namespace {

using testing::ElementsAre;

constexpr std::string_view duel = R"(game = "test-of-arms"
turns = 2
unit = [
  { id = "tank", side = "blue", kind = "afv", at = "0202", attack = 6, range = 2, defence = 8, move = 1 },
  { id = "rifles", side = "red", kind = "troop", at = "0204", defence = 3 },
  { id = "far", side = "red", kind = "troop", at = "0606", defence = 3 },
]
battery = [{ id = "guns", side = "blue", type = "field" }]
map = { columns = 6, rows = 6 }
)";

TEST(Choices, LightOnlyWhatIsInRangeWithItsOdds) {
  const Node choices = Dispute(std::string(duel)).choices(R"("actors": ["tank"])");
  EXPECT_THAT(texts_at(choices, "options", "order"), ElementsAre("tank fire rifles"));
  EXPECT_EQ(text_at(choices, "moments/" + text_at(choices, "moment")), "turn 1 blue first-fire");
  // 6 against 3 is 2-1, where a 5 or a 6 kills.
  EXPECT_EQ(text_at(choices, "options/0/loss"), "33.3%");
}

TEST(Choices, LightTheSixHexesRoundAUnitThatMovesOne) {
  const Node choices = Dispute(std::string(duel)).choices(R"("actors": ["tank"], "verb": "move")");
  EXPECT_THAT(texts_at(choices, "options", "at"),
              testing::UnorderedElementsAre("0201", "0203", "0102", "0103", "0302", "0303"));
}

TEST(Choices, AreAllLegalToTheJudge) {
  for (const char* file : {"replays/night-attack.toml", "replays/toy-ridge.toml"}) {
    const Dispute start(source_text(file));
    int given = 0;
    const std::vector<std::string> units = texts_at(start.shown(), "board/game/units", "name");
    for (const std::string& unit : std::span(units).first(4)) {
      const Node choices = start.choices(fmt::format(R"("actors": ["{}"])", unit));
      if (list_at(choices, "options").empty()) continue;
      const Node* order = list_at(choices, "options").back().find("order");
      if (order == nullptr) continue;
      const Node heading = at(choices, "moments/" + text_at(choices, "moment"));
      const Node after =
          Dispute(start).edit_with(Node::Table{{"do", "addLines"}, {"lines", Node::List{heading, *order}}});
      EXPECT_EQ(list_at(after, "lines").back().find("fault"), nullptr) << to_json(at(after, "lines"));
      ++given;
    }
    EXPECT_GT(given, 0) << file;
  }
}

TEST(WrittenLines, TakeWhatIsIllegalAndSayWhichDieIsMissing) {
  Dispute dispute{std::string(duel)};
  const Node after =
      dispute.edit(R"("do": "addLines", "lines": ["turn 1 blue first-fire", "tank fire far", "tank fire rifles"])");
  EXPECT_THAT(text_at(after, "lines/1/fault/reason"), HasSubstr("range"));
  EXPECT_EQ(text_at(after, "lines/2/missing/sides"), "6");
  EXPECT_EQ(at(dispute.edit(R"("do": "setFaces", "line": 2, "faces": "4")"), "lines/2").find("missing"), nullptr);
}

TEST(WrittenLines, HaveAnImpossibleFaceAtTheirLineOfTheFile) {
  const Dispute dispute(std::string(duel) + "orders = \"\"\"\nturn 1 blue first-fire\ntank fire rifles : 9\n\"\"\"\n");
  EXPECT_THAT(dispute.problem_with("dispute", R"("scenario": "s.toml")"), testing::StartsWith("s.toml:12: "));
}

/// A game `g.replay`, played a step at a time from one seat.
class SavedGame : public Asker {
 public:
  SavedGame(std::string_view scenario, std::string seat) : seat_(std::move(seat)) {
    put("s.toml", scenario);
    put_content("g.replay", at(ask("begin", R"("scenario": "s.toml", "seed": "918273")"), "log"));
  }

  Node step(std::string_view line = "", std::string_view faces = "") {
    Node reply = ask("step", fmt::format(R"("log": "g.replay", "line": "{}", "faces": "{}", {})", line, faces, seat_));
    put_content("g.replay", at(reply, "log"));
    return reply;
  }

 private:
  std::string seat_;
};

TEST(SavedGames, WaitForAThrownFaceAndThenCannotBeUndone) {
  SavedGame game(duel, R"("side": "blue", "bot": "hold", "thrown": true)");
  EXPECT_TRUE(at(game.step("end"), "whyNoUndo").is_null());
  const Node waiting = game.step("tank fire rifles");
  EXPECT_EQ(text_at(waiting, "wanted/line"), "tank fire rifles");
  EXPECT_EQ(text_at(waiting, "wanted/missing"), "1");
  const Node fired = game.step("tank fire rifles", "6");
  EXPECT_EQ(fired.find("wanted"), nullptr);
  EXPECT_THAT(text_at(fired, "whyNoUndo"), HasSubstr("die"));
}

TEST(SavedGames, RefuseAnIllegalOrderWithItsRule) {
  SavedGame game(duel, R"("side": "blue")");
  game.step("end");
  EXPECT_THAT(game.problem_with("step", R"("log": "g.replay", "side": "blue", "line": "tank fire far")"),
              HasSubstr("[fire.range]"));
  EXPECT_THAT(game.problem_with("stepChoices", R"("log": "g.replay", "side": "blue", "actors": ["rifles"])"),
              HasSubstr("not yours"));
}

TEST(SavedGames, ShowNothingOfAUnitInAmbush) {
  constexpr std::string_view ambush = R"(game = "fistful-of-tows"
    unit = [{ id = "scout", side = "blue", type = "light-tank", at = [4, 4] },
            { id = "lurker", side = "red", type = "heavy-tank", at = [30, 30], ambush = true }])";
  const auto shown_to = [&](const char* seat) {
    Node reply = SavedGame(ambush, seat).step();
    reply.erase("log");
    return to_json(reply);
  };
  EXPECT_THAT(shown_to(R"("side": "blue")"), AllOf(HasSubstr("scout"), Not(HasSubstr("lurker"))));
  EXPECT_THAT(shown_to(R"("side": "red")"), HasSubstr("lurker"));
}

TEST(SavedGames, AreVerifiedForOneSideWithoutTheOthersOrdersOrTheSeed) {
  SavedGame game(duel, R"("side": "blue", "thrown": false)");
  game.put_content("earlier.replay", at(game.step(), "log"));
  for (const char* line : {"guns smoke 0606", "end", "tank fire rifles"}) game.step(line);
  const auto verdict = [&](bool keeps_secrets) {
    return to_json(game.ask(
        "verify", fmt::format(R"("log": "g.replay", "earlier": "earlier.replay", "keepsSecrets": {})", keeps_secrets)));
  };
  EXPECT_THAT(verdict(false), AllOf(HasSubstr("guns smoke 0606"), HasSubstr("918273")));
  EXPECT_THAT(verdict(true), AllOf(HasSubstr("unchanged"), Not(HasSubstr("0606")), Not(HasSubstr("918273"))));
}

}  // namespace
}  // namespace rollcall::app_tests
