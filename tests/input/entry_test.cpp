#include "rollcall/input/entry.h"

#include <utility>

#include "reading.h"

namespace rollcall::input_tests {
namespace {

class EntryTest : public testing::Test {
 protected:
  Entry file(std::string_view text) {
    node_ = toml_of(text);
    return {node_, problems_};
  }
  Entry value(std::string_view text) { return file("v = " + std::string(text))["v"]; }
  /// The problems since it was last asked.
  std::string problems() { return all_of(std::exchange(problems_, {})); }

 private:
  Node node_;
  Problems problems_;
};

TEST_F(EntryTest, ReadsEachSpellingOfAValue) {
  for (const char* hex : {"\"0505\"", "505", "0505", "05.05", "5.05", "\"05.05\"", "\" 505 \""})
    EXPECT_EQ(value(hex).hex(), Hex(5, 5)) << hex;
  EXPECT_EQ(value("10.10").hex(), Hex(10, 10));
  for (const char* six : {"6", "\"6\"", "06", "6.0", "\"+6\""}) EXPECT_EQ(value(six).number({0, 9}), 6) << six;
  EXPECT_EQ(value("−1").number({-1, 9}), -1);
  for (const char* yes : {"true", "TRUE", "yes", "\"True\"", "1"}) EXPECT_TRUE(value(yes).flag()) << yes;
  for (const char* no : {"false", "No", "off", "0"}) EXPECT_FALSE(value(no).flag(true)) << no;
  for (const char* odds : {"\"1-2\"", "1:2", "1–2", "2-4"}) EXPECT_EQ(value(odds).ratio(), Ratio(1, 2)) << odds;
  for (const char* at : {"[10.5, 3]", "\"10.5, 3\"", "[\"10.50\", 3.0]"})
    EXPECT_EQ(value(at).point(), Point(1050, 300)) << at;
  EXPECT_EQ(value("2.5”").length({0, 9}), Length{250});
  EXPECT_EQ(value("Destroyed").choice(Status::ok), Status::destroyed);
  EXPECT_EQ(value("false").choice(names("on", "off")), 1);
  EXPECT_EQ(value("red").choice(names("Red", "red")), 1);
  EXPECT_EQ(value("101").name(), "101");
  EXPECT_EQ(value("\" a \\t b\\n\"").text(), "a b");
  EXPECT_EQ(value("505").items(3).size(), 1);
  EXPECT_EQ(problems(), "");
}

TEST_F(EntryTest, GivesTheFallbackAndAProblemForAWrongValue) {
  EXPECT_EQ(value("12").number({0, 9}, 4), 4);
  EXPECT_EQ(problems(), "f:1: \"v\" should be a whole number from 0 to 9, not 12");
  for (const char* number : {"1.5", "1.000", "six", "true", "[1]", "99999999999999999999"}) {
    value(number).number({0, 2000});
    EXPECT_THAT(problems(), HasSubstr("whole number")) << number;
  }
  for (const char* hex : {"55", "10.1", "50505", "\"5,5\""}) {
    value(hex).hex();
    EXPECT_THAT(problems(), HasSubstr("a hex")) << hex;
  }
  for (const char* at : {"[1]", "[1, 2, 3]", "[1.005, 2]", "[400, 2]"}) {
    value(at).point();
    EXPECT_THAT(problems(), HasSubstr("a point")) << at;
  }
  value("pined").choice(Status::ok);
  EXPECT_THAT(problems(), HasSubstr("did you mean \"pinned\"?"));
  value(R"("a\u001b")").name();
  EXPECT_THAT(problems(), AllOf(HasSubstr("control character"), Not(HasSubstr("\x1b"))));
  value(repeated("x", 201)).name();
  EXPECT_THAT(problems(), HasSubstr("limit of 200"));
  EXPECT_EQ(value("[1, 2, 3]").items(2).size(), 2);
  EXPECT_THAT(problems(), HasSubstr("the limit is 2"));
  EXPECT_FALSE(value("3")["rows"]);
  EXPECT_THAT(problems(), HasSubstr("should be a table"));
}

TEST_F(EntryTest, FindsKeysHoweverSpeltAndReportsAllOthers) {
  const Entry unit = file("\n[unit]\nDefense = 3\nChem-Suits = true\natack = 1\ndefence = 4")["UNIT"];
  EXPECT_TRUE(unit["chem_suits"].flag());
  EXPECT_EQ(unit["defence"].number({0, 9}), 4);
  unit.allow_only({"defence", "chem_suits", "attack", "id"});
  unit.required("id");
  EXPECT_EQ(problems(),
            "f:2: \"id\" is missing from \"unit\"\n"
            "f:5: unknown key \"atack\" in \"unit\"; did you mean \"attack\"?\n"
            "f:6: \"defence\" is given twice, also as \"Defense\"");
}

}  // namespace
}  // namespace rollcall::input_tests
