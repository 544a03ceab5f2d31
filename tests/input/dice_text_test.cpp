#include "rollcall/input/dice_text.h"

#include "reading_dice.h"

namespace rollcall::input_tests {
namespace {

TEST(DiceText, TakesAnySeparator) {
  for (const char* text :
       {"6 2 ? 10", "6,2,?,10", "6; 2;?\t10;", "6\r\n2\r\n\r\n?\n10", "# 3 dice\n6 2 # 4\n? 10", "[6, 2, \"?\", 10]",
        "> 6 2\n> ? 10", "Roll\n6\n2\n?\n10", "sep=;\nd6;;\n6.0;;\n“2”;;\n?;;\n10;;"}) {
    expect_faces(text, "6 2 ? 10");
  }
  Problems problems;
  Remarks remarks;
  EXPECT_THAT(parse_faces(source_of(""), problems, remarks), IsEmpty());
  EXPECT_TRUE(problems.empty());
}

TEST(DiceText, FindsTheOneColumnOfFaces) {
  expect_faces("Friday's game\n\nTurn;Unit;Roll;Notes\n1;Tank 2;6;\n1;rifles;\"2, ?\";needed a 5\n2;;１０;",
               "6 2 ? 10");
  EXPECT_THAT(read_dice("unit,roll\ntank,6\nrifles,").problems, StartsWith("f:3: this row has no face"));
  EXPECT_THAT(read_dice("1\n6,,2").remarks, StartsWith("f:2: an empty cell"));
}

TEST(DiceText, NeverTakesTurnsForFaces) {
  for (const char* text :
       {"turn,die\n,6\n1,2\n2,5", "die;turn\n6;\n2;1\n5;2", "turn\tdie\n\t6\n1\t2\n2\t5", "turn die\n1 6\n1 2\n2 5",
        "Round,\n1,6\n1,2\n2,5", "turn|die\n1|6\n|2\n2|5", "turn,unit,die\n,,6\n,,2\n2,,5", ",die\n,6\n,2\n,5",
        "Turn #,die\n1,6\n1,2\n2,5", "#;die\n1;6\n2;2\n3;5", "No.,die\n1,6\n2,2\n3,5"}) {
    expect_faces(text, "6 2 5");
  }
  EXPECT_THAT(read_dice("turn,die\n1,\n1,2").problems, StartsWith("f:2: this row has no face"));
  EXPECT_THAT(read_dice("turn,die\n1\n1,2").problems, StartsWith("f:2: this row has no face"));
  EXPECT_THAT(read_dice(",die\n1,6\n2,2").problems, HasSubstr("several columns"));
  for (const char* text : {"1,6\n2,2\n3,5", "Zug Wurf\n1 6\n1 2\n2 5"})
    EXPECT_THAT(read_dice(text).remarks, HasSubstr("counts up")) << text;
  expect_rolls("1,6\n3,2\n3,5", "1 6; 3 2; 3 5");
  EXPECT_THAT(read_dice("6, ,2").remarks, HasSubstr("an empty cell"));
}

TEST(DiceText, TakesTheDieAndThePlayerFromASheet) {
  EXPECT_EQ(read_dice("d10\n6\n2").rolls, "d10 6; d10 2");
  EXPECT_EQ(read_dice("player,hex,die,face\nRed,D8,d10,6\nBlue,,d6,2").rolls, "Red d10 6; Blue d6 2");
  EXPECT_EQ(read_dice("unit,Roll (d10)\ntank,6").rolls, "d10 6");
  EXPECT_EQ(read_dice("player,face\nRed,6\nRED,2").rolls, "Red 6; Red 2");
  EXPECT_EQ(read_dice("Hill D8\n6").rolls, "6");
  EXPECT_THAT(read_dice("unit,2d6\ntank,5").remarks, HasSubstr("f:2: one number for 2d6 may be a total"));
}

TEST(DiceText, DoesNotBelieveAHeadingThatItsFacesContradict) {
  const ReadDice read = read_dice("d6\n6\n10");
  EXPECT_EQ(read.rolls, "6; 10");
  EXPECT_THAT(read.remarks, HasSubstr("f:3: a d6 cannot show 10"));
  EXPECT_EQ(read_dice("d6\n6\n10", 10).rolls, "d10 6; d10 10");
}

TEST(DiceText, KnowsTheLineOfEachFace) {
  Problems problems;
  Remarks remarks;
  EXPECT_EQ(parse_faces(source_of("1\n\n# note\n2"), problems, remarks).at(1).origin.line, 4);
}

TEST(DiceText, ReadsEachProgramsReport) {
  expect_faces("*** 3d10 = 7,10,2 *** <Blue>", "7 10 2");
  expect_faces("*** 2d6 = 3,5 *** &lt;Red 2&gt;", "3 5");
  expect_faces("*** 1d6 = 4 ***", "4");
  expect_faces("*** Fire #2 at 3=1 = 4,1 *** <Blue>", "4 1");
  expect_faces("3d10 (7, **10**, 2) = `19`", "7 10 2");
  expect_faces("**Result**: 1d6 (3) + 1d6 (**1**)\n**Total**: 4", "3 1");
  expect_faces("Blue Request: `[3d10]` Roll: `[10, 7, 2]` Result: `19`", "10 7 2");
  expect_faces("Your dice are: 3,6,1,1", "3 6 1 1");
  expect_faces("Results: [3,6,1,1]", "3 6 1 1");
}

TEST(DiceText, TakesNoDiceFromTalkOrMoves) {
  const ReadDice read = read_dice(
      "<Blue> - I need a 6\n* Tank 2 moves 0501 -> 0502 *\n*** 1d6 = 4 *** <Blue>\n* UNDO: *** 1d6 = 4 *** <Blue>\n"
      "<Red> - *** 1d6 = 6 *** <Red>\n&lt;Red&gt; - 5\n*** 2d6 = 1,2 *** <Red>\nRed rolled 2d6 and got 3 5");
  EXPECT_EQ(read.faces, "4 1 2");
  EXPECT_EQ(read.problems, "");
  EXPECT_THAT(read.remarks,
              AllOf(HasSubstr("f:4: a roll was undone"), HasSubstr("f:5: a player typed"), HasSubstr("f:8: ")));
}

TEST(DiceText, SaysWhenTypedFacesStandAmongPastedOnes) {
  const ReadDice read = read_dice("*** 1d6 = 4 ***\n6 2");
  EXPECT_EQ(read.faces, "4 6 2");
  EXPECT_THAT(read.remarks, StartsWith("f:2: "));
}

TEST(DiceText, RefusesWhatMayNotBeFaces) {
  for (const char* total : {"2d6 = 8", "*** 2d6 = 8 *** <Blue>", "*** 2D6 roll = 5 ***", "2d6 (8)"}) {
    EXPECT_THAT(read_dice(total).problems, HasSubstr("is a total")) << total;
  }
  EXPECT_THAT(read_dice("*** 1d6+1 = 4 ***").problems, HasSubstr("adds to its dice"));
  EXPECT_THAT(read_dice("2d6kh1 (~~1~~, 5) = `5`").problems, HasSubstr("drops some"));
  EXPECT_THAT(read_dice("*** 1d6 = 7 ***").problems, HasSubstr("a d6 cannot show 7"));
  EXPECT_THAT(read_dice("roll,face\n1,6\n2,3").problems, HasSubstr("several columns"));
  EXPECT_THAT(read_dice("<Blue> - I need a 6").problems, HasSubstr("holds no dice"));
  EXPECT_THAT(read_dice("some").problems, HasSubstr("holds no dice"));
  for (const char* text : {"6 x 2", "6\nsix", "-1", "2.5", "1. 6", "tank 6 2", "3-5", "3*6", "six\n2", "roll\nNaN\n2",
                           "roll\nabout\n2", "6\n#N/A\n2", "99999999999999999999"}) {
    EXPECT_THAT(read_dice(text).problems, HasSubstr("not the face of a die")) << text;
  }
}

}  // namespace
}  // namespace rollcall::input_tests
