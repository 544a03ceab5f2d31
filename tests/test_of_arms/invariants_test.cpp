// Each test plays an honest game, doctors its log, rehashes it, and expects one invariant to name the event.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "rollcall/games/test_of_arms/model/catalogue.h"
#include "rollcall/games/test_of_arms/model/fields.h"
#include "rollcall/games/test_of_arms/model/words.h"
#include "support/support.h"

namespace rollcall::test_of_arms {
namespace {

using support::first_event;
using support::first_ruling;

constexpr UnitId tank(0);
constexpr UnitId spotter(1);
constexpr UnitId rifles(2);
constexpr UnitId observer(3);
constexpr UnitId truck(4);
constexpr UnitId rider(5);

class DoctoredLog : public testing::Test {
 protected:
  /// Plays these orders from one position, and checks that the honest log is sound.
  void play(std::string_view orders, std::string_view more = {}) {
    log_ = support::log_of(fmt::format(R"(game = "test-of-arms"
turns = 3
objectives = ["0502"]
unit = [
  {{ id = "tank", side = "blue", kind = "afv", at = "0501", attack = 6, range = 6, defence = 8, move = 4 }},
  {{ id = "spotter", side = "blue", kind = "observer", at = "0105" }},
  {{ id = "rifles", side = "red", kind = "troop", at = "0505", attack = 3, range = 4, defence = 3 }},
  {{ id = "observer", side = "red", kind = "observer", at = "0505" }},
  {{ id = "truck", side = "red", kind = "soft-vehicle", at = "0704", defence = 2 }},
  {{ id = "rider", side = "red", kind = "troop", in = "truck" }},
]
battery = [
  {{ id = "guns", side = "blue", type = "medium" }},
  {{ id = "foe", side = "red", type = "field", used = true }},
]
aircraft = [{{ id = "jet", side = "blue", bombs = 2 }}]
orders = """
{}
"""
{})",
                                       orders, more));
    ASSERT_TRUE(support::verify_log(log_).ok());
  }

  template <class K, class T>
  Event& change_to(Field<K, T> field) {
    return first_event<Change>(log_, [&](const Change& change) { return change.sets(field); });
  }
  template <class K>
  Event& creation_of() {
    return first_event<Change>(log_, [](const Change& change) { return change.creates<K>(); });
  }
  Event& order_to(Word verb) {
    return first_event<Given>(log_, [&](const Given& given) { return given.order.verb == verb; });
  }
  Event& phase_begins(int turn, Side side, PhaseId phase) {
    return first_event<Phase>(log_, [&](const Phase& begun) { return begun.clock == Clock{turn, side, phase}; });
  }
  template <class T>
  static T& edit(Event& event) {
    return std::get<T>(event.what);
  }
  Roll& roll_for(const Event& ruling) { return edit<Roll>(log_.events.at(index(ruling.cause) - 1)); }

  void forge_rule(std::string_view path, std::string text) {
    std::ranges::find(log_.header.rule_values, path, &RuleValue::path)->text = std::move(text);
  }
  Node& forge_unit(UnitId id) { return log_.header.setup["unit"].get<Node::List>()->at(id.row); }

  /// Returns the number of the event that has taken its place.
  Seq erase(const Event& event) {
    const Seq seq = event.seq;
    support::erase_event(log_, seq);
    return seq;
  }
  static Seq before(Seq seq) { return static_cast<Seq>(index(seq) - 1); }

  void expect_broken(std::string_view invariant, Seq at) {
    const Verification verified = support::verify_log(log_);
    ASSERT_EQ(verified.damage, std::nullopt);
    const std::vector<Seq> breaches = support::breaches(verified, invariant);
    ASSERT_FALSE(breaches.empty());
    EXPECT_EQ(breaches.front(), at);
  }

