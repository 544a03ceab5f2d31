// What an owner says that he copied from his rulebook.

#include <gmock/gmock.h>

#include <regex>
#include <string>

#include "rollcall/engine/rule_files.h"
#include "rollcall/input/toml.h"
#include "rollcall/log/reader.h"
#include "trust/faults.h"

namespace rollcall {
namespace {

using namespace support;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

SharedRules rules_from(std::string_view game, const std::string& toml) {
  return house_rules(game_named(games(), game).book(), parse_toml({toml, Origin::in("box.toml", 1)}), std::nullopt);
}
SharedRules copied(const std::string& lines, const std::string& others = {}) {
  return rules_from("test-of-arms", others + "\n[rulebook]\ntitle = 'The box'\n" + lines);
}
Standing standing_of(const SharedRules& rules, std::string_view id) {
  const std::span<const Rule> catalogue = rules->book().catalogue;
  return rules->standing(static_cast<RuleId>(std::ranges::find(catalogue, id, &Rule::id) - catalogue.begin()));
}

/// The form with a title, and every line brought to life.
std::string filled_in_form(const std::string& game) {
  const std::string form = run({"rules", game, "--stand-ins"}).out;
  return std::regex_replace(std::regex_replace(form, std::regex("\n#([^ \n]|  +[0-9]| [0-9]+,)"), "\n$1"),
                            std::regex("title = \"\""), "title = 'The box'");
}

TEST(Rulebook, AValueIsHisWhetherOrNotItDiffersFromOurs) {
  const SharedRules rules = copied("move.stacking = 77\npassenger.die = 6", "move.mount = 9");
  EXPECT_EQ(rules->find("move.stacking")->standing, Standing::rulebook);
  EXPECT_EQ(rules->find("passenger.die")->standing, Standing::rulebook);
  EXPECT_EQ(rules->find("passenger.dies_on")->standing, Standing::stand_in);
  EXPECT_EQ(rules->find("move.mount")->standing, Standing::house);
}

TEST(Rulebook, ARuleIsHisWhenAllItsValuesAreOrWhenHeConfirmsIt) {
  const std::string reach = "fire.close.reach = '1-2'\nfire.close.attack = '2-1'\nfire.long.reach = '2-1'\n";
  EXPECT_EQ(standing_of(copied(reach), "fire.range"), Standing::stand_in);
  EXPECT_EQ(standing_of(copied(reach + "fire.long.attack = '1-2'"), "fire.range"), Standing::rulebook);
  EXPECT_EQ(standing_of(copied("confirms = ['fire.range']"), "fire.range"), Standing::rulebook);
  EXPECT_EQ(standing_of(copied("confirms = ['fire.range']", "fire.long.attack = '1-3'"), "fire.range"),
            Standing::house);
  EXPECT_EQ(standing_of(copied("companion.dies_on = 1"), "stacks.companion"), Standing::rulebook);
  EXPECT_EQ(standing_of(copied("confirms = ['stacks.companion']"), "stacks.companion"), Standing::published);
}

TEST(Rulebook, IsWrittenOutAndReadBackWithEveryStanding) {
  const std::string table = "fire.table = '''\ndie,1-1,2-1\n1,-,P\n2,P,X\n3,X,X\n'''\nconfirms = ['map.line']\n";
  for (const SharedRules& rules : {copied(table), copied(table, "fire.table.1-1.1 = 'X'"),
                                   copied("fire.table.2-1.1 = 'X'\nartillery.types.heavy = { rate = 1, chem = 6 }"),
                                   copied("reading.gas = 'hits'", "name = 'Ours'")}) {
    for (const std::string& toml : {to_toml(to_house_rule(*rules)), to_commented_toml(*rules)}) {
      const SharedRules again = rules_from("test-of-arms", toml);
      EXPECT_TRUE(std::ranges::equal(again->values(), rules->values())) << toml;
      EXPECT_EQ(again->owners_rulebook(), rules->owners_rulebook());
    }
  }
}

TEST(Rulebook, MustBeNamedOnceAndConfirmOnlyRulesThatExist) {
  const auto refusal_of = [](const std::string& toml) {
    const Scratch scratch;
    return run({"rules", "test-of-arms", "--rules", scratch.write("box.toml", toml), "--set", "rulebook.title=B"}).err;
  };
  EXPECT_THAT(refusal_of("[rulebook]\nmove.mount = 2"), HasSubstr("box.toml:2: say which rulebook"));
  EXPECT_THAT(refusal_of("[rulebook]\ntitle = 'A'"), HasSubstr("already name the rulebook \"A\""));
  EXPECT_THAT(refusal_of("[rulebook]\ntitle = 'B'\nconfirms = ['map.lien']"),
              AllOf(HasSubstr("box.toml:3: there is no rule"), HasSubstr("map.line")));
}

class StandInForm : public testing::TestWithParam<std::string> {};

TEST_P(StandInForm, ChangesNothingUntilItIsFilledIn) {
  const SharedRules rules = rules_from(GetParam(), run({"rules", GetParam(), "--stand-ins"}).out);
  EXPECT_TRUE(std::ranges::equal(rules->values(), edition_rules(rules->book(), "")->values()));
  EXPECT_EQ(rules->owners_rulebook(), OwnersRulebook());
}

TEST_P(StandInForm, FilledInLeavesNoStandInAndTouchesNothingElse) {
  const SharedRules rules = rules_from(GetParam(), filled_in_form(GetParam()));
  const SharedRules edition = edition_rules(rules->book(), "");
  ASSERT_EQ(rules->values().size(), edition->values().size());
  for (const RuleValue& ours : edition->values()) {
    const Standing standing = ours.standing == Standing::stand_in ? Standing::rulebook : ours.standing;
    EXPECT_EQ(*rules->find(ours.path), RuleValue(ours.path, ours.text, standing)) << ours.path;
  }
  for (const Rule& rule : rules->book().catalogue)
    EXPECT_NE(standing_of(rules, rule.id), Standing::stand_in) << rule.id;
}

INSTANTIATE_TEST_SUITE_P(BuiltInGames, StandInForm, testing::Values("test-of-arms", "fistful-of-tows"),
                         [](const auto& game) { return test_name(game.param); });

class OwnersLog : public Faults {
 protected:
  std::string shot(const std::string& rules) {
    return played({source_path("docs/examples/shot.toml"), "--rules", scratch.write("box.toml", rules)});
  }
};

TEST_F(OwnersLog, SaysInEachRulingAndInVerifyWhoseWordItIs) {
  const std::string log = shot(filled_in_form("test-of-arms"));
  EXPECT_THAT(last.out, AllOf(HasSubstr(", rulebook]"), HasSubstr("\"The box\""), Not(HasSubstr("stand-in"))));
  EXPECT_THAT(run({"explain", log, "rifles"}).out,
              AllOf(HasSubstr("the rulebook \"The box\", on the owner's word"), Not(HasSubstr("stand-in"))));
  const Node verified = parse_json(run({"verify", log, "--json"}).out);
  EXPECT_EQ(at(verified, "ok"), Node(true));
  EXPECT_EQ(at(verified, "rulebook/title"), Node("The box"));
  EXPECT_EQ(at(verified, "rulebook/values/fire.table.2-1.6"), Node("X"));
  EXPECT_EQ(at(verified, "cautions/0/kind"), Node("changed-rules"));
  EXPECT_EQ(read_bytes(played({scratch.write("again.toml", run({"export", log}).out)})), read_bytes(log));
}

TEST_F(OwnersLog, CannotGainTheMarkWithoutItsTitleOrAfterItWasAgreed) {
  const std::string plain = shot("");
  Log forged = read_log(plain);
  std::ranges::find(forged.header.rule_values, "move.mount", &RuleValue::path)->standing = Standing::rulebook;
  EXPECT_FALSE(verify_log(forged).ok());
  const std::string marked = shot("[rulebook]\ntitle = 'The box'\nconfirms = ['move.mount']");
  EXPECT_THAT(run({"verify", marked, "--extends", plain}).out, HasSubstr("copied from a rulebook is not as it was"));
}

}  // namespace
}  // namespace rollcall
