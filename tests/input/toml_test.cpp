
#include <array>
#include <random>
#include <utility>

#include "reading.h"
#include "rollcall/core/limits.h"

namespace rollcall::input_tests {
namespace {

std::string toml_error(std::string_view text) {
  return error_of([&] { toml_of(text); });
}

TEST(Toml, KeepsTheFilesOrderAndLines) {
  Node file =
      toml_of("zebra = 1\napple = [\n 1,\n 2]\norders = \"\"\"\nend\n\"\"\"\nm.b = '''x\ny'''\n[[unit]]\n[[unit]]\n");
  std::string keys;
  for (const auto& member : *file.get<Node::Table>()) keys += member.key + " ";
  EXPECT_EQ(keys, "zebra apple orders m unit ");
  EXPECT_EQ(file["apple"].get<Node::List>()->back().origin().line, 4);
  EXPECT_EQ(file["orders"].origin().line, 6);
  EXPECT_EQ(file["m"].origin().line, 8);
  EXPECT_EQ(file["m"]["b"].origin().line, 8);
  EXPECT_EQ(file["unit"].get<Node::List>()->back().origin().line, 11);
}

TEST(Toml, ForgivesWhatPeopleType) {
  const std::array<std::pair<std::string_view, std::string_view>, 17> forms{{
      {"a = [\n{ b = 1 }\n{ b = 2 }]", "a = [{ b = 1 }, { b = 2 }]"},
      {"a = [0xf_f, 0b11]", "a = [255, 3]"},
      {"a = “x”", R"(a = "x")"},
      {"a = ‘Bob’s tank’", R"(a = "Bob’s tank")"},
      {"a = “The “big”, bad one” # note", R"(a = "The “big”, bad one")"},
      {"a = [„x“, «y», \"z”]", R"(a = ["x", "y", "z"])"},
      {"a = “””\nend\n“””\nb = 1", "a = \"end\\n\"\nb = 1"},
      {"“a b” = { “c” = “d” }", R"("a b" = { c = "d" })"},
      {"a = [0505, 05.05, 1-2, 1:2, TRUE, ?]", R"(a = ["0505", "05.05", "1-2", "1:2", "TRUE", "?"])"},
      {"start = turn 4 blue move # note", R"(start = "turn 4 blue move")"},
      {"close = 10\"", R"(close = '10"')"},
      {"[type.Jägerzug]\nchem suits = true", "[type.\"Jägerzug\"]\n\"chem suits\" = true"},
      {"[[ танк ]]\nx = 1", "\"танк\" = [{ x = 1 }]"},
      {"a = { b = 1, }", "a = { b = 1 }"},
      {"a = {\n b = 1, # note\n c = 2,\n}\nd = 3", "a = { b = 1, c = 2 }\nd = 3"},
      {"> a = \"\"\"\n> end\n> \"\"\"\n>\n> > b = 1", "a = \"end\\n\"\nb = 1"},
      {"a = +1_000", "a = 1000"},
  }};
  for (const auto& [typed, strict] : forms) EXPECT_EQ(toml_of(typed), toml_of(strict)) << typed;
}

TEST(Toml, LeavesTheTextOfACleanFileAlone) {
  EXPECT_EQ(toml_of(R"(t = "Bob’s “last”, – stand # [1]")")["t"], Node("Bob’s “last”, – stand # [1]"));
  EXPECT_EQ(toml_of(R"(t = """say "x"""")")["t"], Node("say \"x\""));
  EXPECT_EQ(toml_of(R"(t = ['C:\', "\"", ""] # it's)")["t"], Node(Node::List{"C:\\", "\"", ""}));
}

TEST(Toml, KeepsTheDigitsOfNumbers) {
  EXPECT_EQ(toml_of("a = [10.10, -0.5, 18446744073709551615, 7]")["a"],
            Node(Node::List{Decimal{"10.10"}, Decimal{"-0.5"}, Decimal{"18446744073709551615"}, 7}));
}

TEST(Toml, KeepsLinesAfterAnInlineTableOfSeveral) {
  EXPECT_EQ(toml_of("a = {\nb = 1\n}\nc = 2")["c"].origin().line, 4);
}

TEST(Toml, NamesTheLineAndCauseOfASlip) {
  EXPECT_THAT(toml_error("a = 1\nb = \"x\nc = 2"), StartsWith("f:2: a text in quotes is never closed"));
  EXPECT_THAT(toml_error("a = 1\nb = \"\"\"\nend\n"), StartsWith("f:2: a text in quotes is never closed"));
  EXPECT_THAT(toml_error("a = [\n{ b = 1 },\nc = 2"), StartsWith("f:1: this [ is never closed"));
  EXPECT_THAT(toml_error("a = [\n{ b = 1,\n{ b = 2 },\n]"), StartsWith("f:2: this { is never closed"));
  EXPECT_THAT(toml_error("a = 1\na = 2"), AllOf(StartsWith("f:2:"), HasSubstr("given before")));
  EXPECT_THAT(toml_error("a = 1\nturns: 2"), AllOf(StartsWith("f:2:"), HasSubstr("key = value")));
  EXPECT_THAT(toml_error("a =\nb = 1"), AllOf(StartsWith("f:1:"), HasSubstr("missing")));
  EXPECT_THAT(toml_error("a = { b = 1 c = 2 }"), AllOf(StartsWith("f:1:"), HasSubstr("comma")));
  EXPECT_THAT(toml_error(R"(a = "C:\Users")"), HasSubstr("backslash"));
  EXPECT_THAT(toml_error("a = tank\""), StartsWith("f:1:"));
}

TEST(Toml, ReportsTheSlipsOfSeveralLinesAtOnce) {
  EXPECT_THAT(toml_error("a: 1\nb = 2\nc = \"x\nd = [\n{ e = 1 f = 2 },\n{ e = 1 },\n]"),
              testing::MatchesRegex("f:1: [^\n]*\nf:3: [^\n]*\nf:5: [^\n]*"));
}

TEST(Toml, RefusesWhatIsPastALimit) {
  EXPECT_EQ(toml_error("a = " + repeated("[", limits::nesting) + repeated("]", limits::nesting)), "");
  EXPECT_THAT(toml_error("a = " + repeated("[", 100'000)), HasSubstr("nested past the limit"));
  EXPECT_THAT(toml_error("a = " + repeated("{a=", 100'000)), HasSubstr("nested past the limit"));
  EXPECT_THAT(toml_error(repeated("a.", 100'000) + "a = 1"), HasSubstr("nested past the limit"));
  EXPECT_THAT(toml_error("[" + repeated("a.", 100'000) + "a]"), HasSubstr("nested past the limit"));
  EXPECT_THAT(toml_error("[" + repeated("a.", 10) + "a]\n" + repeated("a.", 10) + "a = 1"), HasSubstr("nested past"));
  EXPECT_THAT(toml_error("a = [" + repeated("[],", limits::values_in_a_file) + "]"), HasSubstr("250,000 values"));
  EXPECT_THAT(toml_error(repeated("[[a]]\n", limits::tables_in_a_file + 1)), HasSubstr("tables"));
}

TEST(Toml, IsWrittenAsAPersonWould) {
  Node file;
  file["map"]["woods"] = Node::List{"0405"};
  file["orders"] = "\"1st Platoon\" fire x\nend\n";
  file["unit"].push(Node::Table{{"id", "tank"}, {"at", Point(1050, 300)}});
  file["type"]["Jägerzug"]["enclosed"] = true;
  file["turns"] = 3;
  EXPECT_EQ(to_toml(file), R"(turns = 3
unit = [
  { id = "tank", at = [10.5, 3] },
]
orders = """
"1st Platoon" fire x
end
"""

[map]
woods = ["0405"]

[type."Jägerzug"]
enclosed = true
)");
}

TEST(Toml, ReadsBackAnyTextThatItWrote) {
  constexpr std::array pieces{"\"", "\"\"\"", "'", "\\", "\n",   "\r",     "\t",     " ",      "a",  "#", "“",
                              "”",  "=",      ".", ">",  "\x1b", "\u00a0", "\u0303", "\u2028", "🎲", "]"};
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    std::string text;
    for (auto size = random() % 8; size > 0; --size) text += pieces.at(random() % pieces.size());
    Node file;
    file[text] = text;
    file["table"][text] = Node::List{text, Node::Table{{text, text}}};
    ASSERT_EQ(toml_of(to_toml(file)), file) << to_toml(file);
  }
}

TEST(Toml, MeetsAnyMuddleWithAMessage) {
  constexpr std::array pieces{"\"", "\"\"\"", "'", "\\", "\n", " ", "a", "#",  "“",   "”", "=", " = ",
                              ".",  ",",      "[", "]",  "{",  "}", "1", "0x", "1.5", "é", "-", ":"};
  std::mt19937 random(2);
  for (int round = 0; round < 1000; ++round) {
    std::string text = round % 2 == 0 ? "a = " : "";
    for (auto size = random() % 12; size > 0; --size) text += pieces.at(random() % pieces.size());
    ASSERT_THAT(toml_error(text), testing::AnyOf("", testing::ContainsRegex("^f:[0-9]+: "))) << text;
  }
}

}  // namespace
}  // namespace rollcall::input_tests
