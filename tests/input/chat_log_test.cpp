#include "reading_dice.h"

namespace rollcall::input_tests {
namespace {

std::string dice_sample(std::string_view name) { return support::source_path("tests/faults/dice") / name; }
ReadDice read_sample(std::string_view name) { return read_dice(support::read_bytes(dice_sample(name))); }

/// A tank's shot, which wants a d6, and a second one if it kills.
support::Ran shoot_with(const std::string& dice, const std::string& command = "play") {
  return support::run({command, dice_sample("shot.toml"), "--dice", dice, "--seed", "1"});
}

TEST(ChatLog, ReadsTheStoredSamplesInFull) {
  for (const auto& [name, faces] :
       {std::pair("two-groups.txt", "6 2"), std::pair("sets.txt", "3 6 1 5 2"), std::pair("vasl.txt", "6 5 3 4 1 2"),
        std::pair("reason.txt", "6"), std::pair("html-mail.txt", "6 2")}) {
    const ReadDice read = read_sample(name);
    EXPECT_EQ(read.faces, faces) << name;
    EXPECT_EQ(read.problems + read.remarks, "") << name;
  }
  EXPECT_EQ(read_sample("blank-first-cell.csv").faces, "6 2 5 3");
}

TEST(ChatLog, KnowsWhoRolledWhichDice) {
  expect_rolls("*** 3d10 = 7,10,2 *** <Blue>\n*** 2d6 = 3,5 *** &lt;Red 2&gt;", "Blue d10 7 10 2; Red 2 d6 3 5");
  expect_rolls("*** 1d6 = 4 *** <B> *** 1d10 = 7 *** <A>", "B d6 4; A d10 7");
  expect_rolls("*** (TH DR) 6,2 ***   <Red>   [1 / 5   avg   8.00 (9.80)]    (01.95)<Hull>", "Red d6 6 2");
  expect_rolls("🎲 **Red** Request: `1d6 + 1d10` Roll: `[6]` + `[9]` = **15**", "Red d6 6; Red d10 9");
  expect_rolls("Red Request: `[2 1d10]` Rolls:\n`[5]` Result: `5`\n`[7]` Result: `7`\nResults Total: `12`",
               "Red d10 5; Red d10 7");
  expect_rolls("Red Request: 2 1d6\nSet 1: Roll: [5] = 5\nSet 2: Roll: [1] = 1\nTotal: 6", "Red d6 5; Red d6 1");
  expect_rolls("@Red 🎲\n**Result**: 1d6 (3) + 1d10 (**1**)\n**Total**: 4\n1d6 (2) = `2`", "Red d6 3; Red d10 1; d6 2");
}

TEST(ChatLog, ReadsHtml) {
  expect_rolls("<div>your dice are: <b>6</b>,&nbsp;2</div><div>Your dice are: 1&#44;3.</div>", "6 2; 1 3");
  expect_rolls("<P>Results: [4]<BR/>Results: [5]", "4; 5");
  expect_rolls("<span class=\"x\">*** 2d6 = <b>3</b>,5 *** &lt;Red&gt;</span><br>", "Red d6 3 5");
  EXPECT_THAT(read_dice("Roll: [6] <s>[2]</s>").problems, HasSubstr("drops some"));
  EXPECT_THAT(read_dice("*** 2d6 = <img src=\"3.png\"> ***").problems, HasSubstr("shows no faces"));
}

TEST(ChatLog, TakesNoDiceFromAComment) {
  for (const char* comment : {"needs 1d6 (4)", "*** 1d6 = 4 ***", "Roll: [4] = 4", "undo: your dice are: 4"})
    expect_rolls(std::string("Red Request: 1d6 Roll: [6] = 6 Reason: ") + comment, "Red d6 6");
  expect_rolls("**needs 1d6 (4)**: 1d6 (6)\n**Total**: 6", "d6 6");
  expect_rolls("*** 1d6 = 6 *** # not 1d6 (4)", "d6 6");
  expect_rolls("6 # Roll: [4]", "6");
  const ReadDice read = read_dice("1d6 (6) = `6` needs 1d6 (4)");
  EXPECT_EQ(read.faces, "6");
  EXPECT_THAT(read.remarks, HasSubstr("left out"));
}

TEST(ChatLog, CountsAnUndoneRollOnceInEveryLanguage) {
  for (const char* word : {"UNDO: ", "Annulation: ", "Annulation : ", "DESHACER: ", "ANNULLA: ", "FORTRYD: ",
                           "ONGEDAAN MAKEN: ", "WSTECZ: ", "巻き戻し: ", "撤销："}) {
    const ReadDice read = read_dice(fmt::format("*** 1d6 = 2 *** <Red>\n* {}*** 1d6 = 6 *** <Blue>", word));
    EXPECT_EQ(read.faces, "2") << word;
    EXPECT_THAT(read.remarks, StartsWith("f:2: a roll was undone")) << word;
  }
  EXPECT_EQ(read_sample("undo-french.txt").faces, "6");
  const ReadDice unknown = read_dice("*** 1d6 = 6 *** <Blue>\n* PERUUTA: *** 1d6 = 6 *** <Blue>");
  EXPECT_EQ(unknown.faces, "6");
  EXPECT_THAT(unknown.remarks, HasSubstr("undone"));
  expect_faces("* Attack: *** 1d6 = 6 ***\n* Attack: *** 1d6 = 6 ***", "6 6");
}

TEST(ChatLog, SpeaksOfARollThatMayBeOnlyQuoted) {
  for (const char* line :
       {"* Rückgängig: *** 1d6 = 5 ***", "* ОТМЕНА *** 1d6 = 1 ***", "Red: it was *** 1d6 = 1 ***", "I need: 1d6 (4)",
        "I need: 1d6 (4)\n*** 1d6 = 2 ***", "1d6 (4) = `4` 1d6 (3)", "Red Request: 1d6 ! Roll: [4] Roll: [6] = 6"}) {
    EXPECT_THAT(read_dice(std::string("*** 1d6 = 1 ***\n") + line).remarks, StartsWith("f:2: ")) << line;
  }
  expect_rolls("[12:03] *** 1d6 = 1 ***\n* *** 1d6 = 1 ***", "d6 1; d6 1");
}

TEST(ChatLog, ReadsAReportThatIsBrokenIntoLines) {
  expect_rolls("Red Request: 1d10\nRoll: [6]\nResult: 6\nReason: 1d6 (4)", "Red d10 6");
  for (const char* text : {"Red Request: 2d6\nRoll: [6, 2]\nResult: 9", "Red Request: 2d6 k1\nRoll: [6, 2]"})
    EXPECT_THAT(read_dice(text).problems, HasSubstr("may not be the faces")) << text;
}

TEST(ChatLog, KnowsAButtonsDiceInOtherLanguages) {
  expect_rolls("*** 1W10 = 3 ***\n*** 2T6 = 3,5 ***\n*** 1k6 = 2 ***\n*** T72 = 4 ***", "d10 3; d6 3 5; d6 2; 4");
  EXPECT_THAT(read_dice("*** 2W6 = 5 ***").problems, HasSubstr("is a total"));
}

TEST(ChatLog, RefusesNumbersThatMayNotBeTheFaces) {
  EXPECT_THAT(read_sample("keep-highest.txt").problems, HasSubstr("may not be the faces"));
  EXPECT_THAT(read_sample("wrong-total.txt").problems, HasSubstr("the total 13, and its dice make 23"));
  for (const char* text : {"Red Request: `[2d6 k1]` Roll: `[6, 2]` Result: `6`", "Red Request: 3d6 d1 Roll: [6, 2] = 8",
                           "Red Request: 2d6 r1 Roll: [6, 2] = 8", "Red Request: 2d6e6 Roll: [6, 3, 2] = 11",
                           "Roll: [6, ~~2~~]", "Red Rolls:\n[6, 1] Result: 6", "2d6 (3, 5) = `9`",
                           "**Result**: 2d6 (3, 5)\n**Total**: 9", "1d6mi3 (1 -> 3) = 3", "2d6ro1 (3, 5) = 8",
                           "1d6 (3) * 2 = 6", "*** 2d6+1 to hit = 4,5 ***", "*** 2d6 (+1) = 4,5 ***"}) {
    EXPECT_THAT(read_dice(text).problems, HasSubstr("may not be the faces")) << text;
  }
  EXPECT_THAT(read_dice("*** (IFT DR) 11 *** <Red>").problems, HasSubstr("is a total"));
  EXPECT_THAT(read_dice("Red Request: 2d6 Roll: [8] = 8").problems, HasSubstr("is a total"));
  EXPECT_THAT(read_dice("*** 1d6+1d10 = 3,4 ***").problems, HasSubstr("several sizes"));
}

TEST(ChatLog, UsesTheFacesOfARollThatAddsToItsTotal) {
  for (const char* text :
       {"1d6 (4) + 2 = `6`", "Red Request: 1d6 + 2 Roll: [4] + 2 = 6", "Request: `[1d6+2]` Roll: `[4]` Result: `6`"}) {
    expect_faces(text, "4");
    EXPECT_THAT(read_dice(text).remarks, HasSubstr("+2")) << text;
  }
}

TEST(ChatLog, SpeaksOfEachLineThatMayHoldARoll) {
  for (const char* line :
       {"Red rolled a 6", "* Red rolls 2d6 = 3,5", "*** Angriff 3,5 *** <Red>", "Red: 6", "Wurf [3, 5] von Rot", "⚅ ⚁",
        "<Red> - I threw 6 2 at home", "*** Weather = Rain ***", "Red got 3 and 5",
        "*** 1d6 = 4 *** <Red> and 2d6 gave 3 5", "Roll: [4] = 4 and then [5]", "2d6 -> 3-5",
        "Red hat eine 6 gewürfelt", "Red got 6", "Red rolled a six", "Red -> 3,5", "* Red: 3,5 -> hit *"}) {
    EXPECT_THAT(read_dice(std::string("*** 1d6 = 1 ***\n") + line).remarks, StartsWith("f:2: ")) << line;
  }
  for (const char* line : {"<Blue> - I need a 6", "* Tank 2 moves 0501 -> 0502 *", "* New: Axis Turn 1 - MPh *",
                           "/roll 2d6", "Dice Maiden - Today at 12:03"}) {
    expect_rolls(std::string("*** 1d6 = 1 ***\n") + line, "d6 1");
  }
  EXPECT_THAT(read_dice("*** 1d6 = 1 ***" + repeated("\nRed rolled a 6", 150)).remarks,
              HasSubstr("f:102: there are more remarks"));
}

TEST(ChatLog, KnowsWhichRollsWereSorted) {
  expect_rolls("Request: 3d6 Roll: [6, 2, 2] = 10\nRoll: [4, 4]", "d6 6>2>2; 4 4");
  expect_rolls("Request: 2d6 ul Roll: [6, 2] = 8\nRed Roll: [6, 2] Result: 8 Reason: unsort\nResults: [6,2]",
               "d6 6 2; Red 6 2; 6 2");
  // Five pairs all rise or all fall one time in 16, and six one time in 32.
  EXPECT_THAT(read_dice(repeated("*** 2d6 = 2,5 ***\n", 5)).rolls, Not(HasSubstr(">")));
  EXPECT_THAT(read_dice(repeated("*** 2d6 = 2,5 ***\n", 6)).rolls, StartsWith("d6 2>5;"));
  EXPECT_THAT(read_dice(repeated("*** 2d6 = 2,5 ***\n", 9) + "*** 2d6 = 5,2 ***").rolls, Not(HasSubstr(">")));
}

TEST(ChatLog, PicksOneKindOfDie) {
  const ReadDice read = read_dice("*** 1d10+1 = 11 ***\n*** 1d6 = 2 ***\nResults: [3]\n1d6 (4) + 1d8 (7) = 11", 6);
  EXPECT_EQ(read.rolls, "d6 2; d6 3; d6 4");
  EXPECT_EQ(read.remarks, "f: --sides asks for d6, so these are left out: 1 face of d8 and 1 face of d10");
  EXPECT_THAT(read_dice("*** 1d10 = 6 ***", 6).problems, HasSubstr("holds no d6"));
}

TEST(PastedDice, DoNotServeAnotherKindOfDie) {
  for (const char* command : {"play", "judge"}) {
    const support::Ran ran = shoot_with(dice_sample("d10-for-d6.txt"), command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("d10-for-d6.txt:1: this 6 was rolled on a d10, and a d6 is wanted here")) << command;
  }
}

TEST(PastedDice, MayDrawALotWithALargerDie) {
  const Die lot(2);
  EXPECT_EQ(face_on({.value = 2, .sides = 6}, lot), 2);
  EXPECT_THAT(error_of([&] { face_on({.value = 0, .sides = 10}, lot); }), HasSubstr("a d2 cannot show 10"));
}

TEST(PastedDice, GetARemarkIfASortedRollServesTwoRulings) {
  const support::Ran ran = shoot_with(dice_sample("sorted.txt"));
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("sorted.txt:1: this roller sorts"));
  EXPECT_EQ(shoot_with(dice_sample("two-groups.txt")).err, "");

  // One pool is one ruling, whatever its order.
  const ThrownFaces pool{{.value = 6}, {.value = 2, .sorted = true}};
  TableDice dice(Tray(pool), std::nullopt);
  Faces faces;
  dice.roll({.die = Die(6), .count = 2}, {}, faces);
  EXPECT_THAT(dice.remarks(), IsEmpty());
}

}  // namespace
}  // namespace rollcall::input_tests
