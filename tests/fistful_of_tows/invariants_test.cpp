#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "rollcall/games/fistful_of_tows/model/catalogue.h"
#include "rollcall/games/fistful_of_tows/model/fields.h"
#include "rollcall/games/fistful_of_tows/model/words.h"
#include "support/support.h"

namespace rollcall::fistful_of_tows {
namespace {

using support::erase_event;
using support::first_event;
using support::first_ruling;
using testing::Contains;
using testing::IsEmpty;

constexpr StandId gun(0);
constexpr StandId bradley(1);
constexpr StandId riders(2);
constexpr StandId lurker(3);
constexpr StandId relief(4);

/// Each test doctors the honest log of a skirmish between the same five stands.
class TowsInvariants : public testing::Test {
 protected:
  void play(const std::string& orders, const std::string& more = {}) {
    log_ = support::log_of(R"(
      game = "fistful-of-tows"
      turns = 2
      objectives = [[10, 10]]
      unit = [
        { id = "gun", side = "red", type = "anti-tank", at = [10, 10], overwatch = true },
        { id = "bradley", side = "blue", type = "bradley", at = [10, 32], facing = "S" },
        { id = "riders", side = "blue", type = "infantry", in = "bradley" },
        { id = "lurker", side = "red", type = "infantry", at = [20, 30], ambush = true },
        { id = "relief", side = "red", type = "light-tank", at = [30, 0], arrives = 1 },
      ]
      battery = [{ id = "guns", side = "blue" }]
      orders = ''')" + orders +
                           "'''\n" + more);
    ASSERT_THAT(support::verify_log(log_).violations, IsEmpty());
  }
  /// Two impacts of three dice, then these eight penetration dice.
  void shoot_at_bradley(const std::string& faces, const std::string& then = {}, const std::string& more = {}) {
    play("turn 1 blue overwatch\ngun fire bradley : 7 3 9 " + faces + "\n" + then, more);
  }

  Event& order(Word verb) {
    return first_event<Given>(log_, [&](const Given& given) { return given.order.verb == verb; });
  }
  Event& roll(Word purpose) {
    return first_event<Roll>(log_, [&](const Roll& found) { return found.asked.purpose == purpose; });
  }
  template <class T>
  Event& change(Field<Stand, T> field, StandId stand) {
    return first_event<Change>(log_, [&](const Change& found) { return found.sets(field) && found.entity == stand; });
  }
  Order& order_of(Word verb) { return std::get<Given>(order(verb).what).order; }
  Roll& roll_of(Word purpose) { return std::get<Roll>(roll(purpose).what); }
  template <class T>
  void begin_with(Field<Stand, T> field, StandId stand, std::type_identity_t<T> value) {
    log_.header.opening.put(field, stand, value);
  }
  Seq phase_event(int turn, Side side, PhaseId name) {
    return first_event<Phase>(log_, [&](const Phase& found) { return found.clock == Clock{turn, side, name}; }).seq;
  }

  void expect_breach(const std::string& invariant, Seq seq) {
    EXPECT_THAT(support::breaches(support::verify_log(log_, {invariant}), invariant), Contains(seq));
  }

  Log log_;
};

TEST_F(TowsInvariants, ImpactDiceCountsTheDice) {
  shoot_at_bradley("1 1 1 1 1 1 1 1");
  roll_of("impact"_word).faces.push_back({1, true});
  ++roll_of("impact"_word).asked.count;
  expect_breach("impact-dice", roll("impact"_word).seq);
}

TEST_F(TowsInvariants, ImpactDiceWorksOutTheNumberAgain) {
  shoot_at_bradley("1 1 1 1 1 1 1 1");
  roll_of("impact"_word).asked.die.bands.front().up_to = 4;
  expect_breach("impact-dice", roll("impact"_word).seq);
}

TEST_F(TowsInvariants, ImpactDiceMeasuresTheRange) {
  shoot_at_bradley("1 1 1 1 1 1 1 1");
  begin_with(stand::at, gun, {6000, 1000});
  expect_breach("impact-dice", order("fire"_word).seq);
}

TEST_F(TowsInvariants, ImpactDiceTracesTheLine) {
  play("turn 1 blue overwatch\ngun fire bradley : 1 1 1", "cover = [{ from = [11, 15], to = [14, 20] }]");
  begin_with(stand::at, gun, {1400, 1000});
  expect_breach("impact-dice", order("fire"_word).seq);
}

TEST_F(TowsInvariants, ImpactDiceLetsALineRunAlongAnEdge) {
  play("turn 1 blue overwatch\ngun fire bradley : 1 1 1", "cover = [{ from = [10, 15], to = [14, 20] }]");
  begin_with(stand::at, gun, {1001, 1000});
  expect_breach("impact-dice", order("fire"_word).seq);
}

TEST_F(TowsInvariants, PenetrationDiceFindsTheArc) {
  shoot_at_bradley("1 1 1 1 1 1 1 1");
  begin_with(stand::facing, bradley, {100, 0});
  expect_breach("penetration-dice", roll("penetration"_word).seq);
}

TEST_F(TowsInvariants, PenetrationDiceTakesTheLimitOfTheArcAsFront) {
  shoot_at_bradley("1 1 1 1 1 1 1 1");
  begin_with(stand::facing, bradley, {100, -100});
  EXPECT_THAT(support::breaches(support::verify_log(log_, {"penetration-dice"}), "penetration-dice"), IsEmpty());
  begin_with(stand::facing, bradley, {1100, -1000});
  expect_breach("penetration-dice", roll("penetration"_word).seq);
}

TEST_F(TowsInvariants, PenetrationDiceMustBeRolled) {
  shoot_at_bradley("1 1 1 1 1 1 1 1");
  erase_event(log_, roll("penetration"_word).seq);
  expect_breach("penetration-dice", roll("impact"_word).seq);
}

TEST_F(TowsInvariants, ArmourLossNeedsATopFace) {
  shoot_at_bradley("10 1 1 1 1 1 1 1");
  roll_of("penetration"_word).faces.front().value = 6;
  expect_breach("armour-loss", change(stand::status, bradley).seq);
}

TEST_F(TowsInvariants, ArmourLossFollowsATopFace) {
  shoot_at_bradley("1 1 1 1 1 1 1 1");
  roll_of("penetration"_word).faces.back().value = 10;
  expect_breach("armour-loss", roll("penetration"_word).seq);
}

TEST_F(TowsInvariants, ArmourLossCountsTheHits) {
  shoot_at_bradley("7 9 1 1 1 1 1 1");
  std::get<Change>(change(stand::hits, bradley).what).after = 1;
  expect_breach("armour-loss", change(stand::hits, bradley).seq);
}

TEST_F(TowsInvariants, SoftLossNeedsTheRightFace) {
  play("turn 1 blue fire\nbradley fire gun : 6");
  roll_of("soft-fire"_word).faces.front().value = 5;
  expect_breach("soft-loss", change(stand::hits, gun).seq);
}

TEST_F(TowsInvariants, SoftLossNeedsAFailedCheck) {
  play("turn 1 blue fire\nbradley fire gun : 6\nend : 1");
  roll_of("quality"_word).faces.front().value = 2;
  expect_breach("soft-loss", change(stand::status, gun).seq);
}

TEST_F(TowsInvariants, QualityTimingMissesNoCheck) {
  shoot_at_bradley("7 9 1 1 1 1 1 1", "end : 5");
  const Seq pass = roll("quality"_word).cause;
  erase_event(log_, roll("quality"_word).seq);
  expect_breach("quality-timing", pass);
}

TEST_F(TowsInvariants, QualityTimingWorksOutTheNumberAgain) {
  shoot_at_bradley("7 9 1 1 1 1 1 1", "end : 5");
  roll_of("quality"_word).asked.die.bands.front().up_to = 1;
  expect_breach("quality-timing", roll("quality"_word).seq);
}

TEST_F(TowsInvariants, QualityCanFailSeesThroughTheBands) {
  shoot_at_bradley("7 1 1 1 1 1 1 1", "end : 5", "set.reading.hits = 'as-written'");
  roll_of("quality"_word).asked.die = Die(10).up_to(1, "fail"_word).otherwise("pass"_word);
  expect_breach("quality-can-fail", roll("quality"_word).seq);
}

TEST_F(TowsInvariants, QualityCanFailIsNotTrippedByAHouseRule) {
  shoot_at_bradley("7 1 1 1 1 1 1 1", "end : 5", "set.d10.check.average = 1");
  expect_breach("quality-can-fail", roll("quality"_word).seq);
}

TEST_F(TowsInvariants, PassengersDieWithTheirCarrier) {
  shoot_at_bradley("10 1 1 1 1 1 1 1");
  erase_event(log_, first_ruling(log_, "fire.passengers").seq);
  expect_breach("passengers", change(stand::status, bradley).seq);
}

TEST_F(TowsInvariants, PassengersAreCheckedInTheOpeningPosition) {
  play("end");
  begin_with(stand::status, bradley, Status::destroyed);
  expect_breach("passengers", Seq{});
}

TEST_F(TowsInvariants, MoveLegalMeasuresThePath) {
  play("turn 1 blue move\nbradley move 10,22 10,12");
  order_of("move"_word).arguments.front() = Point(1100, 2200);
  expect_breach("move-legal", order("move"_word).seq);
}

TEST_F(TowsInvariants, MoveLegalKeepsPassengersAboard) {
  play("turn 1 blue move\nbradley move 10,22");
  erase_event(log_, change(stand::at, riders).seq);
  expect_breach("move-legal", order("move"_word).seq);
}

TEST_F(TowsInvariants, OverwatchFirstNeedsOverwatch) {
  shoot_at_bradley("1 1 1 1 1 1 1 1");
  begin_with(stand::overwatch, gun, false);
  expect_breach("overwatch-first", order("fire"_word).seq);
}

TEST_F(TowsInvariants, OverwatchFirstExactsTheCost) {
  play("turn 1 blue orders\nbradley overwatch");
  begin_with(stand::moved, bradley, {1});
  expect_breach("overwatch-first", order("overwatch"_word).seq);
}

TEST_F(TowsInvariants, TurnOrderKnowsWhoseOrderItIs) {
  play("turn 1 blue move\nbradley face E");
  order_of("face"_word).actors.front() = gun;
  expect_breach("turn-order", order("face"_word).seq);
}

TEST_F(TowsInvariants, VictoryPointsAreCountedAgain) {
  play("turn 3");
  first_event<Change>(log_, [](const Change& found) { return found.sets(ending::second_points); }).what =
      Change{.field = ending::second_points.id, .after = 4};
  expect_breach("victory-points", log_.events.back().seq);
}

TEST_F(TowsInvariants, ArtilleryDelayAwaitsTheLanding) {
  play("guns call 40,40\nturn 2 blue artillery");
  erase_event(log_, first_event<Ruling>(log_, [](const Ruling& found) { return found.outcome == "lands"_word; }).seq);
  expect_breach("artillery-delay", phase_event(2, Side::first, phase::artillery));
}

TEST_F(TowsInvariants, ArtilleryDelayHoldsAMissionToItsCall) {
  play("guns call 40,40");
  order_of("call"_word).arguments.front() = Point(3000, 3000);
  expect_breach("artillery-delay", order("call"_word).seq);
}

TEST_F(TowsInvariants, ArtilleryEffectMeasuresTheRadius) {
  play("guns call 10,12\nturn 2 blue artillery : 1");
  begin_with(stand::at, gun, {1000, 999});
  expect_breach("artillery-effect", roll("artillery"_word).seq);
}

TEST_F(TowsInvariants, AmbushHiddenProtectsAmbushAndReserve) {
  for (const StandId target : {lurker, relief}) {
    play("turn 1 blue fire\nbradley fire gun : 1");
    order_of("fire"_word).arguments.front() = target;
    expect_breach("ambush-hidden", order("fire"_word).seq);
  }
}

TEST_F(TowsInvariants, AmbushRevealedMeasuresTheReach) {
  play("turn 1 blue move\nbradley move 18,30");
  begin_with(stand::at, lurker, {2001, 3000});
  expect_breach("ambush-revealed", change(stand::secret, lurker).seq);
}

TEST_F(TowsInvariants, ReservesArriveOnTime) {
  play("turn 1 red move");
  erase_event(log_, first_ruling(log_, "reserves").seq);
  expect_breach("reserves-arrive", phase_event(1, Side::second, phase::move));
}

}  // namespace
}  // namespace rollcall::fistful_of_tows
