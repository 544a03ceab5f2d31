// Every command, run through session/ on bytes in memory. None of the files that they name is on the disk.

#include "rollcall/cli/commands/commands.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/session/commands/check.h"
#include "rollcall/session/commands/compare.h"
#include "rollcall/session/commands/cost.h"
#include "rollcall/session/commands/diff.h"
#include "rollcall/session/commands/explain.h"
#include "rollcall/session/commands/export.h"
#include "rollcall/session/commands/judge.h"
#include "rollcall/session/commands/luck.h"
#include "rollcall/session/commands/new.h"
#include "rollcall/session/commands/odds.h"
#include "rollcall/session/commands/orders.h"
#include "rollcall/session/commands/play.h"
#include "rollcall/session/commands/prove.h"
#include "rollcall/session/commands/replay.h"
#include "rollcall/session/commands/report.h"
#include "rollcall/session/commands/rules.h"
#include "rollcall/session/commands/shrink.h"
#include "rollcall/session/commands/state.h"
#include "rollcall/session/commands/sweep.h"
#include "rollcall/session/commands/table.h"
#include "rollcall/session/commands/test.h"
#include "rollcall/session/commands/verify.h"
#include "support/support.h"

namespace rollcall {
namespace {

/// Keeps its notes, and stops long work at the first sign of progress if it is told to.
class HostInMemory final : public Host {
 public:
  explicit HostInMemory(const Files& files) : Host(support::games(), files) {}

  void note(std::string_view text) override { notes.emplace_back(text); }

  std::vector<std::string> notes;
  bool impatient = false;

 private:
  const std::atomic<bool>* begin_work(Work work) override { return work == Work::stoppable ? &stop_ : nullptr; }
  void show_progress(const std::function<std::string()>& /*text*/) override { stop_ = impatient; }
  void end_work() noexcept override { stop_ = false; }

  std::atomic<bool> stop_ = false;
};

struct HeardEvents final : PlayListener {
  void begin(const Header& /*header*/, const Setup* /*setup*/) override {}
  void caught_up(const Cautions& /*cautions*/) override { events.clear(); }
  void hear(std::span<const Event> more) override { events.insert(events.end(), more.begin(), more.end()); }

  std::vector<Event> events;
};

/// The guards throw three dice, which hit on 4 or more, and by the club's rule two hits destroy. Its file is found
/// from the scenario's folder.
class InMemory : public testing::Test {
 public:
  InMemory() {
    files.put("club/rules/short.toml", "name = 'Short'\nfire.fatal_wounds = 2");
    files.put("club/duel.toml", std::string(squads) +
                                    "orders = 'guards fire rebels : 4 5 1'\n"
                                    "expect.status.rebels = 'destroyed'\nclaimed.status.rebels = 'ok'");
    files.put("open.toml", "game = 'volley'\nturns = 1\n" + std::string(squads.substr(squads.find("unit"))));
    play({.source{"club/duel.toml"}}, "duel.replay");
  }

  PlayResult play(const PlayRequest& request, const std::string& log) {
    std::string bytes;
    auto result = answer(host, request, played, [&](std::string_view more) { bytes += more; });
    files.put(log, bytes);
    return std::get<PlayResult>(std::move(result));
  }

  static Status status_of_rebels(const Header& header, const Position& position) {
    return CommonFields(header.vocabulary).status(position, header.frame.pieces.find("rebels")->entity);
  }

  static UserInvariants rebels_never_fall() { return {.nevers{Never("rebels destroyed")}}; }

