#include <array>
#include <random>
#include <set>
#include <utility>

#include "reading.h"
#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/script.h"
#include "toy_game.h"

namespace rollcall::input_tests {
namespace {

/// The orders as rollcall would write them, parted by ` / `, then the problems and remarks.
std::string reread(std::string_view text, const Setup& setup) {
  Problems problems;
  Remarks remarks;
  std::string written;
  for (const Line& line : parse_orders(source_of(text), setup, problems, remarks)) {
    written += (written.empty() ? "" : " / ") + to_string(line, setup);
  }
  return written + all_of(problems) + all_of(remarks);
}

std::string reread(std::string_view text) {
  return reread(text, *toy_setup({"tank", "rifles", "t2", "1st Platoon", "Jäger", "Bob’s", "end", "Tank Co",
                                  "Tank Co 2", "no #4"}));
}

using Forms = std::initializer_list<std::pair<std::string_view, std::string_view>>;

TEST(Orders, AreHeldAsTheGrammarSays) {
  const auto setup = toy_setup({"a", "b"});
  const auto word = [&](std::string_view text) { return setup->game().vocabulary().word(text).value(); };
  Problems problems;
  Remarks remarks;
  const auto lines =
      parse_orders(source_of("# note\n\nb fire a odds 3:2 cover flank cover long : 6 ?"), *setup, problems, remarks);
  ASSERT_EQ(lines.size(), 1);
  const Order expected{word("fire"),
                       {Entity{Kind{1}, 1}},
                       {Entity{Kind{1}, 0}, word("long"), word("flank"), word("cover"), word("odds"), Ratio(3, 2)}};
  EXPECT_EQ(std::get<Order>(lines[0].says), expected);
  EXPECT_EQ(lines[0].origin.line, 3);
  ASSERT_EQ(lines[0].faces.size(), 2);
  EXPECT_EQ(lines[0].faces[0].value, 6);
  EXPECT_EQ(lines[0].faces[1].value, std::nullopt);
}

TEST(Orders, AreReadAsPlayersTypeThem) {
  for (const auto& [typed, clean] : Forms{
           {"> > TANK\tFire  Rifles:6,2 # got him", "tank fire rifles : 6 2"},
           {"tank fire at t2 odds 3/2\nt2 move to 505", "tank fire t2 odds 3-2 / t2 move 0505"},
           {"tank fire t2:6", "tank fire t2 : 6"},
           {"tank fire t2 odds 1:2 : 6", "tank fire t2 odds 1-2 : 6"},
           {"tank fire t2 odds 1:2:6", "tank fire t2 odds 1-2 : 6"},
           {"tank fire t2 odds 1 – 2", "tank fire t2 odds 1-2"},
           {"tank fire t2, cover, close.", "tank fire t2 close cover"},
           {"tank + t2 move 505, 05.06,0507", "tank+t2 move 0505 0506 0507"},
           {"tank drive 10, 12 10.5,3\", (1, 2)", "tank drive 10,12 10.5,3 1,2"},
           {"tank Counter Battery t2", "tank counter-battery t2"},
           {"- tank dismount\n2. t2 dismount\n• End", "tank dismount / t2 dismount / end"},
           {"1st platoon fire “1st Platoon”", "\"1st Platoon\" fire \"1st Platoon\""},
           {"JÄGER fire Ja\u0308ger\nbob's dismount", "Jäger fire Jäger / Bob’s dismount"},
           {"Tank Co 2 dismount\nTank Co dismount", "\"Tank Co 2\" dismount / \"Tank Co\" dismount"},
           {"no #4 fire no #4 # note", "\"no #4\" fire \"no #4\""},
           {"end fire end\nend", "\"end\" fire \"end\" / end"},
           {"Umpire set tank PINNED", "umpire set tank pinned"},
           {"Turn 2 Red First Fire:", "turn 2 red first-fire"},
           {"Turn 2: Red, move phase : 3", "turn 2 red move : 3"},
           {"turn 2\nturn 2 red: 4", "turn 2 blue plot / turn 2 red plot : 4"},
           {"turn 99999999999999999999 red move", "turn 10001 red move"},
           {"resolve : *** 2d6 = 3,5 *** <Red>\nend: Results: [1]", "resolve : 3 5 / end : 1"},
           {"roll rifles 4\nroll t2: 1, ?", "roll rifles 4 / roll t2 1 ?"},
           {"seed 18446744073709551615", "seed 18446744073709551615"},
       }) {
    EXPECT_EQ(reread(typed), clean);
  }
}

TEST(Orders, NameTheCauseOfEachSlip) {
  for (const auto& [typed, cause] : Forms{
           {"tank fire rifels", "did you mean \"rifles\"?"},
           {"1st Platon dismount", "did you mean \"1st Platoon\"?"},
           {"tank fier rifles", "did you mean \"fire\"?"},
           {"reslove", "did you mean \"resolve\"?"},
           {"tank", "the order is missing"},
           {"tank fire", "needs a unit (write: U fire T [odds 2-1])"},
           {"tank fire rifles 6 2", "dice go after a colon"},
           {"end 6", "dice go after a colon"},
           {"tank fire rifles flnak", "did you mean \"flank\"?"},
           {"tank fire rifles close long", "contradicts"},
           {"tank fire rifles odds 2 : 6", "odds such as 2-1"},
           {"tank fire rifles : six", "\"six\""},
           {"tank fire rifles : 2d6 = 8", "is a total"},
           {"tank move 0505 05o6", "\"05o6\" should be a hex"},
           {"tank drive 10 12", "should be a point"},
           {"tank drive 10,5,12,5", "should be a point"},
           {"tank+t2 dismount", "one unit at a time"},
           {"tank+tank move 0505", "named twice"},
           {"tank set t2 pinned", "no order \"set\" for a unit"},
           {"\"1st Platoon dismount", "never closed"},
           {"turn 0", "a turn from 1"},
           {"turn 2 green move", "no side \"green\""},
           {"turn 2 red mvoe", "did you mean \"move\"?"},
           {"turn 2: red mvoe", "did you mean \"move\"?"},
           {"roll rifles", "no faces"},
           {"seed -1", "a seed is a whole number"},
           {"seed 18446744073709551616", "a seed is a whole number"},
       }) {
    EXPECT_THAT(reread(typed), AllOf(StartsWith("f:1: "), HasSubstr(std::string(cause)))) << typed;
  }
  EXPECT_THAT(reread("tank move" + repeated(" 0505", limits::order_arguments + 1)), HasSubstr("at most 500"));
  EXPECT_THAT(reread(repeated("end\n", limits::values_in_a_file + 1)), HasSubstr("limit of 250,000 lines"));
}

TEST(Orders, ReportEveryProblemAndKeepTheRest) {
  EXPECT_THAT(reread("tonk dismount\nend\ntank dance"), AllOf(StartsWith("endf:1: "), HasSubstr("\nf:3: ")));
}

TEST(Orders, SayWhenANameCouldBeReadTwoWays) {
  EXPECT_THAT(reread("roll Tank Co 2 4"), StartsWith("roll \"Tank Co\" 2 4f:1: one unit's name begins another's"));
}

TEST(Orders, TakeSidesOfSeveralWords) {
  const auto setup = toy_setup({}, {{"Red", "Red Army: #1"}});
  EXPECT_EQ(reread("turn 1 red army: #1 move\nturn 1 RED move", *setup), "turn 1 Red Army: #1 move / turn 1 Red move");
}

TEST(Orders, GiveAScenariosStart) {
  const auto setup = toy_setup({});
  Problems problems;
  const auto start = [&](std::string_view text) {
    return parse_clock(text, setup->game().vocabulary(), setup->frame(), {}, problems);
  };
  EXPECT_EQ(start("Turn 4 red first–fire"), (Clock{4, Side::second, PhaseId{1}}));
  EXPECT_EQ(start("3"), (Clock{3, Side::first, PhaseId{0}}));
  EXPECT_TRUE(problems.empty());
  EXPECT_EQ(start("turn 4 red move : 6"), std::nullopt);
  EXPECT_FALSE(problems.empty());
}

std::vector<std::string> awkward_names(std::mt19937& random) {
  constexpr std::array parts{"a", "A", " ", " ", "end", "turn", "roll", "fire", "flank", "\"", "'", "\\",        "#",
                             ":", "+", ",", ">", "-",   "*",    "1",    ".",    "“",     "”",  "é", "</script>", "("};
  std::set<std::string> found;
  while (found.size() < 12) {
    std::string name;
    for (auto size = 1 + (random() % 3); size > 0; --size) name += parts.at(random() % parts.size());
    if (trim(name) == name && name.find("  ") == std::string::npos) found.insert(name);
  }
  return {found.begin(), found.end()};
}

TEST(Orders, ReadBackAsTheyWereWrittenWhateverTheNames) {
  std::mt19937 random(3);
  for (int round = 0; round < 50; ++round) {
    const std::vector<std::string> pieces = awkward_names(random);
    const auto setup = toy_setup(pieces, {{pieces[random() % 6], pieces[6 + (random() % 6)]}});
    const auto word = [&](std::string_view text) { return setup->game().vocabulary().word(text).value(); };
    std::vector<Line> lines;
    for (const Side side : both_sides) lines.push_back({Line::Heading{{2, side, PhaseId{1}}}, {{6, {}}}});
    for (const Piece& piece : setup->frame().pieces) {
      const Entity other{Kind{1}, static_cast<std::uint16_t>((piece.entity.row + 1) % pieces.size())};
      lines.push_back({Order{word("fire"), {piece.entity}, {other, word("flank")}}, {{1, {}}}});
      lines.push_back({Order{word("fire"), {other}, {piece.entity}}});
      lines.push_back({Order{word("move"), {piece.entity, other}, {Hex(1, 1)}}});
      lines.push_back({Line::SetAside{piece.entity}, {{1, {}}, {1, {}}}});
    }
    for (const Line& line : lines) {
      const std::string written = to_string(line, *setup);
      Problems problems;
      Remarks remarks;
      const std::vector<Line> read = parse_orders(source_of(written), *setup, problems, remarks);
      ASSERT_EQ(read.size(), 1) << written << '\n' << all_of(problems);
      ASSERT_EQ(to_string(read[0], *setup), written);
    }
  }
}

}  // namespace
}  // namespace rollcall::input_tests
