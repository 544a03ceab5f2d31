#include "rollcall/study/search/check.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <csignal>
#include <numeric>
#include <set>

#include "rollcall/cli/interrupt.h"
#include "rollcall/core/text.h"
#include "support/support.h"

namespace rollcall {
namespace {

using support::at;
using support::parse_json;
using support::run;
using testing::HasSubstr;

std::int64_t figure_at(const Node& data, std::string_view path) { return *at(data, path).get<std::int64_t>(); }

Node checked(std::vector<std::string> words) {
  words.insert(words.begin(), {"check", "--json"});
  const support::Ran ran = run(words);
  EXPECT_LE(ran.status, 1) << ran.err;
  return parse_json(ran.out);
}

constexpr std::string_view duel =
    "game = 'volley'\nturns = 2\n"
    "unit = [{id = 'guards', side = 'blue', dice = 3}, {id = 'rebels', side = 'red'}]\n";

TEST(Parallel, DoesEachJobOnce) {
  std::vector<int> done(500);
  EXPECT_EQ(run_in_parallel(done.size(), {}, [&](std::size_t job) { ++done[job]; }), done.size());
  EXPECT_THAT(done, testing::Each(1));
}

TEST(Parallel, WhenStoppedHasDoneJustTheFirstJobs) {
  std::atomic<bool> stop = false;
  std::vector<int> done(500);
  const std::size_t count = run_in_parallel(done.size(), {.jobs = 1, .stop = &stop}, [&](std::size_t job) {
    ++done[job];
    stop = job == 9;
  });
  EXPECT_EQ(count, 10U);
  EXPECT_EQ(std::accumulate(done.begin(), done.end(), 0), 10);
}

TEST(Parallel, PassesOnTheFailureOfTheLowestJob) {
  const auto fail_from_seven = [](std::size_t job) {
    if (job >= 7) throw InputError(std::to_string(job));
  };
  EXPECT_THAT([&] { run_in_parallel(100, {}, fail_from_seven); },
              testing::ThrowsMessage<InputError>(testing::StrEq("7")));
}

TEST(Check, GivesTheSameForAnyNumberOfJobs) {
  const auto with_jobs = [](const char* jobs) {
    return checked({"volley", "--games", "200", "--never", "squad destroyed", "--keep-going", "--jobs", jobs});
  };
  EXPECT_EQ(with_jobs("1"), with_jobs("3"));
}

TEST(Check, ARunMayBeSplitAtAnyGame) {
  const Node whole = checked({"volley", "--games", "50", "--seed", "4"});
  const Node start = checked({"volley", "--games", "13", "--seed", "4"});
  const Node rest = checked({"volley", "--games", "37", "--seed", "4", "--first-game", "13"});
  EXPECT_EQ(figure_at(start, "next_game"), 13);
  for (const char* path : {"games", "orders", "events", "coverage/fire", "invariants/fatal-wounds/premises"}) {
    EXPECT_EQ(figure_at(whole, path), figure_at(start, path) + figure_at(rest, path)) << path;
  }
  EXPECT_NE(at(whole, "events"), at(checked({"volley", "--games", "50", "--seed", "5"}), "events"));
}

TEST(Check, CountsWhatHappened) {
  // In Volley each order is one shot, with one roll and one ruling; each game ends with one of victory.
  const Node data = checked({"volley", "--games", "30"});
  EXPECT_EQ(figure_at(data, "coverage/victory"), 30);
  EXPECT_EQ(at(data, "coverage/fire"), at(data, "orders"));
  EXPECT_EQ(at(data, "invariants/roll-is-used/premises"), at(data, "orders"));
  EXPECT_EQ(*at(data, "values").find("fire.hits_on"), at(data, "orders"));
}

TEST(Check, AnInvariantWithNothingToJudgeHasNotHeld) {
  const support::Scratch scratch;
  const std::string alone = scratch.write("alone.toml", "game = 'volley'\nunit = [{id = 'guards', side = 'blue'}]");
  const Node data = checked({alone, "--games", "3"});
  EXPECT_EQ(at(data, "invariants/fatal-wounds/result"), Node("untested"));
  EXPECT_EQ(figure_at(data, "coverage/fire"), 0);
  const std::string text = run({"check", alone, "--games", "3"}).out;
  EXPECT_THAT(text, testing::ContainsRegex("fatal-wounds +0  never tested"));
  EXPECT_THAT(text, HasSubstr("Never reached: turn.sequence, fire."));
}

TEST(Check, TellsRulesThatAreSwitchedOffFromThoseItMissed) {
  const Node data = checked({"test-of-arms", "--set", "illumination=off", "--games", "1"});
  EXPECT_EQ(at(data, "switched_off"), Node(Node::List{"artillery.illum"}));
}

TEST(Check, VariesEverySwitchUnlessTheRulesAreFixed) {
  for (const auto& game : support::games()) {
    const RandomGames series(*game, Variety::switches, Seed{1});
    std::set<std::string> drawn;
    for (std::uint64_t number = 0; number < 80; ++number) {
      const SharedRules rules = series.rules_of(number * RandomGames::games_to_a_rule_set);
      for (const RuleValue& value : rules->values()) drawn.insert(fmt::format("{}={}", value.path, value.text));
    }
    for (const Setting& setting : game->book().settings) {
      if (!setting.is_switch()) continue;
      for (const Option& option : setting.options)
        EXPECT_EQ(drawn.count(fmt::format("{}={}", setting.path, option.name)), 1U) << setting.path;
    }
  }
}

TEST(Check, NeverGivesAnUmpiresOrAVouchedOrder) {
  for (const auto& game : support::games()) {
    const RandomGames series(*game, Variety::switches, Seed{2});
    for (std::uint64_t number = 0; number < 10; ++number) {
      for (const Event& event : series.replay(number).events) {
        const auto* given = event.get<Given>();
        EXPECT_TRUE(given == nullptr || given->authority == Authority::rules);
      }
    }
  }
}

TEST(Check, PlaysAScenariosOwnOrdersAndDiceFirst) {
  const support::Scratch scratch;
  const std::string file = scratch.write("duel.toml", std::string(duel) + "orders = 'guards fire rebels : 4 5 6'");
  const Node data = checked({file, "--never", "rebels destroyed", "--games", "20"});
  EXPECT_EQ(figure_at(data, "invariants/never rebels destroyed/games_broken"), 20);
}

TEST(Check, RefusesAScenariosOrderThatNoDiceAllow) {
  const support::Scratch scratch;
  const support::Ran ran =
      run({"check", scratch.write("duel.toml", std::string(duel) + "orders = 'rebels fire guards'")});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("duel.toml:4: rebels cannot shoot now [turn.sequence]"));
}

TEST(Check, StopsAtCtrlCWithTheGamesSoFar) {
  const cli::Interrupt interrupt;
  const auto press_ctrl_c = [](std::uint64_t played) {
    if (played == 21) std::raise(SIGINT);
  };
  const RandomGames series(game_named(support::games(), "volley"), Variety::switches, Seed{});
  const Workers one = {.jobs = 1, .stop = interrupt.flag()};
  EXPECT_EQ(check_games(series, {}, {.games = 1000, .workers = one, .progress = press_ctrl_c}).coverage.games(), 21U);
  EXPECT_TRUE(*interrupt.flag());
}

TEST(Check, NamesWhatItDoesNotKnow) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> slips{
      {{"check", "voley"}, "did you mean \"volley\""},
      {{"check", "volley", "--invariant", "fatal-wound"}, "did you mean \"fatal-wounds\""},
      {{"check", "volley", "--never", "sqad destroyed"}, "did you mean \"squad\""},
      {{"check", "volley", "--never", "squad destroid"}, "did you mean \"destroyed\""},
      {{"check", "volley", "--never", "squad"}, "and then a status"},
      {{"check", "volley", "--time", "soon"}, "--time takes"},
      {{"check", "volley", "--games", "0"}, "--games"},
      {{"check", "volley", "--house-rules", "--rules", "first"}, "--house-rules varies"}};
  for (const auto& [words, message] : slips) {
    const support::Ran ran = run(words);
    EXPECT_EQ(ran.status, 2) << message;
    EXPECT_THAT(ran.err, HasSubstr(message));
  }
}

