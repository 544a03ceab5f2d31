#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/scenario.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/side_view.h"
#include "rollcall/view/text/map.h"
#include "rollcall/view/text/unit_labels.h"
#include "support/support.h"

namespace rollcall {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// For tanks with these names, all of the first side.
std::vector<std::string> labels_for(const std::vector<std::string>& names) {
  Header header{.vocabulary{.kinds{describe_ending(), {"unit"}}}};
  for (const std::string& name : names)
    header.frame.pieces.add(
        {name, Side::first, {Kind{1}, static_cast<std::uint16_t>(header.frame.pieces.size())}, "tank"});
  return unit_labels(header);
}

std::string map_of(const Header& header, const Position& position, bool colour = false) {
  std::ostringstream text;
  Printer out(text, colour);
  print_position(header, setup_of(header, *game_of(header, support::games())).get(), position, out);
  return text.str();
}

std::string opening_map_of(std::string_view toml, bool colour = false) {
  const Scenario scenario = support::scenario_from(toml);
  return map_of(header_of(*scenario.setup, scenario.opening), scenario.opening, colour);
}

// Each series of names has a letter to itself: the first of its initials, or else of its letters, that is free.
TEST(UnitLabels, RecallTheNames) {
  EXPECT_THAT(labels_for({"tank3", "tank-12", "squad1", "spotter1", "captain", "heavy guns", "alpha-02-rifles"}),
              ElementsAre("T3", "A12", "S1", "P1", "CA", "HG", "R2"));
}

TEST(UnitLabels, AreShortAndAsciiWhateverTheNames) {
  EXPECT_THAT(labels_for({"戦車1", "戦車2", "Тигр", "Müller", "7", "x", "hull 1234567", std::string(200, 'q')}),
              ElementsAre("T1", "T2", "TA", "ML", "A7", "XT", "HU", "QQ"));
}

TEST(UnitLabels, AllDifferInTheLargestBattle) {
  std::vector<std::string> names;
  for (int number = 0; number < limits::pieces; ++number)
    names.push_back(number % 2 == 0 ? fmt::format("tank{}", number) : fmt::format("t{}-{}", number, number % 3));
  const std::vector<std::string> labels = labels_for(names);
  EXPECT_EQ(std::set(labels.begin(), labels.end()).size(), names.size());
  EXPECT_THAT(labels, testing::Each(testing::MatchesRegex("[A-Z]([A-Z]|[0-9]{1,4})")));
}

constexpr std::string_view hexes = R"(game = "test-of-arms"
map = { columns = 5, rows = 2, woods = ["0101", "0501"] }
unit = [{ id = "tank1", side = "blue", kind = "afv", at = "0101", status = "damaged", attack = 1, range = 1, defence = 1, move = 1 },
        { id = "tank2", side = "blue", kind = "afv", at = "0301", attack = 1, range = 1, defence = 1, move = 1, carries = 1 },
        { id = "tank3", side = "blue", kind = "afv", at = "0301", attack = 1, range = 1, defence = 1, move = 1 },
        { id = "rider", side = "blue", kind = "leader", in = "tank2" },
        { id = "wreck", side = "blue", kind = "leader", at = "0202", status = "destroyed" },
        { id = "troop1", side = "red", kind = "leader", at = "0402" },
        { id = "troop2", side = "red", kind = "leader", at = "0402", status = "pinned" },
        { id = "troop3", side = "red", kind = "leader", at = "0402" }]
)";

