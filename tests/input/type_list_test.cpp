#include "rollcall/input/type_list.h"

#include "reading.h"

namespace rollcall::input_tests {
namespace {

constexpr auto keys = names("kind", "attack", "defence", "move", "chem_suits");

Node types_in(std::string_view sheet, Remarks& remarks) {
  TypeList list(keys, remarks);
  list.add(source_of(sheet));
  return std::move(list).finish();
}

std::string refusal_of(std::string_view sheet) {
  Remarks remarks;
  return error_of([&] { types_in(sheet, remarks); });
}

TEST(TypeList, IsTheSameHoweverItWasSaved) {
  const Node expected =
      toml_of("M60 = { attack = '6', defence = '8', move = '4.5' }\n'Rifle squad' = { defence = '3' }");
  for (const std::string_view sheet : {
           "name,attack,defence,move\nM60,6,8,4.5\nRifle squad,,3,\n",
           "\xEF\xBB\xBFType;Attack;Defense;Move (hexes)\r\nM60;6;8;4,5\r\nRifle squad;-;3;–\r\n",
           "\tattack\tdefence\tspeed\nM60\t'6\t8\t4.5\nRifle squad\t\t3\t\n",
           "Our counters,,,,,\n,,,,,\n,Name,Firepower,Defence,Move,Notes\n,Blue,,,,\n,M60,6,8,4.5,\"from 1960, 105 "
           "mm\"\n"
           ",Name,Firepower,Defence,Move,Notes\n,Rifle squad,,3,,10\n,Copied from the sheet,,,,\n",
           "| unit | attack | defence | move | # in the box |\n|---|---|---|---|---|\n| M60 | 6 | 8 | 4.5 | 12 |\n"
           "| Rifle squad | | 3 | | 30 |\n",
           "attack,defence,move,name\n6,8,4.5,M60\n,3,,Rifle squad\n",
       }) {
    Remarks remarks;
    EXPECT_EQ(types_in(sheet, remarks), expected) << sheet;
    EXPECT_THAT(remarks, IsEmpty()) << sheet;
  }
}

TEST(TypeList, SaysWhichColumnItTookForNotes) {
  Remarks remarks;
  EXPECT_EQ(types_in("nation,name,attack\nUS,M60,6\n", remarks), toml_of("M60.attack = '6'"));
  EXPECT_EQ(all_of(remarks), "f:1: the column \"nation\" is left out, as notes");
}

TEST(TypeList, RefusesWhatCouldBeMisread) {
  EXPECT_THAT(refusal_of("name,attack,MP\nM60,6,8\n"), StartsWith("f:1: a type has no \"MP\""));
  EXPECT_THAT(refusal_of("name,attack,knid\nM60,6,afv\n"), HasSubstr("did you mean \"kind\"?"));
  EXPECT_EQ(refusal_of("name,attack\nM60,6,8\n"), "f:2: cell 3 of this row has no heading above it");
  EXPECT_EQ(refusal_of("name,attack,firepower\nM60,6,8\n"), "f:1: two columns give \"attack\"");
  EXPECT_EQ(refusal_of("name,attack\nM60,6\nm60,7\n"), "f:3: \"m60\" already has a row, on line 2");
  EXPECT_EQ(refusal_of("name,attack\nM60,6\n,7\n"), "f:3: this row has values, but no name");
  EXPECT_THAT(refusal_of("name,attack,move\nM60,6\n"), StartsWith("f:2: this row has fewer cells"));
  EXPECT_THAT(refusal_of("attack,move\n6,8\n"), HasSubstr("needs a column with the heading \"name\""));
  EXPECT_THAT(refusal_of("name,attack\nM60,\n"), HasSubstr("no row of values"));
  EXPECT_THAT(refusal_of("M60,6,8\n"), HasSubstr("there is no list of types here"));
}

class TypeSheets : public testing::Test {
 protected:
  support::Ran odds(std::string_view scenario) const {
    return support::run({"odds", scratch.write("s.toml", scenario), "--json"});
  }
  support::Scratch scratch;
};

constexpr std::string_view shot = R"(game = "test-of-arms"
start = "turn 1 blue first-fire"
type = ["blue.csv", "red.csv"]
unit = [{ id = "tank", side = "blue", type = "M60", at = "0501" }, { id = "rifles", side = "red", type = "Rifles", at = "0505" }]
orders = "tank fire rifles"
)";

// 6 against 3 is 2-1, where two faces kill.
TEST_F(TypeSheets, GiveAScenarioItsTypes) {
  scratch.write("blue.csv", "name,kind,attack,range\nM60,afv,6,6\n");
  scratch.write("red.csv", "name,kind,defence\nRifles,troop,3\n");
  EXPECT_EQ(support::at(support::parse_json(odds(shot).out), "units/rifles/destroyed"), Node("1/3"));
}

TEST_F(TypeSheets, HaveAWrongValueReportedAtItsRow) {
  scratch.write("blue.csv", "name,kind,attack,range\nM48,afv,5,6\nM60,afv,six,6\n");
  scratch.write("red.csv", "name,kind,defence\nRifles,troop,3\n");
  EXPECT_THAT(odds(shot).err, HasSubstr("blue.csv:3: \"attack\" should be a whole number"));
}

TEST_F(TypeSheets, GiveARuleSetItsNames) {
  const std::string sheet =
      scratch.write("army.csv", "stand,close,front,flank,pen,ROF\nT-72,9,7,3,8,2\nbradley,,5,,,\n");
  const support::Ran ran = support::run({"rules", "fistful-of-tows", "--set", "stands=" + sheet, "--toml"});
  EXPECT_THAT(ran.out,
              AllOf(HasSubstr("stands.T-72.penetration = 8  # house"), HasSubstr("stands.bradley.front = 5  #"),
                    HasSubstr("stands.bradley.flank = 2  # published")))
      << ran.err;
}

}  // namespace
}  // namespace rollcall::input_tests
