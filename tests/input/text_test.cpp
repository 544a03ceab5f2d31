#include "reading.h"
#include "rollcall/core/limits.h"
#include "rollcall/input/spelling.h"

namespace rollcall::input_tests {
namespace {

using namespace std::string_view_literals;

std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xff);
    bytes += static_cast<char>(big_endian ? unit & 0xff : unit >> 8);
  }
  return bytes;
}

TEST(Text, ReadsEveryEncodingThatNotepadSaves) {
  const std::string clean = "Jäger’s fire\nend\n";
  EXPECT_EQ(source_of(clean).text, clean);
  EXPECT_EQ(source_of("\xef\xbb\xbf" + clean).text, clean);
  EXPECT_EQ(source_of("J\xe4ger\x92s fire\r\nend\r\n").text, clean);
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(source_of(as_utf16(u"\ufeffJäger’s fire\r\nend\r\n", big_endian)).text, clean);
    EXPECT_EQ(source_of(as_utf16(u"Jäger’s fire\r\nend\r\n", big_endian)).text, clean);
    EXPECT_EQ(source_of(as_utf16(u"танк fire 戦車🎲\n", big_endian)).text, "танк fire 戦車🎲\n");
  }
}

TEST(Text, TakesAnyLineEnds) { EXPECT_EQ(source_of("a\rb\r\nc\r\r\nd\u2028e\r\rf\x1a").text, "a\nb\nc\nd\ne\n\nf"); }

TEST(Text, ClearsWhatCannotBeSeen) { EXPECT_EQ(source_of("ta\u200bnk\u00a0fi\u00adre\u3000x").text, "tank fire x"); }

TEST(Text, DropsTheFenceOfAForumPost) { EXPECT_EQ(source_of("```toml\na\n```\n").text, "\na\n"); }

TEST(Text, JoinsAccentsToTheirLetters) {
  EXPECT_EQ(source_of("Ja\u0308ger E\u0301le\u0300ve Z\u030ciz\u030cka бои\u0306 q\u0308 Vie\u0323\u0302t").text,
            "Jäger Élève Žižka бой q\u0308 Vi\u1ec7t");
  EXPECT_EQ(source_of(repeated("\u0301\u0323", 1'000)).text, repeated("\u0301\u0323", 1'000)) << "too many to sort";
}

// Its title, sides and units have accents that release 0.1.0 left apart from their letters.
TEST(Text, LeavesTheNamesInAStoredLogAsTheyAre) {
  const support::Ran ran = support::run({"verify", support::source_path("tests/input/separate-accents.replay")});
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
}

TEST(Text, TakesTwoColumnsForAWideLetterAndNoneForAnAccent) { EXPECT_EQ(display_width("戦車 é q\u0308"), 8U); }

TEST(Text, NamesWhatIsNotText) {
  EXPECT_THAT(error_of([] { source_of("PK\x03\x04 and so on"); }), HasSubstr("CSV"));
  EXPECT_THAT(error_of([] { source_of("{\\rtf1 tank}"); }), HasSubstr("rich text"));
  EXPECT_THAT(error_of([] { source_of("\x01\0\0\0\x02\0\0\0\0"sv); }), HasSubstr("not a text file"));
  EXPECT_THAT(error_of([] { source_of("Jäger\nJ\xe4ger"); }), StartsWith("f:2: the file mixes UTF-8"));
  EXPECT_THAT(error_of([] { source_of("\xff\xfex\0y"sv); }), HasSubstr("cut short"));
}

TEST(Text, NamesWhyAFileCannotBeRead) {
  const support::Scratch folder;
  folder.write("big", std::string(limits::text_file_bytes + 1, 'x'));
  EXPECT_THAT(error_of([&] { read_text_file(folder.path("big")); }), HasSubstr("limit of 4 MiB"));
  EXPECT_THAT(error_of([&] { read_text_file(folder.path("gone")); }), HasSubstr("gone: cannot read the file"));
  EXPECT_THAT(error_of([&] { read_text_file(folder.path()); }), HasSubstr("it is a folder"));
}

TEST(Spelling, ForgivesCaseDashesAndAmericanSpelling) {
  EXPECT_TRUE(same_word("First Fire", "first-fire"));
  EXPECT_TRUE(same_word("first–fire", "first_fire"));
  EXPECT_TRUE(same_word("DEFENSE", "defence"));
  EXPECT_TRUE(same_word("front_armour_value", "Front-Armor-Value"));
  EXPECT_TRUE(same_word("salvos", "salvoes"));
  EXPECT_FALSE(same_word("defenses", "defence"));
  EXPECT_FALSE(same_word("fire", "fires"));
  EXPECT_FALSE(same_word("mortar", "mortal"));
}

TEST(Spelling, FoldsNamesInOtherScripts) { EXPECT_EQ(folded_name("ÉLÈVE’S ТАНК ŁÓDŹ Ω Ẩ"), "élève's танк łódź ω ẩ"); }

TEST(Spelling, QuotesTextSafely) {
  EXPECT_EQ(in_quotes("a\x1b[2J"), "\"a\uFFFD[2J\"");
  EXPECT_EQ(in_quotes("x" + repeated("é", 500)), "\"x" + repeated("é", 39) + "…\"");
}

}  // namespace
}  // namespace rollcall::input_tests
