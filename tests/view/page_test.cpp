#include <gmock/gmock.h>

#include <filesystem>

#include "rollcall/log/writer.h"
#include "rollcall/view/svg/counter_placement.h"
#include "view/report.h"

namespace rollcall {
namespace {

using support::run;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view hostile = "</script><img src=x onerror=alert(1)>";

TEST_F(Report, OfTenTurnsIsUnderAMegabyte) {
  for (const std::string_view scenario : {"replays/river-crossing.toml", "replays/bradley-advance.toml"}) {
    const std::string log =
        play(support::read_bytes(support::source_path(scenario)), {"--seed", "7", "--bot", "tactical"});
    EXPECT_LT(page({log}).size(), 1'000'000) << scenario;
  }
}

TEST_F(Report, ForASideIsTheSameWhateverIsHiddenFromIt) {
  const std::string first = play(ambush("lurker", "50, 44"), {"--seed", "918273645"});
  const std::string second = play(ambush("skulker", "30, 46"), {"--seed", "5"});
  const std::string for_blue = page({first, "--side", "blue"});
  EXPECT_TRUE(for_blue == page({second, "--side", "blue"}));
  EXPECT_THAT(for_blue, HasSubstr("decoy"));
  for (const std::string_view secret : {"lurker", "918273645", "base64", "digest"}) {
    EXPECT_EQ(for_blue.find(secret), std::string::npos) << secret;
  }
  EXPECT_THAT(page({first, "--side", "red"}), HasSubstr("lurker"));
  EXPECT_THAT(run({"state", first, "--svg", "--side", "blue"}).out, Not(HasSubstr("lurker")));
}

TEST_F(Report, KeepsNamesAsText) {
  const std::string log = play(fmt::format("title = '{} {{{{script}}}}'\n{}", hostile, ambush(hostile, "50, 44")));
  for (const std::string& written : {page({log}), run({"state", log, "--svg"}).out}) {
    EXPECT_EQ(written.find("<img"), std::string::npos);
    EXPECT_THAT(written, HasSubstr("&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt; {{script}}"));
  }
}

TEST_F(Report, OfAnUntitledGameIsHeadedOnceWithItsRules) {
  const std::string log = play(ambush("lurker", "50, 44"));
  EXPECT_THAT(top(page({log})), HasSubstr("<h1>A Fistful of TOWs, d10 rules</h1><p></p>"));
  EXPECT_THAT(top(page({log, log})), HasSubstr("<h1>Two games</h1>"));
}

TEST_F(Report, ShowsAGameWithNoBoard) { EXPECT_THAT(page({play(volley)}), HasSubstr("data-unit='guards'")); }

TEST_F(Report, ShowsALogWhoseGameIsUnknown) {
  Log log = support::log_of(volley);
  log.header.game = "lost-game";
  const std::string written = page({scratch.write("lost.replay", to_bytes(log))}, 1);
  EXPECT_THAT(written, HasSubstr("data-unit='rebels'"));
  EXPECT_THAT(written, HasSubstr("NOT re-run"));
}

TEST_F(Report, SaysThatADoctoredLogFails) {
  Log log = support::log_of(volley);
  Face& face = std::get<Roll>(support::first_event<Roll>(log).what).faces.front();
  face.value = static_cast<std::uint16_t>(7 - face.value);
  const std::string file = scratch.write("doctored.replay", to_bytes(log));
  EXPECT_THAT(page({file}, 1), HasSubstr("The re-run differs from the log here"));
  EXPECT_THAT(page({file, "--side", "red"}, 1), HasSubstr("FAILED verification"));
}

TEST_F(Report, ShowsTheSoundPartOfADamagedLog) {
  const std::string whole = support::read_bytes(play(volley));
  EXPECT_THAT(page({scratch.write("cut.replay", whole.substr(0, whole.size() - 9))}, 2), HasSubstr("NOT whole"));
}

TEST_F(Report, SaysWhenTwoGamesAreTheSame) {
  const std::string log = play(volley);
  EXPECT_THAT(page({log, log}), HasSubstr("The same things happen in both games."));
}

TEST_F(Report, NeedsAPlaceThatIsNotItsLog) {
  const std::string log = play(volley);
  EXPECT_THAT(run({"report", log}).err, HasSubstr("-o PAGE.html"));
  EXPECT_EQ(run({"report", log, "-o", log}).status, 2);
  EXPECT_EQ(run({"report", scratch.path("game.toml"), "-o", scratch.path("none.html")}).status, 2);
  EXPECT_FALSE(std::filesystem::exists(scratch.path("none.html")));
}

TEST_F(Report, StillPictureGoesToTheOutputOrAFile) {
  const std::string log = play(ambush("gun", "50, 44"));
  const std::string printed = run({"state", log, "--svg"}).out;
  EXPECT_THAT(printed, HasSubstr("data-unit='scout' data-status='ok' data-at='6,8'"));
  EXPECT_THAT(run({"state", log, "--svg", "--at", "0"}).out, HasSubstr("data-at='5,5'"));
  EXPECT_EQ(run({"state", log, "--svg", "-o", scratch.path("board.svg")}).out, "");
  EXPECT_EQ(support::read_bytes(scratch.path("board.svg")), printed);
  EXPECT_EQ(run({"state", log, "--svg", "--json"}).status, 2);
  EXPECT_EQ(run({"state", log, "-o", scratch.path("board.svg")}).status, 2);
}

TEST_F(Report, SweepIsDrawnWithItsIntervals) {
  // Three dice that hit on any face always win; Wilson's interval for 10 of 10 begins at 10 / (10 + 1.96²).
  const std::string scenario = scratch.write("sure.toml", fmt::format("title = '{}'\n{}", hostile, volley));
  const support::Ran ran = run({"sweep", scenario, "--vary", "fire.fatal_wounds=2,1", "--set", "fire.hits_on=1",
                                "--games", "10", "--seed", "1", "--svg"});
  EXPECT_THAT(ran.out, HasSubstr("fire.fatal_wounds = 1: blue wins 100.0% (72.2 to 100.0)")) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("fire.fatal_wounds = 2: red wins 0.0% (0.0 to 27.8)"));
  EXPECT_THAT(ran.out, Not(HasSubstr("<img")));
}

TEST(Picture, HasNoCounterHidingAnother) {
  for (const bool hexes : {true, false}) {
    Frame frame;
    Scene scene;
    scene.board = Scene::Tabletop{Length::inches(72), Length::inches(48)};
    if (hexes) scene.board = Scene::HexMap{9, 9};
    for (std::uint16_t row = 0; row < 12; ++row) {
      const Entity entity{Kind{1}, row};
      frame.pieces.add({std::to_string(row), Side::first, entity});
      scene.counters.push_back({.entity = entity, .at = hexes ? Place(Hex(5, 5)) : Place(Point(3000, 2000))});
      const svg::Layout layout(scene, frame);
      const Legend legend;
      svg::CounterPlacement placement(layout, frame, legend);
      for (const Scene::Counter& counter : scene.counters) placement.place(counter);
      placement.settle();
      for (const auto& [earlier, other] : placement.seats()) {
        if (earlier == entity) continue;
        const svg::Xy apart = other.at - placement.seats().at(entity).at;
        EXPECT_GE(std::max(std::abs(apart.x), std::abs(apart.y)), svg::counter_size * other.percent / 100) << row;
      }
    }
  }
}

TEST(Picture, GivesRedItsOwnColourWhenItMovesFirst) {
  const Frame frame{.sides{{"Red", "NATO"}}};
  EXPECT_EQ(svg::style_of(frame, Side::first).name, "red");
  EXPECT_EQ(svg::style_of(frame, Side::second).name, "blue");
}

TEST(Picture, HoldsOnlyWhatXmlAllows) {
  EXPECT_EQ(svg::escaped("a\x01\xff\xef\xbf\xbf'\"&é"), "a���&#39;&quot;&amp;é");
}

}  // namespace
}  // namespace rollcall
