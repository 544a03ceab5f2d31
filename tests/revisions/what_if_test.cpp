#include "rollcall/study/compare/what_if.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/log/writer.h"
#include "rollcall/study/search/generate.h"
#include "support/support.h"

namespace rollcall {
namespace {

using support::at;
using testing::HasSubstr;

/// 6 against 3 is 2-1, where a 6 is an X, a 3 a P and a 1 nothing.
std::string shot_at_a_stack(std::string_view orders, std::string_view more = "") {
  return fmt::format(R"(game = "test-of-arms"
start = "turn 1 blue first-fire"
unit = [
  {{ id = "tank", side = "blue", kind = "afv", attack = 6, range = 6, defence = 8, at = "0501" }},
  {{ id = "rifles", side = "red", kind = "troop", at = "0505", defence = 3 }},
  {{ id = "observer", side = "red", kind = "observer", at = "0505" }},
  {{ id = "scouts", side = "red", kind = "troop", at = "0605", defence = 3 }},
]
orders = """{}"""
{})",
                     orders, more);
}

class WhatIfTest : public testing::Test {
 protected:
  std::string log_file(const std::string& toml, std::string_view name = "game.replay") const {
    return scratch.write(name, to_bytes(support::log_of(toml)));
  }

  static Node diff(std::vector<std::string> words) {
    words.insert(words.begin(), {"diff", "--json"});
    const support::Ran ran = support::run(words);
    Node data = support::parse_json(ran.out);
    EXPECT_EQ(ran.status, at(data, "same") == Node(true) ? 0 : 1) << ran.err;
    return data;
  }