  static constexpr std::string_view squads =
      "game = 'volley'\nrules = 'rules/short.toml'\n"
      "unit = [{id = 'guards', side = 'blue', dice = 3}, {id = 'rebels', side = 'red', dice = 2}]\n";
  MemoryFiles files;
  HostInMemory host{files};
  HeardEvents played;
};

TEST_F(InMemory, HasATestForEachCommand) {
  const testing::TestSuite& suite = *testing::UnitTest::GetInstance()->current_test_suite();
  std::vector<std::string> names;
  names.reserve(suite.total_test_count());
  for (int number = 0; number < suite.total_test_count(); ++number)
    names.push_back(lower_case(suite.GetTestInfo(number)->name()));
  for (const cli::Command& command : cli::all_commands())
    EXPECT_THAT(names, testing::Contains(testing::StartsWith(std::string(command.name))));
}

TEST_F(InMemory, NewGivesAScenarioThatPlays) {
  files.put("new.toml", std::string(answer(host, NewRequest{"volley"}).scenario));
  EXPECT_TRUE(is_over(play({.source{"new.toml"}, .seed = Seed{1}, .bots{"random"}}, "new.replay").position));
}

TEST_F(InMemory, PlayResumesWithOrdersAndDiceFromOtherFiles) {
  play({.source{"open.toml"}, .seed = Seed{1}}, "begun.replay");
  files.put("orders.txt", "guards fire rebels");
  files.put("dice.txt", "4 5 6");
  const PlayResult result =
      play({.source{"begun.replay", {}, {"orders.txt", "dice.txt"}}, .resume = true}, "resumed.replay");
  EXPECT_EQ(status_of_rebels(result.header, result.position), Status::destroyed);
  EXPECT_NE(played.events.front().get<Given>(), nullptr);
}

TEST_F(InMemory, PlayByMailStopsAtTheOtherSidesTurn) {
  files.put("orders.txt", "guards fire rebels : 1 1 1\nend\nend");
  const PlayRequest request{.source{"open.toml", {}, {.orders = "orders.txt", .own_side = "blue"}}};
  auto opened = std::get<OpenedSession>(open_session(host, request, Playing::by_mail));
  EXPECT_EQ(play_turn_by_mail(opened).unplayed.size(), 1U);
  EXPECT_EQ(opened.session->next_to_act().side, Side::second);
}

TEST_F(InMemory, OrdersListsTheOneShot) {
  const OrdersResult result = answer(host, OrdersRequest{"duel.replay", Seq{1}});
  ASSERT_EQ(result.legal.size(), 1U);
  EXPECT_EQ(result.legal.front().orders.size(), 1U);
}

TEST_F(InMemory, RulesFollowAChainOfFilesAndATable) {
  files.put("a/first.toml", "extends = '../b/second.toml'");
  files.put("b/second.toml", "fire.table = 'table.csv'");
  files.put("b/table.csv", "die,1-1\n1,X\n2,X\n3,X\n4,X\n5,X\n6,X\n");
  const RulesResult result = answer(host, RulesRequest{"test-of-arms", "fire.table", {"a/first.toml"}});
  EXPECT_THAT(result.values, testing::AllOf(testing::SizeIs(6), testing::Each(testing::Field(&RuleValue::text, "X"))));
}

TEST_F(InMemory, CostCountsTheSalvoes) {
  files.put("guns.toml",
            "game = 'test-of-arms'\nrules = 'original'\n"
            "battery = [{id = 'guns', side = 'blue', type = 'medium', salvoes = {smoke = 3}}]");
  EXPECT_THAT(answer(host, CostRequest{{"guns.toml"}}).bill,
              testing::Contains(testing::AllOf(testing::Field(&Charge::count, 3), testing::Field(&Charge::each, 2))));
}

TEST_F(InMemory, ReplayHearsWhatWasPlayed) {
  HeardEvents replayed;
  EXPECT_FALSE(answer(host, ReplayRequest{"duel.replay"}, replayed).damage);
  EXPECT_FALSE(replayed.events.empty());
  EXPECT_TRUE(replayed.events == played.events);
}

TEST_F(InMemory, StateGivesAnyMoment) {
  const StateResult before = answer(host, StateRequest{"duel.replay", Seq{}});
  const StateResult after = answer(host, StateRequest{"duel.replay"});
  EXPECT_EQ(status_of_rebels(before.log.header, before.position), Status::ok);
  EXPECT_EQ(status_of_rebels(after.log.header, after.position), Status::destroyed);
  EXPECT_THROW(answer(host, StateRequest{"duel.replay", Seq{999}}), UsageError);
}

TEST_F(InMemory, ReportHoldsTheLogsOwnBytes) {
  const ReportResult result = answer(host, ReportRequest{{"duel.replay"}});
  EXPECT_TRUE(result.failed.empty());
  EXPECT_EQ(result.games.at(0).evidence.value().bytes, files.first_bytes("duel.replay", SIZE_MAX));
}

TEST_F(InMemory, ExportPlaysTheSameLog) {
  files.put("again.toml", answer(host, ExportRequest{"duel.replay"}).toml);
  play({.source{"again.toml"}}, "again.replay");
  EXPECT_EQ(files.first_bytes("again.replay", SIZE_MAX), files.first_bytes("duel.replay", SIZE_MAX));
}

TEST_F(InMemory, JudgeFindsTheWrongClaim) {
  EXPECT_TRUE(answer(host, JudgeRequest{{"club/duel.toml"}}).judgement.claims.at(0).wrong);
  EXPECT_FALSE(answer(host, JudgeRequest{{"club/duel.toml", {"first"}}}).judgement.claims.at(0).wrong);
}

TEST_F(InMemory, VerifyTellsAWholeLogFromACutOne) {
  const std::string bytes = files.first_bytes("duel.replay", SIZE_MAX);
  files.put("cut.replay", bytes.substr(0, bytes.size() - 1));
  EXPECT_TRUE(answer(host, VerifyRequest{.log = "duel.replay", .earlier = "duel.replay"}).ok());
  EXPECT_FALSE(answer(host, VerifyRequest{"cut.replay"}).ok());
  EXPECT_FALSE(answer(host, VerifyRequest{"duel.replay", rebels_never_fall()}).ok());
}

TEST_F(InMemory, ExplainFindsTheAttack) {
  EXPECT_EQ(answer(host, ExplainRequest{"duel.replay", "rebels"}).attacks.size(), 1U);
}

TEST_F(InMemory, OddsAreOfTwoHitsOrOfThree) {
  const auto result = std::get<OddsResult>(answer(host, OddsRequest{.source{"club/duel.toml"}, .against{"first"}}));
  const auto of_loss = [&](std::size_t rules) {
    return result.answers.at(rules).exact.value().status_odds.at(1)[Status::destroyed].fraction;
  };
  EXPECT_EQ(of_loss(0), "1/2");
  EXPECT_EQ(of_loss(1), "1/8");
}

TEST_F(InMemory, LuckCountsTheFaces) {
  files.put("dice.txt", "4 5 1");
  const FaceCounts counts{1, 0, 0, 1, 1, 0};
  EXPECT_EQ(answer(host, LuckRequest{LuckRequest::Logs{{"duel.replay"}}}).dice.at(6), counts);
  EXPECT_EQ(answer(host, LuckRequest{LuckRequest::DiceFile{"dice.txt"}, 6}).dice.at(6), counts);
}

TEST_F(InMemory, TestGoesThroughAFolder) {
  const std::vector<TestedFile> tested = answer(host, TestRequest{{"club"}});
  ASSERT_EQ(tested.size(), 2U);
  EXPECT_TRUE(tested[0].holds());
  EXPECT_TRUE(tested[1].is_malformed) << "a rule set is no scenario";
}

TEST_F(InMemory, CheckFindsALoss) {
  const auto result = std::get<CheckResult>(answer(host, CheckRequest{"open.toml", {}, rebels_never_fall()}));
  EXPECT_EQ(result.found.at(0).violation.invariant, "never rebels destroyed");
}

TEST_F(InMemory, CheckStopsWhenTheHostSays) {
  host.impatient = true;
  const auto result = std::get<CheckResult>(answer(host, CheckRequest{.subject = "volley", .jobs = 1}));
  EXPECT_TRUE(result.interrupted);
  EXPECT_EQ(result.coverage.games(), 1U);
  EXPECT_THAT(host.notes, testing::Contains(testing::HasSubstr("--first-game 1")));
}

TEST_F(InMemory, ShrinkLeavesOneOrder) {
  const ShrinkResult result = answer(host, ShrinkRequest{"duel.replay", rebels_never_fall()});
  EXPECT_EQ(CaseSize(result.found.at(0).game).orders, 1U);
}

TEST_F(InMemory, DiffTakesLogsOrRules) {
  play({.source{"club/duel.toml", {"first"}}}, "first.replay");
  EXPECT_FALSE(answer(host, DiffLogsRequest{{"duel.replay", "first.replay"}}).found.diff.same());
  EXPECT_TRUE(answer(host, WhatIfRequest{"duel.replay", {"club/rules/short.toml"}}).found.diff.same());
  EXPECT_FALSE(answer(host, WhatIfRequest{"duel.replay", {"first"}}).found.diff.same());

  const DiffRulesResult rules = answer(host, DiffRulesRequest{"volley", {}, {"club/rules/short.toml"}});
  ASSERT_EQ(rules.revisions.size(), 1U);
  EXPECT_EQ(rules.revisions.front().change.path, "fire.fatal_wounds");
}

// Where every die hits, the guards' one volley destroys; where it takes 99 wounds, nothing does.

TEST_F(InMemory, CompareFlipsEveryGame) {
  const CompareRequest request{.scenario = "club/duel.toml",
                               .rules{.assignments{"fire.hits_on=1"}},
                               .against{.assignments{"fire.fatal_wounds=99"}},
                               .games{.games = 8, .no_bots = true}};
  EXPECT_EQ(std::get<ExperimentResult>(answer(host, request)).experiment.comparison.variants.at(1).flipped, 8U);
}

TEST_F(InMemory, ProveFindsThatOneVolleyCanDestroy) {
  const ProveRequest request{.subject = "club/duel.toml", .asked_for{.nevers{Never("rebels destroyed")}}};
  EXPECT_EQ(std::get<ProveResult>(answer(host, request)).proof.found.at(0).game.orders(), 1U);
}

TEST_F(InMemory, TableHasTheChanceThatAllThreeDiceHit) {
  const TableResult result =
      answer(host, TableRequest{{"club/duel.toml", {"first"}}, {{"fire.hits_on", {"1", "4"}}}, "rebels destroyed"});
  EXPECT_EQ(result.answers.at(0).cells.at(0).chance.fraction, "1/1");
  EXPECT_EQ(result.answers.at(0).cells.at(1).chance.fraction, "1/8");
}

TEST_F(InMemory, SweepGoesFromAllWinsToNone) {
  const SweepRequest request{{"club/duel.toml", {.assignments{"fire.hits_on=1"}}},
                             {{"fire.fatal_wounds", {"3", "99"}}},
                             {.games = 8, .no_bots = true}};
  const Comparison comparison = std::get<ExperimentResult>(answer(host, request)).experiment.comparison;
  EXPECT_EQ(comparison.wins(0, Side::first).own.mean, 1);
  EXPECT_EQ(comparison.wins(1, Side::first).own.mean, 0);
}

TEST_F(InMemory, AFileOnTheDiskIsNotSeen) {
  const std::filesystem::path real = support::source_path("replays/river-crossing.toml");
  ASSERT_TRUE(std::filesystem::exists(real));
  EXPECT_THROW(answer(host, CostRequest{{real.string()}}), InputError);
}

}  // namespace
}  // namespace rollcall
