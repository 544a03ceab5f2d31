#include <gmock/gmock.h>

#include <sstream>

#include "owners_boards.h"
#include "rollcall/view/text/map.h"

namespace rollcall {
namespace {

using testing::HasSubstr;
using testing::Not;

/// With a unit called `tank1`, if it is given a place.
std::string text_of(Scene scene, std::optional<Place> tank = std::nullopt) {
  Header header{.vocabulary{.kinds{describe_ending(), {"unit"}}}};
  header.frame.sides[Side::first] = "blue";
  const Entity entity{Kind{1}, 0};
  header.frame.pieces.add({"tank1", Side::first, entity, "tank"});
  if (tank) scene.counters.push_back({.entity = entity, .at = tank});
  std::ostringstream text;
  Printer out(text, false);
  print_scene(header, Legend(), scene, out);
  return text.str();
}

TEST(OwnersTextMap, HasTheMapsOwnNamesAndLowColumns) {
  MapMaker maker(3, 2, "Y9", {Numbering::letters, true});
  maker.terrain("marsh", {"Z9", "AA10"}).terrain("woods", {"Y9", "AA10"});
  EXPECT_THAT(text_of({.board = maker.map}, maker.hex("AA10")), HasSubstr(R"(
      Y   Z   AA
         $$$
 9   """      .
          .
10    .      $T1"
Key: " woods, $ marsh, CAPITALS blue
)"));
}

TEST(OwnersTextMap, SpreadsOutForRoadsRiversAndLevels) {
  MapMaker maker(3, 2);
  maker.road({"0101", "0201", "0301", "0302"}).hexsides("river", "0101", {"0102"}).level(2, {"0202"});
  maker.hexsides("river", "0102", {"0201", "0202"}).hexsides("wall", "0302", {"0202"});
  EXPECT_THAT(text_of({.board = maker.map}), HasSubstr(R"(
      01    02    03

01    .           .
        `-.   .-' |
    ~~~~~   .     |
         ~        |
02    .   ~   :   .
         ~ 2   :
        ~   .   :
Key: ~ river (between hexes), : wall (between hexes), | `-. .-' road,
a number the level of the hex below it
)"));
}

TEST(OwnersTextMap, ListsWhatHasNoRoomOrNoCharacter) {
  MapMaker maker(13, 2);
  for (int column = 1; column <= 13; ++column)
    maker.map.terrain.push_back({Hex(column, 1), fmt::format("sort {}", column)});
  for (const char* kind : {"woods", "hill", "town", "water"}) maker.terrain(kind, {"0102"});
  const std::string text = text_of({.board = maker.map});
  EXPECT_THAT(text, HasSubstr("  0102  hill, town, water, woods\n  1301  sort 13\n"));
  EXPECT_THAT(text, HasSubstr("? sort 13"));
  EXPECT_THAT(text, Not(HasSubstr("? sort 12")));
}

TEST(OwnersTextMap, KeepsANameFromTheTerminal) {
  EXPECT_THAT(text_of({.board = MapMaker(1, 1).terrain("\x1b[2J", {"0101"}).map}), Not(HasSubstr("\x1b")));
}

TEST(OwnersTextMap, ShowsAreasWithWoodsOverAHill) {
  const Scene::Tabletop table{Length::inches(18),
                              Length::inches(6),
                              {},
                              {{"woods", {inches(5, 4)}, Length::inches(1)},
                               {"hill", {inches(2, 2), inches(8, 2), inches(8, 4), inches(2, 4)}, {}, 1},
                               {"well", {{1530, 290}}, Length{10}}}};
  EXPECT_THAT(text_of({.board = table}), HasSubstr(R"(
  6 .     .     .     .
      ^^"""^^
      ^^^^^^^      $
  0 .     .     .     .
    0     6     12    18
Key: ^ hill (level 1), " woods, $ well
)"));
}

}  // namespace
}  // namespace rollcall
