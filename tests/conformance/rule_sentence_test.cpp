#include "rollcall/engine/rule_sentence.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "rollcall/engine/rule_files.h"
#include "support/support.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;
using testing::StartsWith;

SharedRules arms_rules(const std::vector<std::string>& assignments = {}, std::string_view edition = "revised") {
  return with_assignments(*edition_rules(game_named(games(), "test-of-arms").book(), edition), assignments);
}

std::string filled(std::string_view particular, const std::vector<std::string>& assignments = {}) {
  return sentence_under(*arms_rules(assignments), {.sentence = fmt::format("[[|{}]]", particular)});
}

std::string sentence_of(const SharedRules& rules, std::string_view id) {
  return sentence_under(*rules, *std::ranges::find(rules->book().catalogue, id, &Rule::id));
}

/// Each edition as it is, and with each option of each setting in turn.
std::vector<SharedRules> variants_of(const Rulebook& book) {
  std::vector<SharedRules> variants;
  for (const Edition& edition : book.editions) {
    const SharedRules rules = variants.emplace_back(edition_rules(book, edition.name));
    for (const Setting& setting : book.settings) {
      if (rules->find(setting.path) == nullptr) continue;
      for (const Option& option : setting.options) {
        const std::vector<std::string> assignment{fmt::format("{}={}", setting.path, option.name)};
        variants.push_back(with_assignments(*rules, assignment));
      }
    }
  }
  return variants;
}

TEST(RuleSentence, EveryEditionAndOptionFillsEveryPlaceholder) {
  for (const auto& game : games()) {
    for (const SharedRules& rules : variants_of(game->book())) {
      for (const Rule& rule : game->book().catalogue) {
        for (const std::string& sentence : {general_sentence(rule), sentence_under(*rules, rule)}) {
          EXPECT_EQ(sentence.find_first_of("[]{}|"), std::string::npos) << sentence;
          EXPECT_EQ(sentence.find("  "), std::string::npos) << sentence;
          EXPECT_TRUE(sentence.ends_with('.')) << sentence;
        }
      }
    }
  }
}

TEST(RuleSentence, OneSourceGivesBothWordings) {
  const Rule rule{.sentence = "He dies on [[a low one|{companion.dies_on:faces}]][[| of {companion.die}]][[, alas|]]."};
  EXPECT_EQ(general_sentence(rule), "He dies on a low one, alas.");
  EXPECT_EQ(sentence_under(*arms_rules(), rule), "He dies on 1 or 2 of 6.");
}

TEST(RuleSentence, TextWithoutMarkupStaysAsItIs) {
  for (const std::string_view text : {"", "One of {1, 2} | {companion.die}.", "See [[Smoke]] | [[Fire]].", "a]] | [[b",
                                      "Open [[ and | never closed {"}) {
    EXPECT_EQ(general_sentence({.sentence = text}), text);
    EXPECT_EQ(sentence_under(*arms_rules(), {.sentence = text}), text);
  }
}

TEST(RuleSentence, GivesAValueInEachStyle) {
  EXPECT_EQ(filled("{air.bomb}"), "2-1");
  EXPECT_EQ(filled("{air.bomb:fraction} and {night.attack:fraction}"), "2 and 1/2");
  EXPECT_EQ(filled("{cloud.drifts:hex/hexes}, {map_wide.salvo_hexes:hex/hexes}"), "1 hex, 5 hexes");
  EXPECT_EQ(filled("{passenger.dies_on:faces}"), "1 to 3");
  EXPECT_EQ(filled("{passenger.dies_on:faces}", {"passenger.dies_on=1"}), "1");
  EXPECT_EQ(filled("{passenger.dies_on:faces}", {"passenger.dies_on=0"}), "no face");
  EXPECT_EQ(filled("{turn.sequence:list}"), "plot, first-fire, move, last-fire, drift, artillery");
  EXPECT_EQ(filled("{stacks:meaning}", {"stacks=random"}), "the victim is chosen at random");
  EXPECT_EQ(filled("{terrain.*.shift}"), "town 1, woods 1");
  EXPECT_EQ(filled("{terrain.*.shift}", {"terrain.town.shift=0", "terrain.woods.shift=0"}), "none");
  EXPECT_EQ(filled("{terrain.*.blocks:names}"), "hill, town or woods");
}

TEST(RuleSentence, ChoosesWordsByAValueAndNests) {
  EXPECT_EQ(filled("{stacks|random=by lot|target=on a d{companion.die}}"), "on a d6");
  EXPECT_EQ(filled("{stacks|random=by lot}"), "");
  EXPECT_EQ(filled("{move.stacking|1=alone|*=in company}"), "in company");
  EXPECT_EQ(filled("{cloud.attack.{stacks|target=heavy|random=light}:fraction}"), "2");
}

TEST(RuleSentence, AWrongPlaceholderIsABug) {
  for (const std::string_view wrong : {"{no.such}", "{no.*.such}", "{terrain.*.such}", "{air.bomb:bold}",
                                       "{air.bomb:faces}", "{air.bomb:meaning}", "{stacks|randon=x}", "{air.bomb"}) {
    EXPECT_THROW(filled(wrong), Bug) << wrong;
  }
}

TEST(RuleSentence, FollowsTheEditionAndItsHouseRules) {
  EXPECT_EQ(sentence_of(arms_rules(), "air.bomb"), "A bomb attacks its hex on the 2-1 column.");
  EXPECT_EQ(sentence_of(arms_rules({"air.bomb=3-1"}), "air.bomb"), "A bomb attacks its hex on the 3-1 column.");
  EXPECT_EQ(sentence_of(arms_rules({"night.weakens.ii=true", "night.attack=2-3"}), "vision.night"),
            "At night the direct attacks of a unit whose sight is ii, ir or none are multiplied by 2/3.");
  EXPECT_THAT(sentence_of(arms_rules({}, "original"), "artillery.smoke"), StartsWith("Smoke covers 1 hex, from"));
  EXPECT_THAT(sentence_of(arms_rules({}, "original"), "stacks.companion"), StartsWith("Not in use. When"));
}

TEST(RuleSentence, TheRulesCommandGivesTheNumbers) {
  const Ran ran = run({"rules", "test-of-arms", "stacks.companion", "--set", "companion.dies_on=4", "--json"});
  EXPECT_THAT(*at(parse_json(ran.out), "rules/0/sentence").get<std::string>(),
              HasSubstr("rolls a d6, in scenario order, and dies on 1 to 4."));
  EXPECT_THAT(run({"rules", "test-of-arms", "air.bomb"}).out, HasSubstr("on the 2-1 column"));
}

}  // namespace
}  // namespace rollcall
