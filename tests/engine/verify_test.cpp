#include <gmock/gmock.h>

#include "engine/skirmish.h"
#include "rollcall/log/writer.h"
#include "support/support.h"

namespace rollcall {
namespace {

using namespace support;
using testing::ElementsAre;
using testing::HasSubstr;

/// Events: 1 the phase; 2 the order; 3 `fired`; 4 the roll; 5 the ruling; 6 the wounds; 7 the loss.
Log fatal_volley() { return log_of(skirmish("guards fire rebels : 6 5 4")); }

template <class T>
T& doctored(Log& log, std::uint32_t seq) {
  return std::get<T>(log.events.at(seq - 1).what);
}

TEST(Verify, PassesAnHonestLog) {
  const Verification verified = verify_log(fatal_volley());
  EXPECT_TRUE(verified.ok());
  EXPECT_EQ(verified.events, 7U);
  EXPECT_EQ(verified.provenance.thrown_dice, 3U);
}

TEST(CommonInvariants, DeadStayDeadNamesTheRevival) {
  Log log = fatal_volley();
  Change revival = doctored<Change>(log, 7);
  std::swap(revival.before, revival.after);
  const Seq seq = insert_event(log, Seq{7}, {.cause = Seq{5}, .what = revival});
  EXPECT_THAT(breaches(verify_log(log), "dead-stay-dead"), ElementsAre(seq));
}

TEST(CommonInvariants, DeadStayDeadNamesAnOrderAtTheDead) {
  Log log = fatal_volley();
  Given again = doctored<Given>(log, 2);
  again.order.actors.front().row = 1;
  const Seq seq = insert_event(log, Seq{7}, {.what = again});
  EXPECT_THAT(breaches(verify_log(log), "dead-stay-dead"), ElementsAre(seq));
}

TEST(CommonInvariants, FiresOnceNamesTheSecondShot) {
  Log log = log_of(skirmish("guards fire rebels : 1 1 1"));
  const Seq seq = insert_event(log, log.events.back().seq, log.events[1]);
  EXPECT_THAT(breaches(verify_log(log), "fires-once"), ElementsAre(seq));
}

TEST(CommonInvariants, ChangeHasCauseNamesAnOrphanAndAWrongOldValue) {
  Log log = fatal_volley();
  log.events[2].cause = {};
  doctored<Change>(log, 6).before = 1;
  EXPECT_THAT(breaches(verify_log(log), "change-has-cause"), ElementsAre(Seq{3}, Seq{6}));
}

TEST(CommonInvariants, RollIsUsedNamesASpareRoll) {
  Log log = fatal_volley();
  const Seq seq = insert_event(log, Seq{3}, log.events[3]);
  EXPECT_THAT(breaches(verify_log(log), "roll-is-used"), ElementsAre(seq));
}

TEST(CommonInvariants, FaceInRangeNamesASeven) {
  Log log = fatal_volley();
  doctored<Roll>(log, 4).faces.front().value = 7;
  EXPECT_THAT(breaches(verify_log(log), "face-in-range"), ElementsAre(Seq{4}));
}

TEST(Verify, AFaceThatTheDieHasNotTripsUpNoCommand) {
  const support::Scratch scratch;
  const std::string file = scratch.path("game.replay");
  for (const int face : {0, 7}) {
    Log log = fatal_volley();
    doctored<Roll>(log, 4).faces.front().value = static_cast<std::uint16_t>(face);
    write_log(log, file);
    const std::vector<std::vector<std::string>> commands{{"replay", file},
                                                         {"explain", file, "rebels"},
                                                         {"luck", file},
                                                         {"export", file},
                                                         {"shrink", file},
                                                         {"diff", file, "--against-set", "sixes=rout"},
                                                         {"report", file, "-o", "/dev/null"}};
    for (const std::vector<std::string>& words : commands) EXPECT_LT(support::run(words).status, 3) << words.front();
    EXPECT_THAT(support::run({"explain", file, "rebels"}).out, testing::HasSubstr("chance of that outcome: 0/1"));
  }
}

TEST(Verify, RunsAGamesOwnInvariant) {
  Log log = fatal_volley();
  doctored<Change>(log, 6).after = 2;
  EXPECT_THAT(breaches(verify_log(log), "fatal-wounds"), ElementsAre(Seq{7}));
}

TEST(Verify, FindsASeededDieAlteredWithinItsBand) {
  Log log = log_of(skirmish("guards fire rebels", "seed = 7"));
  std::uint16_t& face = doctored<Roll>(log, 4).faces.front().value;
  face = face % 3 == 0 ? face - 1 : face + 1;
  const Verification verified = verify_log(log);
  EXPECT_FALSE(verified.damage);
  EXPECT_TRUE(verified.violations.empty());
  ASSERT_TRUE(verified.parting);
  EXPECT_EQ(verified.parting->seq, Seq{4});
}

TEST(Verify, FindsALogThatStopsInTheMiddleOfAnOrder) {
  Log log = fatal_volley();
  log.events.pop_back();
  EXPECT_EQ(verify_log(log).parting.value().seq, Seq{7});
}

TEST(Verify, FindsAStandInPassedOffAsPublished) {
  Log log = fatal_volley();
  log.header.vocabulary.rules.back().standing = Standing::published;
  EXPECT_FALSE(verify_log(log).ok());
}

TEST(Verify, ListsHouseRulesAndEachSourceOfDice) {
  const Scratch scratch;
  const Log log = log_of(skirmish("guards fire rebels : 1 1 1\nscouts fire rebels", "seed = 7\nset.fire.hits_on = 5"));
  const Ran ran = run({"verify", scratch.write("g.replay", to_bytes(log))});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr("fire.hits_on = 5 (the edition has 4)"));
  EXPECT_THAT(ran.out, HasSubstr("event 4: 3 dice thrown"));
  EXPECT_THAT(ran.out, HasSubstr("1 die from seed 7"));
}

TEST(Verify, DoesNotPassALogThatItCannotRerunButStillReplaysIt) {
  const Scratch scratch;
  Log log = fatal_volley();
  log.header.game = "another-game";
  const std::string file = scratch.write("g.replay", to_bytes(log));
  const Ran verified = run({"verify", file});
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.out, HasSubstr("NOT re-run"));
  const Ran replayed = run({"replay", file});
  EXPECT_EQ(replayed.status, 0);
  EXPECT_THAT(replayed.out, HasSubstr("rebels: status ok → destroyed"));
}