  support::Scratch scratch;
};

TEST_F(WhatIfTest, NamesTheRulingTheValueAndTheUnit) {
  const Node data = diff({log_file(shot_at_a_stack("tank fire rifles : 6 2")), "--against-set", "companion.dies_on=1",
                          "--against-set", "passenger.dies_on=1"});
  EXPECT_EQ(at(data, "first/rule"), Node("stacks.companion"));
  EXPECT_EQ(at(data, "switches"), Node(Node::List{"companion.dies_on"}));
  EXPECT_EQ(at(data, "units"), Node(Node::Table{{"observer", Node::List{"destroyed", "ok"}}}));
}

TEST_F(WhatIfTest, ARulesNameAloneIsNoDifference) {
  EXPECT_EQ(at(diff({log_file(shot_at_a_stack("tank fire scouts : 6")), "--against", "original"}), "same"), Node(true));
}

TEST_F(WhatIfTest, ALogThatIsOlderThanAValueDidNotSetIt) {
  const std::string old_log = support::source_path("tests/frozen/0.1.0/logs/test-of-arms-revised.replay");
  EXPECT_EQ(support::run({"diff", old_log, "--against", "original"}).err.find("for itself"), std::string::npos);
  const std::string set = log_file(shot_at_a_stack("tank fire scouts : 6", "set.victory.wipe_out = 'points'"));
  EXPECT_NE(support::run({"diff", set, "--against", "original"}).err.find("set victory.wipe_out for itself"),
            std::string::npos);
}

TEST_F(WhatIfTest, OnlyTheCellThatTheDieFellOnIsACause) {
  const std::string log = log_file(shot_at_a_stack("tank fire scouts : 3"));
  EXPECT_EQ(at(diff({log, "--against-set", "fire.table.2-1.4=X"}), "same"), Node(true));
  EXPECT_EQ(at(diff({log, "--against-set", "fire.table.2-1.4=X", "--against-set", "fire.table.2-1.3=X"}), "switches"),
            Node(Node::List{"fire.table.2-1.3"}));
}

TEST_F(WhatIfTest, FindsCausesThatWorkOnlyTogether) {
  const Node data = diff({log_file(shot_at_a_stack("tank fire scouts : 3")), "--against-set", "terrain.clear.shift=1",
                          "--against-set", "fire.table.1-1.3=X", "--against-set", "companion.dies_on=1"});
  EXPECT_EQ(at(data, "switches"), Node(Node::List{"fire.table.1-1.3", "terrain.clear.shift"}));
  EXPECT_EQ(at(data, "together"), Node(true));
}

TEST_F(WhatIfTest, AnOrderThatHasBecomeIllegalIsSkipped) {
  const std::string log = log_file(shot_at_a_stack("tank fire observer : 2 6", "rules = 'original'"));
  const Node data = diff({log, "--against", "revised", "-o", scratch.path("other.replay")});
  EXPECT_EQ(at(data, "first/rule"), Node("stacks.individual"));
  EXPECT_EQ(at(data, "switches"), Node(Node::List{"stacks"}));
  EXPECT_EQ(at(data, "units/observer"), Node(Node::List{"destroyed", "ok"}));
  EXPECT_EQ(support::run({"verify", scratch.path("other.replay")}).status, 0);
}

TEST_F(WhatIfTest, ARollThatNobodyThrewIsMarkedAndSharedOut) {
  const std::string log = log_file(shot_at_a_stack("tank fire rifles : 6 2"));
  const Node data = diff({log, "--against", "original", "--seeds", "400", "-o", scratch.path("other.replay")});
  EXPECT_EQ(at(data, "first/rulings/1/0/dice"), Node("supplied"));
  // The lot is even, and the thrown 6 kills whomever it falls on.
  EXPECT_NEAR(std::stod(at(data, "shares/units/rifles/destroyed").get<Decimal>()->digits), 0.5, 0.08);
  EXPECT_EQ(support::run({"verify", scratch.path("other.replay")}).status, 0);
}

TEST_F(WhatIfTest, EachKeepsDifferencesFromCompounding) {
  // Once the first P is an X, the second shot has no target.
  const std::string log =
      log_file(shot_at_a_stack("tank fire scouts : 3\nturn 2 blue first-fire\ntank fire scouts : 1"));
  EXPECT_THAT(support::run({"diff", log, "--against-set", "fire.table.2-1.3=X"}).out, HasSubstr("[dead-stay-dead]"));
  EXPECT_EQ(at(diff({log, "--against-set", "fire.table.2-1.3=X", "--each"}), "differences").get<Node::List>()->size(),
            1U);
}

TEST_F(WhatIfTest, OrdersKeepTheirPhasesWhenThoseAreReordered) {
  const std::string log = log_file(shot_at_a_stack("tank fire scouts : 6\nend\ntank move 0502\nresolve"));
  EXPECT_EQ(at(diff({log, "--against-set", "turn.sequence=plot move first-fire last-fire drift artillery"}), "units"),
            Node::table());
}

TEST_F(WhatIfTest, TwoLogsPartAtTheFirstDieThatDiffers) {
  const std::string first = log_file(shot_at_a_stack("tank fire rifles : 6 2"), "a.replay");
  const Node data = diff({first, log_file(shot_at_a_stack("tank fire rifles : 6 3"), "b.replay")});
  EXPECT_EQ(at(data, "first/rule"), Node("stacks.companion"));
  EXPECT_EQ(at(data, "units"), Node(Node::Table{{"observer", Node::List{"destroyed", "ok"}}}));
  EXPECT_EQ(at(diff({first, log_file(shot_at_a_stack("tank fire rifles : 6 2", "seed = 5"), "c.replay")}), "same"),
            Node(true));
  EXPECT_EQ(at(diff({first, log_file(shot_at_a_stack("tank fire rifles : 6 2\nend"), "d.replay")}), "beginning"),
            Node("a.replay"));
}

TEST(Slices, AFaceStandsForItsShareOfTheRange) {
  constexpr std::uint64_t top = ~std::uint64_t{0};
  // A 2 on a d6 is 1/6 to 2/6, which a d10 calls 2, 3 or 4. A 10 is the last tenth, all of it within a 6.
  EXPECT_EQ(face_within_slice(2, 6, 10, 0), 2);
  EXPECT_EQ(face_within_slice(2, 6, 10, top / 2), 3);
  EXPECT_EQ(face_within_slice(2, 6, 10, top), 4);
  EXPECT_EQ(face_within_slice(10, 10, 6, 0), 6);
  EXPECT_EQ(face_within_slice(4, 6, 6, top), 4);
}

template <class Check>
void for_random_games(Check check) {
  for (const auto& game : support::games()) {
    for (std::uint64_t number = 0; number < 4; ++number) {
      SCOPED_TRACE(fmt::format("{}, game {}", game->book().name, number));
      const Seed seed = nth_seed(Seed{6}, number);
      const Scenario scenario = generated_scenario(RuleSetGenerator(game->book()).draw(seed), seed);
      check(scenario, play_scenario(scenario, support::both_sides_played_by(Bot::random, index(seed))).log);
    }
  }
}

TEST(AnyGame, IsTheSameUnderItsOwnRules) {
  for_random_games([](const Scenario& scenario, const Log& log) {
    const WhatIf again = what_if(log, scenario, scenario.setup->shared_rules());
    EXPECT_TRUE(again.diff.same());
    EXPECT_TRUE(again.log.events == log.events);
  });
}

TEST(AnyGame, GivesALogThatVerifiesUnderOtherRules) {
  for_random_games([](const Scenario& scenario, const Log& log) {
    const Rulebook& book = scenario.setup->game().book();
    for (const Edition& edition : book.editions) {
      EXPECT_TRUE(support::verify_log(what_if(log, scenario, edition_rules(book, edition.name)).log).ok());
    }
  });
}

TEST_F(WhatIfTest, ARuleThatTheGameNeverUsedChangesNoDie) {
  // With no guns and no cloud, nothing of the chemical rules comes into play.
  const Scenario scenario = support::scenario_from(shot_at_a_stack(""));
  const Log log = play_scenario(scenario, support::both_sides_played_by(Bot::tactical, 3)).log;
  ASSERT_TRUE(std::ranges::any_of(log.events, [](const Event& event) { return event.get<Roll>() != nullptr; }));
  const SharedRules other =
      with_assignments(scenario.setup->rule_set(), std::array<std::string, 2>{"chemical=map-wide", "cloud.loses=2"});
  EXPECT_TRUE(what_if(log, scenario, other).log.events == log.events);
}

}  // namespace
}  // namespace rollcall
