#include <gmock/gmock.h>

#include <set>

#include "owners_boards.h"
#include "rollcall/view/svg/board.h"
#include "rollcall/view/svg/looks.h"
#include "rollcall/view/svg/paths.h"
#include "rollcall/view/text/board_geometry.h"

namespace rollcall {
namespace {

using svg::Xy;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string ground_of(const Scene& scene) { return svg::ground(scene, svg::Layout(scene, {}), {}); }

std::vector<std::string> meanings_in_key(const Scene& scene) {
  std::vector<std::string> meanings;
  for (const svg::KeyEntry& entry : svg::board_key(scene)) meanings.push_back(entry.meaning);
  return meanings;
}

/// From the top left of the board. Columns are 72 apart, and rows 84.
std::optional<Xy> on_board(const MapMaker& maker, std::string_view hex) {
  const svg::Layout layout({.board = maker.map}, {});
  const auto spot = layout.spot(maker.hex(hex));
  return spot ? std::optional(*spot - layout.board().corner) : std::nullopt;
}

TEST(OwnersPicture, LowersTheColumnsThatTheMapDoes) {
  const MapMaker from_zero(3, 2, "0000");
  EXPECT_EQ(on_board(from_zero, "0000"), (Xy{48, 84}));
  EXPECT_EQ(on_board(from_zero, "0100"), (Xy{120, 42}));
  EXPECT_EQ(on_board(from_zero, "0201"), (Xy{192, 168}));
  EXPECT_EQ(on_board(from_zero, "0300"), std::nullopt);

  const MapMaker odd_low(2, 2, "2117", {Numbering::row_column, true});
  EXPECT_EQ(on_board(odd_low, "2117"), (Xy{48, 84}));
  EXPECT_EQ(on_board(odd_low, "2218"), (Xy{120, 126}));
  EXPECT_EQ(on_board(odd_low, "2116"), std::nullopt);
  EXPECT_EQ(on_board(MapMaker(1, 2, "0201"), "0201"), (Xy{48, 42}));
}

TEST(OwnersPicture, HasTheMapsOwnNames) {
  EXPECT_THAT(
      ground_of({.board = MapMaker(2, 2, "Z9", {Numbering::letters}).map}),
      AllOf(HasSubstr(">Z9<"), HasSubstr(">AA10<"), HasSubstr(">AA<"), HasSubstr(">9<"), Not(HasSubstr(">01"))));
}

TEST(OwnersPicture, DrawsAHexsideOnTheEdgeThatTwoHexesShare) {
  EXPECT_EQ(svg::edge_between({0, 0}, {0, 84}), (svg::Segment{{24, 42}, {-24, 42}}));
  EXPECT_EQ(svg::edge_between({0, 0}, {72, -42}), (svg::Segment{{24, -42}, {48, 0}}));
}

TEST(OwnersPicture, LeavesOutWhatIsOffTheMapOrDoesNotTouch) {
  MapMaker wrong(3, 3);
  wrong.terrain("marsh", {"0404"}).level(1, {"0400"}).road({"0101", "0103", "0104"});
  wrong.hexsides("river", "0101", {"0101", "0202", "0301", "0100"});
  EXPECT_EQ(ground_of({.board = wrong.map}), ground_of({.board = MapMaker(3, 3).map}));
  EXPECT_THAT(meanings_in_key({.board = wrong.map}), ElementsAre());
}

TEST(OwnersPicture, HasEverythingOnAMapInTheKey) {
  MapMaker maker(3, 3);
  maker.terrain("woods", {"0101"}).terrain("Sumpf", {"0101"}).level(2, {"0303"}).road({"0102", "0103"});
  maker.hexsides("wall", "0102", {"0103"}).hexsides("river", "0201", {"0202"});
  EXPECT_THAT(meanings_in_key({.board = maker.map}),
              ElementsAre("Sumpf", "woods", "a hex's level", "river, on a hexside", "wall, on a hexside", "road"));
  maker.road({"0202", "0201"});
  EXPECT_EQ(meanings_in_key({.board = maker.map}).back(), "road over water");
}

TEST(OwnersPicture, ShowsEachTerrainOfAHex) {
  MapMaker maker(1, 1);
  for (const char* kind : {"woods", "hill", "marsh"}) maker.terrain(kind, {"0101"});
  EXPECT_THAT(ground_of({.board = maker.map}), AllOf(HasSubstr("#woods"), HasSubstr("#hill"), HasSubstr("#marsh")));
}

TEST(OwnersPicture, ChoosesALookThatSuitsTheName) {
  const auto wardrobe = svg::dress_terrain({"Deep Swamps", "light-woods", "woods", "zone 7"});
  EXPECT_EQ(wardrobe.at("Deep Swamps").look->id, "marsh");
  EXPECT_EQ(wardrobe.at("woods").look->id, "woods");
  EXPECT_EQ(wardrobe.at("light-woods").look->id, "forest");
  EXPECT_EQ(wardrobe.at("zone 7").look->suits, "");
}

TEST(OwnersPicture, TellsAnyNumberOfNamesApartAndDefinesAllThatItUses) {
  MapMaker maker(2, 2);
  std::vector<std::string> kinds{"water", "hill",   "woods", "town",  "forest", "orchard", "scrub",
                                 "marsh", "swamp",  "rough", "crops", "sand",   "city",    "ruins",
                                 "river", "stream", "hedge", "wall",  "fence",  "cliff"};
  for (int number = 0; number < 30; ++number) kinds.push_back(fmt::format("sort {}", number));
  Scene::Tabletop table{Length::inches(12), Length::inches(12)};
  for (const std::string& kind : kinds) {
    maker.terrain(kind, {"0101"}).hexsides(kind, "0101", {"0102"});
    table.areas.push_back({kind, {inches(6, 6)}, Length::inches(3)});
  }
  const std::string definitions = svg::definitions();
  std::set<std::string> icons;
  for (const Scene& scene : {Scene{.board = maker.map}, Scene{.board = table}}) {
    for (const auto& [icon, meaning] : svg::board_key(scene)) {
      icons.insert(icon);
      for (auto use = icon.find("href='#"); use != std::string::npos; use = icon.find("href='#", use + 1))
        EXPECT_THAT(definitions, HasSubstr("id='" + icon.substr(use + 7, icon.find('\'', use + 7) - use - 6)));
    }
  }
  EXPECT_EQ(icons.size(), 3 * kinds.size());
}

TEST(OwnersPicture, PutsNoNameInItsMarkup) {
  const std::string name = "'/><script>";
  MapMaker maker(2, 2);
  maker.terrain(name, {"0101"}).hexsides(name, "0101", {"0102"});
  const Scene::Tabletop table{Length::inches(9), Length::inches(9), {}, {{name, {inches(4, 4)}, Length::inches(2)}}};
  for (const Scene& scene : {Scene{.board = maker.map}, Scene{.board = table}}) {
    EXPECT_THAT(ground_of(scene), Not(HasSubstr("script")));
    for (const auto& [icon, meaning] : svg::board_key(scene)) EXPECT_THAT(icon, Not(HasSubstr("script")));
  }
}

TEST(OwnersPicture, DrawsAreasToScale) {
  // At 48 to the inch, with the table's top left at 44 44.
  const Scene scene{.board = Scene::Tabletop{Length::inches(20),
                                             Length::inches(10),
                                             {},
                                             {{"woods", {inches(0, 0), inches(4, 0), inches(0, 3)}},
                                              {"hill", {inches(10, 5)}, Length::inches(2), 1}}}};
  EXPECT_THAT(ground_of(scene), AllOf(HasSubstr("M44 524L236 524L44 380z"), HasSubstr("M428 284a96 96")));
  EXPECT_THAT(meanings_in_key(scene), ElementsAre("hill", "woods", "an area's level"));
}

TEST(BoardGeometry, KnowsTheInsideOfAConcavePolygonAndOfACircle) {
  const Scene::Tabletop::Area notched{"woods", {inches(0, 0), inches(8, 0), inches(8, 8), inches(4, 2), inches(0, 8)}};
  EXPECT_TRUE(covers(notched, inches(1, 2)));
  EXPECT_TRUE(covers(notched, inches(7, 5)));
  EXPECT_FALSE(covers(notched, inches(4, 5)));
  EXPECT_FALSE(covers(notched, inches(9, 2)));
  const Scene::Tabletop::Area round{"woods", {inches(5, 5)}, Length::inches(5)};
  EXPECT_TRUE(covers(round, inches(8, 9)));
  EXPECT_FALSE(covers(round, inches(9, 9)));
}

}  // namespace
}  // namespace rollcall
