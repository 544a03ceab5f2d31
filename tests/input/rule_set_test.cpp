#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "reading.h"
#include "rollcall/engine/rule_files.h"
#include "toy_game.h"

namespace rollcall::input_tests {
namespace {

constexpr RuleId companion_rule{2};
constexpr RuleId table_rule{3};

SharedRules revised() { return edition_rules(toy_book(), "revised"); }
SharedRules house(std::string_view text) { return house_rules(toy_book(), toml_of(text), std::nullopt); }
SharedRules assigned(const SharedRules& rules, const std::vector<std::string>& assignments) {
  return with_assignments(*rules, assignments);
}
std::string house_error(std::string_view text) {
  return error_of([&] { house(text); });
}

std::vector<std::string> house_paths(const SharedRules& rules) {
  std::vector<std::string> paths;
  for (const RuleValue& value : rules->values()) {
    if (value.standing == Standing::house) paths.push_back(value.path);
  }
  return paths;
}

std::string cells_of(const SharedRules& rules) {
  std::string text;
  for (const auto& column : rules->table("fire.table").columns)
    text += fmt::format("{}:{} ", column.odds, fmt::join(column.cells, ""));
  return text;
}

TEST(RuleSets, GiveEachValueInItsTypeWithItsSource) {
  const SharedRules rules = revised();
  EXPECT_EQ(*rules->number("companion.dies_on"), 2);
  EXPECT_EQ(rules->values()[index(rules->number("companion.dies_on").source) - 1].path, "companion.dies_on");
  EXPECT_EQ(*rules->length("companion.reach"), Length{150});
  EXPECT_TRUE(*rules->flag("companion.armour"));
  EXPECT_EQ(*rules->ratio("guns.field.soft"), Ratio(1, 2));
  EXPECT_EQ(*rules->number_or_none("guns.field.chem"), 4);
  EXPECT_EQ(*rules->choice("stacks", names("random", "target")), 1);
  EXPECT_EQ(cells_of(rules), "1-2:001 2-1:012 10-1:222 ");
  EXPECT_EQ(rules->values()[index(rules->table("fire.table").columns[1].source) + 1].path, "fire.table.2-1.3");
  EXPECT_THROW(rules->number("companion.lives_on"), Bug);
  EXPECT_THROW(rules->number("stacks"), Bug);
}

TEST(RuleSets, MakeNoHouseRuleOfAnEditionOrASwitch) {
  const SharedRules rules = assigned(edition_rules(toy_book(), "Original"), {"reading.gas=HITS"});
  EXPECT_EQ(rules->name(), "original");
  EXPECT_EQ(*rules->number("guns.field.rate"), 2);
  EXPECT_EQ(rules->find("stacks")->standing, Standing::reported);
  EXPECT_EQ(rules->find("reading.gas")->text, "hits");
  EXPECT_THAT(house_paths(rules), IsEmpty());
}

TEST(RuleSets, MarkAChangedValueAndItsRuleUntilItIsChangedBack) {
  const SharedRules changed = house("Name = 'Club'\nCompanion.Dies-On = '1'\ncompanion.armor = yes");
  EXPECT_EQ(changed->name(), "Club");
  EXPECT_THAT(house_paths(changed), ElementsAre("companion.dies_on"));
  EXPECT_EQ(changed->standing(companion_rule), Standing::house);
  EXPECT_EQ(changed->standing(table_rule), Standing::stand_in);
  EXPECT_THAT(house_paths(assigned(changed, {"stacks=random"})), ElementsAre("companion.dies_on"));
  const SharedRules restored = with_values(*changed, toml_of("'companion.dies_on' = 2"), std::nullopt);
  EXPECT_TRUE(std::ranges::equal(restored->values(), revised()->values()));
  EXPECT_EQ(restored->standing(companion_rule), Standing::published);
}

TEST(RuleSets, TakeNewNamesWithTheirFallbacks) {
  const SharedRules rules = house("[guns.Mörser]\nrate = 1\n[guns.FIELD]\nchem = none");
  EXPECT_THAT(rules->names_under("guns"), ElementsAre("Mörser", "field"));
  EXPECT_EQ(*rules->ratio("guns.Mörser.soft"), Ratio(1, 1));
  EXPECT_EQ(*rules->number_or_none("guns.Mörser.chem"), std::nullopt);
  EXPECT_EQ(*rules->number_or_none("guns.field.chem"), std::nullopt);
  EXPECT_EQ(house_error("guns.feild.chem = 2"),
            "f:1: \"guns.feild\" is new, so it also needs rate; did you mean \"field\"?");
}

TEST(RuleSets, DoNotTakeAMisspeltNameForANewOne) {
  EXPECT_THAT(house_error("guns.feild.rate = 2"), HasSubstr("did you mean \"field\"?"));
  EXPECT_EQ(house_error("guns.field2 = { rate = 2, chem = 1 }"), "");
}

TEST(RuleSets, ReorderThePhases) {
  const auto order = ElementsAre(PhaseId{2}, PhaseId{0}, PhaseId{1});
  EXPECT_THAT(house("turn.sequence = ['Move', 'plot', 'first fire']")->sequence(), order);
  EXPECT_THAT(assigned(revised(), {"turn.sequence=move,plot,first-fire"})->sequence(), order);
  EXPECT_THAT(assigned(revised(), {"turn.sequence=move plot first-fire"})->sequence(), order);
  EXPECT_THAT(house_error("turn.sequence = 'move plot'"), HasSubstr("leaves out first-fire"));
  EXPECT_THAT(house_error("turn.sequence = 'move plot first-fire move'"), HasSubstr("move twice"));
}

TEST(RuleSets, TakeATableWholeByColumnOrByCell) {
  EXPECT_EQ(cells_of(house("fire.table = [['die', '3:2'], [1, ''], [2, 'x']]")), "3-2:02 ");
  EXPECT_EQ(cells_of(house("[fire.table]\n'6-1' = ['P', 'X', 'X']\n1-2 = '- - -'")),
            "1-2:000 2-1:012 6-1:122 10-1:222 ");
  const SharedRules one_cell = assigned(revised(), {"fire.table.2:1.1=p"});
  EXPECT_EQ(cells_of(one_cell), "1-2:001 2-1:112 10-1:222 ");
  EXPECT_THAT(house_paths(one_cell), ElementsAre("fire.table.2-1.1"));
  EXPECT_THAT(house_error("fire.table.6-1 = 'X X'"), HasSubstr("fewer under 6-1"));
  EXPECT_THAT(house_error("fire.table.2-1.4 = 'X'"), HasSubstr("fewer under 1-2 and 10-1"));
  EXPECT_THAT(house_error("\nfire.table = '''\ndie,1-1\n1,P\n2,Q\n'''"), StartsWith("f:5: "));
}

TEST(RuleSets, CountATableThatLostAColumnAsTheHouses) {
  const SharedRules cut = house("fire.table = ['die 1-2', '1 -', '2 -', '3 P']");
  EXPECT_EQ(cut->standing(table_rule), Standing::house);
  EXPECT_THAT(house_paths(assigned(cut, {"fire.table.2-1=- P X", "fire.table.10-1=X,X,X"})), IsEmpty());
}

TEST(RuleSets, ReportEveryProblemWithItsLine) {
  EXPECT_EQ(
      house_error(
          "compnion.dies_on = 1\nstacks = 'randon'\ncompanion.dies_on = 7\nreach = 1\nguns = 3\nSTACKS = 'random'"),
      "f:1: the rules have no value \"compnion.dies_on\"; did you mean \"companion.dies_on\"?\n"
      "f:2: \"stacks\" cannot be \"randon\"; did you mean \"random\"?\n"
      "f:3: \"companion.dies_on\" should be a whole number from 0 to 6, not 7\n"
      "f:4: the rules have no value \"reach\"; did you mean \"companion.reach\"?\n"
      "f:5: \"guns\" is not one value but a group, which holds NAME\n"
      "f:6: stacks is given twice");
  EXPECT_EQ(error_of([] { assigned(revised(), {"stacks"}); }), "--set: \"stacks\" should be KEY=VALUE");
  EXPECT_THAT(house_error("extends = 'orignal'"), HasSubstr("did you mean \"original\"?"));
  EXPECT_THAT(house_error("game = 'chess'"), HasSubstr("not for toy"));
  EXPECT_THAT(house_error("fire.table = 'ours.csv'"), HasSubstr("none may be opened"));
}

TEST(RuleSets, FindFilesBesideTheFileThatNamesThem) {
  const support::Scratch folder;
  std::filesystem::create_directory(folder.path("club"));
  folder.write("ours.toml", "extends = 'club/club.toml'\ncompanion.dies_on = 3");
  folder.write("club/club.toml",
               "name = 'Club'\nextends = 'original'\ncompanion.dies_on = 1\nfire.table = 'table.csv'");
  folder.write("club/table.csv", "die;1:1\r\n1;\r\n2;x\r\n");
  const SharedRules rules = load_rules(toy_book(), "ours.toml", folder.path());
  EXPECT_EQ(rules->name(), "Club");
  EXPECT_EQ(rules->edition(), "original");
  EXPECT_EQ(*rules->number("companion.dies_on"), 3);
  EXPECT_EQ(cells_of(rules), "1-1:02 ");
}

TEST(RuleSets, RefuseAChainWithNoEnd) {
  const support::Scratch folder;
  folder.write("a", "extends = 'b'");
  folder.write("b", "extends = './a'");
  for (int link = 0; link < 20; ++link) folder.write(std::to_string(link), fmt::format("extends = '{}'", link + 1));
  EXPECT_THAT(error_of([&] { load_rules(toy_book(), "a", folder.path()); }),
              HasSubstr("b:1: \"extends\" goes round in a circle"));
  EXPECT_THAT(error_of([&] { load_rules(toy_book(), "0", folder.path()); }), HasSubstr("limit of 16 files"));
  EXPECT_THAT(error_of([&] { load_rules(toy_book(), "19", folder.path()); }),
              HasSubstr("no edition \"20\", and no file"));
}

TEST(RuleSets, ReadBackFromEachFormInWhichTheyAreWritten) {
  for (const char* text :
       {"", "extends = 'original'",
        "name = 'A \"club\"'\ncompanion.reach = 0.25\nturn.sequence = 'move plot first-fire'",
        "guns.'big one'.rate = 1\nguns.field.chem = 'none'", "fire.table.2-1.1 = 'X'",
        "fire.table.1-2.1 = 'X'\nfire.table.3-1 = 'X X X'", "fire.table = ['die 1-2', '1 -', '2 -', '3 P']",
        "fire.table = ['die 1-2 2-1', '1 P -', '2 - X']"}) {
    const SharedRules rules = house(text);
    const Header header{.rules_name = rules->name(),
                        .edition = rules->edition(),
                        .rule_values = {rules->values().begin(), rules->values().end()}};
    for (const SharedRules& again : {house(to_toml(to_house_rule(*rules))), house(to_commented_toml(*rules)),
                                     embedded_rules(toy_book(), header)}) {
      EXPECT_TRUE(std::ranges::equal(again->values(), rules->values())) << text;
      EXPECT_EQ(again->name(), rules->name());
    }
  }
  EXPECT_EQ(to_toml(to_house_rule(*house("companion.dies_on = 1"))),
            "extends = \"revised\"\n\n[companion]\ndies_on = 1\n");
}

TEST(RuleSets, DoNotTrustALog) {
  const SharedRules rules = revised();
  const auto forged = [&](const std::string& path, const std::optional<std::string>& text) {
    Header header{.edition = "revised", .rule_values = {rules->values().begin(), rules->values().end()}};
    std::erase_if(header.rule_values, [&](const RuleValue& value) { return value.path.starts_with(path); });
    if (text) header.rule_values.push_back({path, *text, Standing::published});
    return embedded_rules(toy_book(), header);
  };
  EXPECT_THAT(house_paths(forged("companion.dies_on", "1")), ElementsAre("companion.dies_on"));
  EXPECT_THAT(error_of([&] { forged("companion.dies_on", "99"); }), HasSubstr("from 0 to 6"));
  EXPECT_THAT(error_of([&] { forged("stacks", std::nullopt); }), HasSubstr("missing"));
  EXPECT_THAT(error_of([&] { forged("fire.table", std::nullopt); }), HasSubstr("at least one column"));
  EXPECT_THAT(error_of([&] { forged("fire.table.2-1.1", std::nullopt); }), HasSubstr("fewer under 2-1"));
  EXPECT_THAT(error_of([&] { forged("fire.table", "table.csv"); }), HasSubstr("none may be opened"));
}

TEST(RuleSets, ListTheirDifferences) {
  std::string text;
  for (const auto& [path, first, second] :
       differences(house("guns.a.rate = 1")->values(), house("stacks = 'random'")->values())) {
    text += fmt::format("{} {} {}; ", path, first.value_or("_"), second.value_or("_"));
  }
  EXPECT_EQ(text, "guns.a.chem none _; guns.a.rate 1 _; guns.a.soft 1-1 _; stacks target random; ");
}

}  // namespace
}  // namespace rollcall::input_tests
