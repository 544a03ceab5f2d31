#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <string>
#include <vector>

#include "rollcall/engine/rule_files.h"
#include "rollcall/games/test_of_arms/game.h"
#include "rollcall/games/test_of_arms/rules/map.h"
#include "rollcall/games/test_of_arms/rules/paths.h"
#include "support/property.h"
#include "support/support.h"

namespace rollcall::test_of_arms {
namespace {

using support::expect_property;
using testing::HasSubstr;

constexpr int map_side = 7;

int drawn(int least, int most) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1)); }

Hex drawn_hex() {
  const int column = drawn(1, map_side);
  return {column, drawn(1, map_side)};
}

bool is_on_the_map(Hex hex) { return std::min(hex.column, hex.row) >= 1 && std::max(hex.column, hex.row) <= map_side; }

/// Two or more hexes, each next to the one before.
std::vector<Hex> drawn_walk(std::size_t length) {
  std::vector<Hex> walk{drawn_hex()};
  while (walk.size() < length) {
    const Hex next = step(walk.back(), directions.at(static_cast<std::size_t>(drawn(0, 5))));
    if (is_on_the_map(next)) walk.push_back(next);
  }
  return walk;
}

class OwnersMap : public testing::Test {
 protected:
  /// With the revised rules, any terrain, levels and rivers, and no road.
  Battle drawn_battle() const {
    Battle battle{.rules = Rules(*edition_rules(game_->book(), "revised"))};
    battle.map = Map({1, 1}, map_side, map_side);
    for (int count = 0; count < 16; ++count) {
      const Hex hex = drawn_hex();
      battle.map.add_terrain(hex, static_cast<Terrain>(drawn(1, 4)));
      const std::vector<Hex> banks = drawn_walk(2);
      battle.map.add_hexside(banks[0], banks[1], Feature::river);
      battle.map.set_level(banks[0], drawn(-2, 4));
    }
    return battle;
  }

  std::shared_ptr<const Game> game_ = game();
};

TEST_F(OwnersMap, ALineOfFireIsTheSameFromEitherEndAtAnyHeights) {
  int blocked = 0;
  int clear = 0;
  expect_property(100, [&] {
    const Battle battle = drawn_battle();
    const Position position(game_->vocabulary().kinds);
    const Board board(battle, position);
    const Hex from = drawn_hex();
    for (std::size_t place = 0; place < battle.map.size(); ++place) {
      const Hex to = battle.map.hex_at(place);
      const bool is_blocked = obstacle_between(board, from, to).has_value();
      RC_ASSERT(is_blocked == obstacle_between(board, to, from).has_value());
      ++(is_blocked ? blocked : clear);
    }
  });
  EXPECT_GT(std::min(blocked, clear), 500);
}

TEST_F(OwnersMap, ARoadNeverMakesAPathDearer) {
  int cheaper = 0;
  expect_property(200, [&] {
    Battle battle = drawn_battle();
    const Profile profile = drawn(0, 1) == 0 ? Profile::foot : Profile::vehicle;
    const Hex from = drawn_hex();
    const auto costs = [&] {
      return CostMap(battle, profile, from, CostMap::Way::from_centre, MovePoints::whole(9), {});
    };
    const CostMap before = costs();
    battle.map.add_road(drawn_walk(8));
    const CostMap after = costs();
    for (std::size_t place = 0; place < battle.map.size(); ++place) {
      const Hex to = battle.map.hex_at(place);
      if (!before[to]) continue;
      RC_ASSERT(after[to].has_value() && *after[to] <= *before[to]);
      cheaper += *after[to] < *before[to] ? 1 : 0;
    }
  });
  EXPECT_GT(cheaper, 100);
}

/// Another way to print the same ground.
struct Printing {
  Numbering numbering = Numbering::column_row;
  int columns_on = 0;
  int rows_on = 0;
  bool other_columns_low =
      false;  ///< The even ones then go up half a hex and down a row, and the odd ones down a half.

  HexGrid grid() const { return {numbering, (columns_on % 2 == 1) != other_columns_low}; }
  Hex at(int column, int row) const { return {column + columns_on, row + rows_on, grid()}; }
  Hex operator()(Hex hex) const { return at(hex.column, hex.row + (other_columns_low && hex.column % 2 == 0 ? 1 : 0)); }
  std::string list(const std::vector<Hex>& hexes) const {
    std::vector<std::string> quoted(hexes.size());
    std::ranges::transform(hexes, quoted.begin(), [&](Hex hex) { return fmt::format("'{}'", (*this)(hex)); });
    return fmt::format("[{}]", fmt::join(quoted, ", "));
  }
  /// A spare row leaves room for either way of printing. What the ground does not fill is water.
  std::string spare_hexes() const {
    std::vector<std::string> quoted;
    for (int column = 1; column <= map_side; ++column)
      quoted.push_back(fmt::format("'{}'", at(column, other_columns_low && column % 2 == 0 ? 1 : map_side + 1)));
    return fmt::format("[{}]", fmt::join(quoted, ", "));
  }
};

/// A tank fires and then moves, on ground drawn at random.
struct Encounter {
  std::vector<Hex> woods = drawn_walk(4);
  std::vector<Hex> high = drawn_walk(4);
  std::vector<Hex> road = drawn_walk(6);
  std::vector<Hex> river = drawn_walk(2);
  std::vector<Hex> mines = drawn_walk(3);
  Hex tank = drawn_hex();
  Hex target = drawn_hex();
  Hex goal = drawn_hex();