TEST(Verify, DoesNotCryForgeryAtAnEarlierRevision) {
  const Scratch scratch;
  Log log = fatal_volley();
  log.header.revision = 0;
  EXPECT_TRUE(verify_log(log).ok());
  doctored<Ruling>(log, 5).items.clear();
  const Ran ran = run({"verify", scratch.write("g.replay", to_bytes(log))});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("DIFFERS at event 5"));
  EXPECT_THAT(ran.out, HasSubstr("no sign of tampering"));
}

TEST(Verify, ComparesAKeptDigest) {
  const Scratch scratch;
  const std::string digest = to_string(write_log(fatal_volley(), scratch.path("g.replay")));
  EXPECT_EQ(run({"verify", scratch.path("g.replay"), "--digest", digest}).status, 0);
  EXPECT_EQ(run({"verify", scratch.path("g.replay"), "--digest", std::string(64, '0')}).status, 1);
  EXPECT_EQ(run({"verify", scratch.path("g.replay"), "--digest", "12"}).status, 2);
}

TEST(Verify, NamesARewrittenPastAndWhoOrderedWhatSince) {
  const Scratch scratch;
  const auto stored = [&](const std::string& name, const std::string& orders) {
    return scratch.write(name, to_bytes(log_of(skirmish(orders))));
  };
  const std::string ours = stored("ours", "guards fire rebels : 4 1 1");
  const std::string honest = stored("honest", "guards fire rebels : 4 1 1\nend\nrebels fire scouts : 1 2");
  const std::string rewritten = stored("rewritten", "guards fire rebels : 3 1 1\nend\nrebels fire scouts : 1 2");

  const Ran extended = run({"verify", honest, "--extends", ours});
  EXPECT_EQ(extended.status, 0);
  EXPECT_THAT(extended.out, HasSubstr("by red: rebels fire scouts"));
  EXPECT_EQ(run({"verify", rewritten}).status, 0);
  const Ran altered = run({"verify", rewritten, "--extends", ours, "--json"});
  EXPECT_EQ(altered.status, 1);
  EXPECT_EQ(at(parse_json(altered.out), "extends/altered/seq"), Node(4));
  EXPECT_THAT(run({"verify", ours, "--extends", honest}).out, HasSubstr("is gone"));
}

}  // namespace
}  // namespace rollcall