TEST(TextMap, ShowsWhoIsInEachHexAndInWhatState) {
  const std::string map = opening_map_of(hexes);
  EXPECT_THAT(map, HasSubstr(R"(
      01  02  03  04  05
01   "T1-"   T2,T3   """
          .       .
02    .       .       .
          .    t1,t2!&
Key: " woods, CAPITALS blue, small letters red, ! pinned, - damaged, & and more, as follows
  t1,t2!&  t1 t2! t3
)"));
  EXPECT_THAT(map, testing::ContainsRegex("blue +RI +rider .* in tank2 +ok"));
  EXPECT_THAT(map, testing::ContainsRegex("red +t2 +troop2 .* 0402 +pinned"));
}

TEST(TextMap, HasEachLabelInItsSidesColour) {
  const std::string map = opening_map_of(hexes, true);
  EXPECT_THAT(map, HasSubstr("\x1b[38;5;39mT1-\x1b[0m"));
  EXPECT_THAT(map, HasSubstr("\x1b[38;5;208mt2!\x1b[0m"));
}

TEST(TextMap, KeepsNeighboursOnATableApart) {
  EXPECT_THAT(opening_map_of(R"(game = "fistful-of-tows"
table = { width = 24, depth = 6 }
unit = [{ id = "a1", side = "blue", type = "infantry", at = [1, 4] }, { id = "a2", side = "blue", type = "infantry", at = [4, 4] },
        { id = "a3", side = "blue", type = "infantry", at = [10, 4] }, { id = "a4", side = "blue", type = "infantry", at = [11, 4] },
        { id = "g1", side = "red", type = "infantry", at = [12, 4] }, { id = "g2", side = "red", type = "infantry", at = [24, 2] }]
)"),
              HasSubstr(R"(
  6 .     .     .     .     .
     A1 A2    A3,g1&
                            g2
  0 .     .     .     .     .
    0     6     12    18    24
Key: CAPITALS blue, small letters red, & and more, as follows
  A3,g1&  A3 A4 g1
)"));
}

TEST(TextMap, LeavesNoUnitOfAWholeBattleOut) {
  for (const std::string_view file : {"tests/frozen/test-of-arms.replay", "tests/frozen/fistful-of-tows.replay"}) {
    const Log log = read_log(support::source_path(file));
    const SharedSetup setup = setup_of(log.header, *game_of(log.header, support::games()));
    const std::vector<std::string> labels = unit_labels(log.header);
    const Roster& pieces = log.header.frame.pieces;
    for (std::size_t seq = 0; seq < log.events.size(); seq += 150) {
      const Position position = position_after(log, static_cast<Seq>(seq));
      std::string map = map_of(log.header, position);
      map.erase(map.find("\n\nblue"));
      for (const Scene::Counter& counter : setup->scene(position).counters) {
        if (!counter.at || counter.carrier || counter.status == Status::destroyed) continue;
        const std::string& label = labels[pieces.place_of(pieces[counter.entity])];
        EXPECT_THAT(map, testing::ContainsRegex("[^A-Za-z0-9]" + label + "([^A-Za-z0-9]|$)")) << file << ' ' << seq;
      }
    }
  }
}

/// Red's two hidden guns would both be `gu`.
Log ambush_sprung_by(std::string_view orders) {
  return support::log_of(fmt::format(R"(game = "fistful-of-tows"
start = "turn 1 red fire"
unit = [{{ id = "scout", side = "blue", type = "heavy-tank", at = [20, 20] }},
        {{ id = "gun", side = "red", type = "anti-tank", at = [40, 20], ambush = true }},
        {{ id = "guard", side = "red", type = "anti-tank", at = [20, 40], ambush = true }},
        {{ id = "militia1", side = "red", type = "infantry", at = [60, 10], ambush = true }},
        {{ id = "mortars1", side = "red", type = "infantry", at = [60, 40] }}]
orders = '''{}'''
)",
                                     orders));
}

TEST(TextMap, ForASideHasNoTraceOfWhatIsHidden) {
  const Log view = side_view(ambush_sprung_by(""), Side::first);
  EXPECT_THAT(unit_labels(view.header), ElementsAre("SC", "m1"));
  EXPECT_THAT(map_of(view.header, final_position(view)), Not(HasSubstr("gu")));
}

TEST(UnitLabels, StayAsHiddenUnitsAreSeen) {
  const auto seen_by_blue = [](std::string_view orders) {
    return unit_labels(side_view(ambush_sprung_by(orders), Side::first).header);
  };
  EXPECT_THAT(seen_by_blue("guard fire scout"), ElementsAre("SC", "gu", "m1"));
  EXPECT_THAT(seen_by_blue("guard fire scout : 1 1 1\ngun fire scout"), ElementsAre("SC", "gn", "gu", "m1"));
  EXPECT_EQ(unit_labels(ambush_sprung_by("").header).back(), "m1");
}

}  // namespace
}  // namespace rollcall
