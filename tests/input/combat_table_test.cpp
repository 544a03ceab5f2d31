#include "rollcall/input/combat_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "reading.h"
#include "rollcall/core/terms.h"

namespace rollcall::input_tests {
namespace {

/// `1-2 -P 3-2 PX`, or else the problems.
std::string table_in(std::string_view text) {
  std::string columns;
  Remarks remarks;
  return error_of([&] {
           const Source source = source_of(text);
           for (const auto& [odds, results, first_row] :
                read_combat_table(parse_csv(source), {.results = {"-", "P", "X"}}, source.origin.at(0), remarks)) {
             columns += fmt::format("{}{} {}", columns.empty() ? "" : " ", odds, fmt::join(results, ""));
           }
         })
      .append(columns);
}

TEST(CombatTable, IsTheSameHoweverItWasSaved) {
  for (const char* text : {
           "die,1-2,3-2\n1,-,-\n2,-,P\n3,P,X\n",
           "die;1:2;3:2\r\n1;;\r\n2;;p\r\n3;p;x",
           "Die roll\t1–2\t1.5-1\n1\t—\t\n2\t\tP\n3\tP\tX\n",
           "sep=;\n\"Our table, 2nd edition; 1988\";;\n;;\nd6;'1-2;=\"3-2\"\n1;-;-\n;;\n2;-;P\n3;P;X\n;;\nP = pin, X = "
           "kill;;\n",
           "\"d6\",\"=\"\"1-2\"\"\",\"3-2\"\n\"1\",\"\",\"\"\n\"2\",\"\",\" P \"\n\"3\",\"P\",\"X\"\n",
           ",Combat table 1988,,,\n,,Odds,,\n,,1-2,,3-2,Notes\n,3.0,P,,X,ouch\n,1.0,,,,\n,2.0,,,P,\n",
           "1988\nExported 2024-01-03\n\ndie,1-2,3-2\n1,-,-\n2,-,P\n3,P,X\nP,pinned\n",
           "\"Die\nroll\",1 to 2,3-2+\n1,-,-\n2,-,P\n3,P,X\n",
           "die  1-2  3-2\n1    -    -\n2    -    P\n3    P    X\n",
           "1-2,die,3-2\n-,1,-\n,2,P\nP,3,X\n",
           "1-2 3-2\n1 - -\n2 - P\n3 P X\n",
           "| die | 1-2 | 3-2 |\n|---|-|-|\n| 1 | - | - |\n| 2 | - | P |\n| 3 | P | X |\n",
       }) {
    EXPECT_EQ(table_in(text), "1-2 --P 3-2 -PX") << text;
  }
}

TEST(CombatTable, ReadsTheNoughtOfTenRowsAsTen) {
  std::string text = "d10,1-1\n0,X\n";
  for (int face = 1; face <= 9; ++face) text += fmt::format("{},-\n", face);
  EXPECT_EQ(table_in(text), "1-1 ---------X");
}

TEST(CombatTable, NamesAHeadingThatBecameADate) {
  for (const char* heading : {"3-Jan", "Jan-03", "01/03/2024", "2024-01-03", "03.01.2024", "1:02", "01:02:00",
                              "1:02:00 AM", "01-03", "45294", "0.043055556", "3. Jän", "1/3"}) {
    EXPECT_THAT(table_in(fmt::format("die,{},2-1\n1,-,P\n2,P,X", heading)),
                AllOf(StartsWith("f:1: "), HasSubstr("into a date")))
        << heading;
  }
  EXPECT_THAT(table_in("Title 2\n,45294,45293\n1,-,P\n2,P,X"), AllOf(StartsWith("f:2: "), HasSubstr("into a date")));
}

TEST(CombatTable, NamesEveryOtherFault) {
  EXPECT_EQ(table_in("die,1-1\n1,Q\n3,X\n3,P"),
            "f:1: the table has no row for face 2\nf:2: the cell under 1-1 cannot be \"Q\"; it can be -, P or X\n"
            "f:4: face 3 already has a row, on line 3");
  EXPECT_THAT(table_in("die,1-2,2-4\n1,-,-\n2,P,P"), HasSubstr("two columns have the odds 1-2"));
  EXPECT_THAT(table_in("die,1-2,1-1\n1,-\n2,P,P"), StartsWith("f:2: this row has fewer cells"));
  EXPECT_THAT(table_in("die,1-2\n1,-\n2,P,P"), StartsWith("f:3: cell 3 of this row has no heading"));
  EXPECT_THAT(table_in("die,1-2,best\n1,-,P\n2,P,P"), HasSubstr("\"best\" should be odds"));
  for (const char* last : {"3+,X", "3-4,X", "three,X", ",X", "3+,"}) {
    EXPECT_THAT(table_in(std::string("die,1-2\n1,-\n2,P\n") + last),
                StartsWith("f:4: a row should begin with one face"))
        << last;
  }
  EXPECT_THAT(table_in("die,1-2\n0,-\n1,P\n2,X"), HasSubstr("no face 0"));
  EXPECT_THAT(table_in("odds,1,2\n1-2,-,P\n1-1,P,X"), HasSubstr("the die in the first column"));
  EXPECT_THAT(table_in("die" + repeated(",1-1", 2000) + "\n1,P\n2,P"), HasSubstr("limit of 1024 columns"));
  EXPECT_THAT(table_in(""), HasSubstr("no combat table"));
  EXPECT_THAT(table_in("die,1-2\n1,\"P\n2,X"), StartsWith("f:2: a cell in quotes is never closed"));
}

/// What a command says on standard error of house rules with this table.
std::string remarks_on_table(std::string_view headings, int rows, std::string_view cells,
                             std::vector<std::string> command = {"rules", "test-of-arms"}) {
  const support::Scratch scratch;
  std::string table(headings);
  for (int face = 1; face <= rows; ++face) table += fmt::format("\n{},{}", face, cells);
  scratch.write("table.csv", table);
  command.insert(command.end(), {"--rules", scratch.write("club.toml", "fire.table = 'table.csv'")});
  const support::Ran ran = support::run(command);
  EXPECT_EQ(ran.status, 0) << ran.err;
  return ran.err;
}

TEST(CombatTable, GetsARemarkForAnUnusualDie) {
  EXPECT_THAT(remarks_on_table("die,1-1", 8, "P"),
              HasSubstr("table.csv:9: the table has 8 rows, so it is rolled with a d8"));
  EXPECT_THAT(
      remarks_on_table("die,1-1", 5, "P", {"play", support::source_path("tests/faults/dice/shot.toml"), "--seed", "1"}),
      HasSubstr("d5"));
  EXPECT_EQ(remarks_on_table("die,1-1", 6, "P") + remarks_on_table("die,1-1", 10, "P"), "");
}

TEST(CombatTable, GetsARemarkForABlankColumn) {
  EXPECT_THAT(remarks_on_table("die,1-1,2-1,3-1", 6, "P,,X"), HasSubstr("table.csv:1: the column under 2-1 is blank"));
  EXPECT_THAT(remarks_on_table("die,1-1,,3-1", 6, "P,,X"), HasSubstr("column 3 is blank"));
  EXPECT_EQ(remarks_on_table("die,1-1,2-1,,", 6, "-,X,,"), "");
}

}  // namespace
}  // namespace rollcall::input_tests
