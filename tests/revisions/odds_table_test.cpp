#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "dispute/table.h"
#include "rollcall/study/compare/varying.h"

namespace rollcall {
namespace {

using support::at;
using support::stack_scenario;
using testing::ElementsAre;
using testing::HasSubstr;

class OddsTable : public support::Table {
 protected:
  support::Ran table(std::vector<std::string> words) {
    words.insert(words.end(), {"--of", "rifles destroyed"});
    return on("table", stack_scenario("tank fire rifles"), std::move(words));
  }
};

TEST(Varying, TakesListsRunsAndBrackets) {
  EXPECT_THAT(parse_varying("turns = 3..1, 7").values, ElementsAre("3", "2", "1", "7"));
  EXPECT_THAT(parse_varying("unit.a.at=0109..0111").values, ElementsAre("0109", "0110", "0111"));
  EXPECT_THAT(parse_varying(R"(unit.a.at=[1, 2],"3,4",6",7")").values, ElementsAre("[1, 2]", "3,4", "6\"", "7\""));
  for (const char* wrong : {"turns", "=1", "turns=1,,2", "turns=1..x", "turns=1..99999999"})
    EXPECT_THROW(parse_varying(wrong), InputError) << wrong;
}

TEST_F(OddsTable, HasTheChanceOfEachCombination) {
  // On 2-1 a 5 or a 6 kills; the observer then dies on up to `dies_on`.
  const Node grid =
      json("table", stack_scenario("tank fire rifles"),
           {"--vary", "unit.tank.range=1,6", "--vary", "companion.dies_on=1..3", "--of", "observer destroyed"});
  EXPECT_EQ(at(grid, "cells/0/chance"), Node("0/1"));
  EXPECT_EQ(at(grid, "cells/0/refused"), Node("fire.range"));
  EXPECT_EQ(at(grid, "cells/3/chance"), Node("1/18"));
  EXPECT_EQ(at(grid, "cells/5/chance"), Node("1/6"));
  EXPECT_EQ(at(grid, "cells/5/at"), Node(Node::Table{{"unit.tank.range", "6"}, {"companion.dies_on", "3"}}));
}

TEST_F(OddsTable, GivesTheDifferenceFromOtherRules) {
  const Node grid =
      json("table", stack_scenario("tank fire rifles"),
           {"--vary", "type.M60.attack=6", "--against-set", "companion.dies_on=1", "--of", "observer destroyed"});
  EXPECT_EQ(at(grid, "cells/0/chance"), Node("1/9"));
  EXPECT_EQ(at(grid, "against/cells/0/difference"), Node("-1/18"));
}

TEST_F(OddsTable, TestsATrendInTheOrderGiven) {
  EXPECT_EQ(table({"--vary", "type.M60.attack=3,6,12", "--rises", "type.M60.attack"}).status, 0);
  EXPECT_EQ(table({"--vary", "type.M60.attack=3,6,12", "--falls", "type.M60.attack"}).status, 1);
  const Node grid =
      support::parse_json(table({"--vary", "type.M60.attack=3,12,6", "--rises", "type.M60.attack", "--json"}).out);
  EXPECT_EQ(at(grid, "breaches"), support::parse_json(R"([[{"type.M60.attack": "12"}, {"type.M60.attack": "6"}]])"));
}

TEST_F(OddsTable, MovesAStandAlongOneAxis) {
  const Node grid = json("table", support::carrier_scenario("gun fire carrier"),
                         {"--vary", "unit.carrier.at.y=10,56", "--vary", "unit.carrier.facing=all", "--vary",
                          "table.depth=60", "--of", "carrier destroyed"});
  EXPECT_EQ(support::size_of(at(grid, "cells")), 16U);
  EXPECT_EQ(at(grid, "cells/8/refused"), Node("fire.range"));
}

TEST_F(OddsTable, KeepsAHexAsTextInASpreadsheet) {
  EXPECT_EQ(table({"--vary", "unit.tank.at=0501", "--csv"}).out,
            "unit.tank.at,chance,numerator,denominator,refused\n'0501,0.3333333333,1,3,\n");
  EXPECT_THAT(table({"--vary", "unit.tank.at=0501", "--svg"}).out, HasSubstr("<title>1/3</title>"));
}

TEST_F(OddsTable, NamesWhatIsWrong) {
  EXPECT_THAT(table({"--vary", "unit.tnak.attack=1"}).err, HasSubstr(R"(did you mean "tank")"));
  EXPECT_THAT(table({"--vary", "unit.tank.atack=1"}).err, HasSubstr("atack"));
  EXPECT_THAT(table({"--vary", "unit.tank.attack=1,x"}).err, HasSubstr("(with unit.tank.attack = x)"));
  EXPECT_THAT(table({"--vary", "unit.tank.attack=all"}).err, HasSubstr("no list of choices"));
  EXPECT_THAT(table({"--vary", "turns=1,2", "--rises", "year"}).err, HasSubstr("is not varied"));
  EXPECT_THAT(table({"--vary", "weather.night=all", "--vary", "weather={}"}).err, HasSubstr("is a part of weather"));
}

}  // namespace
}  // namespace rollcall