/// Enough games of each to reach every rule.
class Slice : public testing::TestWithParam<std::pair<const char*, const char*>> {};

TEST_P(Slice, ReachesEveryRuleTestsEveryInvariantAndBreaksNone) {
  const Node data = checked({GetParam().first, "--games", GetParam().second, "--seed", "1", "--house-rules"});
  for (const Rule& rule : game_named(support::games(), GetParam().first).book().catalogue) {
    const bool is_reached = rule.reach == Reach::outside || figure_at(at(data, "coverage"), rule.id) > 0;
    EXPECT_TRUE(is_reached) << rule.id;
  }
  EXPECT_EQ(at(data, "violations"), Node::list());
  EXPECT_EQ(at(data, "never_reached"), Node::list());
  EXPECT_GE(figure_at(data, "orders"), 50 * figure_at(data, "games"));
  for (const auto& [name, invariant] : *at(data, "invariants").get<Node::Table>())
    EXPECT_EQ(at(invariant, "result"), Node("held")) << name;
}

INSTANTIATE_TEST_SUITE_P(EachGame, Slice,
                         testing::Values(std::pair{"test-of-arms", "600"}, std::pair{"fistful-of-tows", "200"}),
                         [](const auto& game) { return std::string(split(game.param.first, '-').back()); });

}  // namespace
}  // namespace rollcall