  std::string scenario(const Printing& print, bool fires) const {
    return fmt::format(
        R"(game = "test-of-arms"
           seed = 1
           start = "turn 1 blue {}"
           unit = [{{ id = "tank", side = "blue", kind = "afv", factors = "8-4-6-5", at = "{}" }},
                   {{ id = "foe", side = "red", kind = "troop", defence = 3, at = "{}" }}]
           orders = "{}"
           [map]
           numbering = "{}"
           low_columns = "{}"
           first = "{}"
           columns = {}
           rows = {}
           water = {}
           woods = {}
           levels.1 = {}
           roads = [{}]
           hexsides.river = [{}]
           mines = {})",
        fires ? "first-fire" : "move", print(tank), print(target),
        fires ? "tank fire foe" : fmt::format("tank move {}", print(goal)),
        names("CCRR", "RRCC", "A1").at(index(print.numbering)), print.grid().odd_columns_low ? "odd" : "even",
        print.at(1, 1), map_side, map_side + 1, print.spare_hexes(), print.list(woods), print.list(high),
        print.list(road), print.list(river), print.list(mines));
  }
};

/// The rule that refuses the order, or else all its rulings without their hexes.
std::string rulings_on(const std::string& scenario) {
  const support::Scratch scratch;
  const support::Ran ran = support::run({"play", scratch.write("game.toml", scenario)});
  if (ran.status != 0)
    return fmt::format("{} {}", ran.status, (ran.out + ran.err).substr((ran.out + ran.err).rfind('[')));
  std::string text;
  for (const Event& event : support::log_of(scenario).events) {
    const auto* ruling = event.get<Ruling>();
    if (ruling == nullptr) continue;
    text += fmt::format("\n{} {}:", index(ruling->rule), index(ruling->outcome));
    for (const Item& item : ruling->items)
      text += fmt::format(" {}={}", index(item.label), item.value.type == ValueType::hex ? 0 : item.value.cell);
  }
  return text;
}

TEST(OwnersNumbering, ChangesNoRuling) {
  int allowed = 0;
  expect_property(100, [&] {
    const Encounter encounter;
    RC_PRE(encounter.tank != encounter.target);
    const Printing other{static_cast<Numbering>(drawn(0, 2)), drawn(0, 30), drawn(0, 30), drawn(0, 1) == 1};
    for (const bool fires : {true, false}) {
      const std::string usual = rulings_on(encounter.scenario({}, fires));
      RC_ASSERT(usual == rulings_on(encounter.scenario(other, fires)));
      allowed += usual.starts_with('\n') ? 1 : 0;
    }
  });
  EXPECT_GT(allowed, 60);
}

TEST(OwnersData, ThatIsBadGetsItsLine) {
  for (const auto& [lines, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {R"(map.roads = [["0101", "0103"]])", "game.toml:2: this road has a gap: 0103 is not next to 0101"},
           {R"(map.hexsides.river = [["0101", "0301"]])", "game.toml:2: 0101 and 0301 do not touch"},
           {R"(map.levels = { 1 = ["0101"], 2 = ["0101"] })",
            "game.toml:2: 0101 cannot be at both level 1 and level 2"},
           {"[results.D]", "game.toml:2: results belongs to the rules: write [set.results.NAME]"},
           {"map.rough = ['0101']", "game.toml:2: to add a type, give its values under [set], as in terrain.rough = "},
           {"map.hexsides.wall = [['0101', '0102']]", "as in hexside.wall = "},
           {"map = { numbering = 'A1', woods = ['AB1'] }", "after Z come AA, BB and CC"},
           {"set.fire.die = '2d6'\nset.fire.table = '''\ndie,1-1\n2,-\n3,P\n5,X'''",
            "game.toml:4: the table has no row for face 4"},
       }) {
    const support::Scratch scratch;
    const support::Ran ran =
        support::run({"play", scratch.write("game.toml", fmt::format("game = 'test-of-arms'\n{}\n", lines))});
    EXPECT_EQ(ran.status, 2) << lines;
    EXPECT_THAT(ran.err, HasSubstr(message));
  }
}

std::string two_dice_shot(const std::string& faces) {
  return R"(game = "test-of-arms"
            start = "turn 1 blue first-fire"
            set.fire.die = "2d6"
            unit = [{ id = "tank", side = "blue", kind = "afv", factors = "6-4-6-5", at = "0101" },
                    { id = "foe", side = "red", kind = "troop", defence = 3, at = "0105" }]
            orders = "tank fire foe : )" +
         faces + '"';
}

TEST(OwnersTwoDice, AreGivenOneByOne) {
  const support::Scratch scratch;
  EXPECT_THAT(support::run({"play", scratch.write("total.toml", two_dice_shot("9"))}).err,
              HasSubstr("give each of the two dice, as in 6 3"));
}

TEST(OwnersTwoDice, OnOurShortTableGetARemarkAndCiteTheWholeColumn) {
  const support::Scratch scratch;
  const std::string log = scratch.path("shot.replay");
  EXPECT_THAT(support::run({"play", scratch.write("shot.toml", two_dice_shot("6 3")), "-o", log}).err,
              HasSubstr("shot.toml:3: fire.die rolls 2 to 12, but fire.table has only rows 1 to 6"));
  EXPECT_THAT(support::run({"explain", log, "foe"}).out, HasSubstr("fire.table.2-1\n"));
}

}  // namespace
}  // namespace rollcall::test_of_arms