  Log log_;
};

constexpr std::string_view killing_shot = "turn 1 blue first-fire\ntank fire rifles : 6 3";
constexpr std::string_view missed_shot = "turn 1 blue first-fire\ntank fire rifles : 1";
constexpr std::string_view gas_drifts = "guns chem 1003\nturn 2 red plot";

TEST_F(DoctoredLog, IndividualHitNamesAnAttackOnAStackedObserver) {
  play(missed_shot);
  Event& attack = first_ruling(log_, "fire.table");
  edit<Ruling>(attack).subject = observer;
  expect_broken("individual-hit", attack.seq);
}

TEST_F(DoctoredLog, IndividualHitNamesADeathWithNoRoll) {
  play(killing_shot);
  Event& death = change_to(unit::status);
  edit<Change>(death).entity = observer;
  expect_broken("individual-hit", death.seq);
}

TEST_F(DoctoredLog, TargetOnlyNamesHarmToABystander) {
  play(killing_shot);
  Event& death = change_to(unit::status);
  edit<Change>(death).entity = truck;
  expect_broken("target-only", death.seq);
}

TEST_F(DoctoredLog, CompanionRollNamesASurvivorOfATwo) {
  play(killing_shot);
  const Event& ruling = first_ruling(log_, "stacks.companion");
  roll_for(ruling).faces.front().value = 2;
  expect_broken("companion-roll", ruling.seq);
}

TEST_F(DoctoredLog, CompanionRollNamesARollLeftOut) {
  play(killing_shot);
  const Seq roll = first_ruling(log_, "stacks.companion").cause;
  expect_broken("companion-roll", before(erase(log_.events.at(index(roll) - 1))));
}

TEST_F(DoctoredLog, PassengerRollNamesASurvivorOfAThree) {
  play("turn 1 blue first-fire\ntank fire truck : 6 4");
  const Event& ruling = first_ruling(log_, "fire.passengers");
  roll_for(ruling).faces.front().value = 3;
  expect_broken("passenger-roll", ruling.seq);
}

TEST_F(DoctoredLog, AttackableNamesAPassengerLeftInAWreck) {
  play("turn 1 blue first-fire\ntank fire truck : 6 4", "[set]\nreading.alone = 'only-individuals'");
  erase(change_to(unit::in));
  expect_broken("attackable", log_.events.back().seq);
}

TEST_F(DoctoredLog, CloudSizeNamesACloudThatLandsTooSmall) {
  play("guns chem 1003\nresolve");
  Event& strike = creation_of<Cloud>();
  edit<Change>(strike).row[index(cloud::size.id)] = 4;
  expect_broken("cloud-size", strike.seq);
}

TEST_F(DoctoredLog, CloudSizeNamesADriftInWhichItDoesNotAge) {
  play(gas_drifts);
  erase(first_ruling(log_, "cloud.drift"));
  expect_broken("cloud-size", phase_begins(2, Side::first, phase::drift).seq);
}

TEST_F(DoctoredLog, CloudDriftNamesACloudThatLosesItsDownwindMarker) {
  play(gas_drifts);
  Event& drift = change_to(cloud::at);
  edit<Change>(drift).after = Codec<Hex>::encode({10, 4});
  expect_broken("cloud-drift", drift.seq);
}

TEST_F(DoctoredLog, CloudEdgeNamesAMarkerKeptPastTheEdge) {
  play("guns chem 1016\nturn 2 red plot", "[set]\nreading.off_map = 'remove'");
  Event& shrinking = change_to(cloud::size);
  edit<Change>(shrinking).after = 4;
  expect_broken("cloud-edge", shrinking.seq);
}

TEST_F(DoctoredLog, CloudAttackNamesATroopLeftOut) {
  play("guns chem 0503\nresolve : 1");
  expect_broken("cloud-attack", erase(first_event<Roll>(log_)));
}

TEST_F(DoctoredLog, AreaAttackNamesASalvoOnTheWrongHex) {
  play("guns he 0505\nresolve : 1");
  Event& attack = first_event<Ruling>(log_, [](const Ruling& ruling) { return ruling.outcome == "miss"_word; });
  edit<Ruling>(attack).subject = truck;
  expect_broken("area-attack", attack.seq);
}

TEST_F(DoctoredLog, FireColumnNamesCoverThatWasIgnored) {
  play(missed_shot);
  log_.header.setup["map"]["woods"].push(Hex(5, 5));
  expect_broken("fire-column", first_ruling(log_, "fire.table").seq);
}

TEST_F(DoctoredLog, ResultAppliedNamesAMissOnASix) {
  play(missed_shot);
  const Event& attack = first_ruling(log_, "fire.table");
  roll_for(attack).faces.front().value = 6;
  expect_broken("result-applied", attack.seq);
}

TEST_F(DoctoredLog, ResultAppliedNamesAPinThatNeverLifts) {
  play("turn 1 blue first-fire\ntank fire rifles : 3\nturn 2 blue plot");
  erase(first_ruling(log_, "fire.pinned"));
  expect_broken("result-applied", phase_begins(2, Side::first, phase::plot).seq);
}

TEST_F(DoctoredLog, DegradedRadiusNamesAFirerJustOutsideIt) {
  play(missed_shot, "[[cloud]]\nside = 'red'\nat = '0901'\nsize = 4");
  log_.header.opening.put(cloud::size, CloudId(0), 3);
  expect_broken("degraded-radius", first_ruling(log_, "fire.table").seq);
}

TEST_F(DoctoredLog, NightHalvingNamesFullStrengthInTheDark) {
  play(missed_shot);
  log_.header.setup["weather"]["night"] = true;
  expect_broken("night-halving", first_ruling(log_, "fire.table").seq);
}

TEST_F(DoctoredLog, SeenBeforeShotNamesFireThroughWoods) {
  play(missed_shot);
  log_.header.setup["map"]["woods"].push(Hex(5, 3));
  expect_broken("seen-before-shot", order_to("fire"_word).seq);
}

TEST_F(DoctoredLog, SeenBeforeShotNamesFireBeyondSightInRain) {
  play(missed_shot);
  log_.header.setup["weather"]["rain"] = true;
  expect_broken("seen-before-shot", order_to("fire"_word).seq);
}

TEST_F(DoctoredLog, FireLegalNamesFireBeyondRange) {
  play(missed_shot);
  forge_unit(tank)["range"] = 1;
  expect_broken("fire-legal", order_to("fire"_word).seq);
}

TEST_F(DoctoredLog, FireLegalNamesAReactionToAUnitThatStoodStill) {
  play("turn 1 blue move\ntank move 0502\nrifles fire tank : 1");
  Event& reaction = order_to("fire"_word);
  edit<Given>(reaction).order.arguments = {spotter};
  expect_broken("fire-legal", reaction.seq);
}

TEST_F(DoctoredLog, MarkerLifeNamesSmokeInTheWrongHex) {
  play("guns smoke 1003\nresolve");
  Event& smoke = creation_of<Smoke>();
  edit<Change>(smoke).row[index(Screen<Smoke>::at.id)] = Codec<Hex>::encode({10, 2});
  expect_broken("marker-life", smoke.seq);
}

TEST_F(DoctoredLog, MarkerLifeNamesLightThatLastsATurnTooLong) {
  play("guns illum 1003\nturn 2 red plot");
  erase(first_event<Ruling>(log_, [](const Ruling& ruling) { return ruling.outcome == "lifted"_word; }));
  expect_broken("marker-life", phase_begins(2, Side::first, phase::drift).seq);
}

TEST_F(DoctoredLog, SalvoLimitsNamesASalvoOverTheRate) {
  play("guns smoke 1003\nguns illum 1003");
  forge_rule("artillery.types.medium.rate", "1");
  expect_broken("salvo-limits", order_to("illum"_word).seq);
}

TEST_F(DoctoredLog, SalvoLimitsNamesADropOffThePath) {
  play("jet fly 1001 1005\njet bomb 1005");
  edit<Given>(order_to("fly"_word)).order.arguments.back() = Hex(10, 4);
  expect_broken("salvo-limits", order_to("bomb"_word).seq);
}

TEST_F(DoctoredLog, SpottedNamesHeCalledByAPinnedObserver) {
  play("guns he 0505");
  log_.header.opening.put(unit::status, spotter, Status::pinned);
  expect_broken("spotted", order_to("he"_word).seq);
}

TEST_F(DoctoredLog, MissionsLandNamesALandingATurnEarly) {
  play("guns smoke 1003\nresolve");
  forge_rule("reading.missions_land", "next-turn");
  expect_broken("missions-land", change_to(mission::secret).seq);
}

TEST_F(DoctoredLog, CounterBatteryNamesFireAtAnUnusedBattery) {
  play("guns counter-battery foe");
  log_.header.opening.put(battery::used, BatteryId(1), false);
  expect_broken("counter-battery", order_to("counter-battery"_word).seq);
}

TEST_F(DoctoredLog, CounterBatteryNamesABatteryDestroyedByOneP) {
  play("guns counter-battery foe\nresolve : 5");
  edit<Change>(change_to(battery::status)).after = Codec<Status>::encode(Status::destroyed);
  expect_broken("counter-battery", first_ruling(log_, "battery.counter").seq);
}

TEST_F(DoctoredLog, MoveLegalNamesAMoveOverTheAllowance) {
  play("turn 1 blue move\ntank move 0502 0503");
  forge_unit(tank)["move"] = 1;
  expect_broken("move-legal", order_to("move"_word).seq);
}

TEST_F(DoctoredLog, MoveLegalNamesAnEquallyCheapPathThatComesLater) {
  play("turn 1 blue move\ntank move 0602");  // By 0601, south-east, before 0502, south.
  Event& step = change_to(unit::at);
  edit<Change>(step).after = Codec<Hex>::encode({5, 2});
  expect_broken("move-legal", step.seq);
}

TEST_F(DoctoredLog, MoveLegalNamesAPassengerThatPartsFromItsVehicle) {
  play("turn 1 red move\ntruck move 0705");
  Event& ride = first_event<Change>(log_, [](const Change& change) { return change.entity == Entity(rider); });
  edit<Change>(ride).after = Codec<Hex>::encode({7, 3});
  expect_broken("move-legal", ride.seq);
}

TEST_F(DoctoredLog, ActsInTurnNamesAPinnedUnitThatMoves) {
  play("turn 1 red move\nrifles move 0506");
  log_.header.opening.put(unit::status, rifles, Status::pinned);
  expect_broken("acts-in-turn", order_to("move"_word).seq);
}

TEST_F(DoctoredLog, VictoryPointsNamesAnObjectivePassedThroughAndNotTaken) {
  play("turn 1 blue move\ntank move 0502 0503");
  erase(first_ruling(log_, "victory"));
  expect_broken("victory-points", log_.events.back().seq);
}

TEST_F(DoctoredLog, VictoryPointsNamesAWrongScore) {
  play("turn 1 blue move\ntank move 0502\nturn 4 blue plot");
  edit<Change>(change_to(ending::first_points)).after = 4;
  expect_broken("victory-points", change_to(ending::over).seq);
}

}  // namespace
}  // namespace rollcall::test_of_arms
