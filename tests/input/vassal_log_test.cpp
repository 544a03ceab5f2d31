#include "rollcall/input/vassal_log.h"

#include <zip.h>

#include <initializer_list>

#include "reading_dice.h"

namespace rollcall::input_tests {
namespace {

/// Joins commands as VASSAL does, to be held in another.
std::string sequence_of(std::initializer_list<std::string> commands) {
  std::string joined;
  for (const std::string& command : commands) {
    if (&command != commands.begin()) joined += '\x1b';
    const char* quote = command.ends_with('\\') ? "'" : "";
    joined += quote;
    for (const char c : command) joined += c == '\x1b' ? std::string("\\\x1b") : std::string(1, c);
    joined += quote;
  }
  return joined;
}

std::string step_of(std::initializer_list<std::string> commands) { return "LOG\t" + sequence_of(commands); }

std::string scrambled(std::string_view text) {
  std::string digits = "!VCSKa7";
  for (const char c : text) digits += fmt::format("{:02x}", static_cast<unsigned char>(c) ^ 0xa7);
  return digits;
}

std::string zipped(std::string_view text, const char* name = "savedGame") {
  const support::Scratch scratch;
  zip_t* zip = zip_open(scratch.path("zip").c_str(), ZIP_CREATE, nullptr);
  const zip_int64_t entry = zip_file_add(zip, name, zip_source_buffer(zip, text.data(), text.size(), 0), 0);
  zip_set_file_compression(zip, static_cast<zip_uint64_t>(entry), ZIP_CM_DEFLATE, 1);
  EXPECT_EQ(zip_close(zip), 0);
  return support::read_bytes(scratch.path("zip"));
}

std::string vlog_of(std::initializer_list<std::string> steps) { return zipped(scrambled(sequence_of(steps))); }

TEST(VassalLog, GivesTheRollsOfItsChatAndNothingElse) {
  const std::string commands = sequence_of(
      {"begin_save", sequence_of({"+/1/label;*** 1d6 = 1 ***", "+/2/stack/Map;100;100"}), "end_save",
       step_of({"CHAT<Blue> - I need a 6"}),
       step_of({"CHAT*** 2d6 = <b>3</b>,5 *** &lt;Jäger&gt;", "MutableProperty\t2d6_result\t1,1\t3,5\tModule"}),
       step_of({"M/1/Map/3/4", "CHAT* Tank 2 moves 0501 -> 0502 *"}),
       step_of({"CHAT*** (RS dr) 2 ***   <Red>      [1 / 1   avg   2.00 (2.00)]    (01.86)"}),
       step_of({"CHAT*** 1d10 = 7 *** <Red> \\", "D/1"})});
  for (const std::string& file : {zipped(scrambled(commands)), zipped(commands), scrambled(commands)})
    expect_rolls(file, "Jäger d6 3 5; Red d6 2; Red d10 7");
}

TEST(VassalLog, FindsACommandAtAnyDepth) {
  std::string nested = "CHAT*** 1d6 = 4 ***";
  for (int depth = 0; depth < 100; ++depth) nested = step_of({"D/1", nested});
  expect_rolls(vlog_of({nested}), "d6 4");
  expect_rolls(vlog_of({repeated("'LOG\t", 20'000) + "CHAT*** 1d6 = 4 ***" + repeated("'", 20'000)}), "d6 4");
}

TEST(VassalLog, KnowsAnUndoByItsMarksWhateverItsWord) {
  const ReadDice read =
      read_dice(vlog_of({step_of({"CHAT*** 1d6 = 1 *** <Red>"}),
                         step_of({"UNDO\ttrue", "CHAT* ΑΝΑΙΡΕΣΗ *** 1d6 = 1 *** <Red>", "UNDO\tfalse"}),
                         step_of({"UNDO\ttrue", "CHAT* UNDO: * Tank 2 moves 0501 -> 0502 *", "UNDO\tfalse"}),
                         step_of({"CHAT*** 1d6 = 6 *** <Red>"})}));
  EXPECT_EQ(read.faces, "1 6");
  EXPECT_THAT(read.remarks, AllOf(StartsWith("f:2: a roll was undone"), Not(HasSubstr("f:3"))));
}

TEST(VassalLog, TakesNoRollThatAPlayerTyped) {
  for (const char* typed : {"*** 1d6 = 6 *** <Red>", "well<br>*** 1d6 = 6 *** &lt;Red&gt;", "well\n*** 1d6 = 6 ***"}) {
    const ReadDice read =
        read_dice(vlog_of({step_of({"CHAT*** 1d6 = 1 ***"}), step_of({std::string("CHAT&lt;Red&gt; - ") + typed})}));
    EXPECT_EQ(read.faces, "1") << typed;
    EXPECT_THAT(read.remarks, StartsWith("f:2: a player typed")) << typed;
  }
}

TEST(VassalLog, SaysWhatIsWrongWithAFile) {
  const auto error_in = [](const std::string& file) { return error_of([&] { read_dice(file); }); };
  const std::string whole = vlog_of({step_of({"CHAT*** 1d6 = 1 ***"})});
  std::string altered = whole;
  altered[45] ^= 1;  // in the packed text, which follows a header of 30 bytes and its name
  for (const std::string& file : {whole.substr(0, whole.size() / 2), altered, zipped("!VCSKa7f"), zipped("!VCSKa7zz"),
                                  vlog_of({step_of({"UNDO\ttrue"})})}) {
    EXPECT_THAT(error_in(file), StartsWith("f: this file is damaged"));
  }
  EXPECT_THAT(error_in(zipped("6", "xl/workbook.xml")), HasSubstr("no log of VASSAL's"));
  EXPECT_THAT(read_dice(vlog_of({"begin_save", "end_save"})).problems, StartsWith("f: holds no dice"));
  EXPECT_THAT(read_dice(vlog_of({step_of({"CHAT*** 2d6 = 8 ***"})})).problems, StartsWith("f:1: 2d6 = 8 is a total"));
}

TEST(VassalLog, UnpacksOnlyUpToALimit) {
  const std::string bomb = zipped(std::string(most_vassal_bytes + 1, '0'));
  EXPECT_THAT(error_of([&] { read_dice(bomb); }), HasSubstr("unpacks to a size over the limit of 64 MiB"));
}

TEST(VassalLog, ServesLuckAndPlay) {
  using support::at;
  const support::Scratch scratch;
  const std::string log = scratch.write(
      "turn.vlog", vlog_of({step_of({"CHAT*** 1d6 = 6 *** <Blue>"}), step_of({"CHAT*** 1d10 = 9 *** <Blue>"}),
                            step_of({"CHAT*** 1d6 = 2 *** <Red>"})}));
  const Node luck = support::parse_json(support::run({"luck", log, "--json"}).out);
  EXPECT_EQ(at(luck, "dice/0/faces"), Node(Node::List{0, 1, 0, 0, 0, 1}));
  EXPECT_EQ(at(luck, "dice/1/sides"), Node(10));
  EXPECT_EQ(at(luck, "by_player/1/player"), Node("Red"));
  EXPECT_EQ(at(luck, "by_player/1/faces"), Node(Node::List{0, 1, 0, 0, 0, 0}));
  EXPECT_EQ(support::run({"luck", "--dice", log, "--sides", "10"}).out,
            support::run({"luck", log, "--sides", "10"}).out);
  EXPECT_THAT(support::run({"luck", log, log}).err, HasSubstr("count twice"));

  const std::string shot = support::source_path("tests/faults/dice/shot.toml");
  EXPECT_THAT(support::run({"play", shot, "--dice", log}).err, HasSubstr("turn.vlog:2: this 9 was rolled on a d10"));
  const support::Ran played = support::run({"play", shot, "--dice", log, "--sides", "6"});
  EXPECT_EQ(played.status, 0);
  EXPECT_EQ(played.out, support::run({"play", shot, "--dice", scratch.write("dice.txt", "6 2")}).out);
}

}  // namespace
}  // namespace rollcall::input_tests
