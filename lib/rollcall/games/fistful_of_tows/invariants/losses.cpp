#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

/// How stands of one kind, armoured or soft, come by hits from direct fire and are lost.
class Losses : public Keeper {
 public:
  Losses(const Battle& battle, bool armoured) : Keeper(battle, stand::status, stand::hits), armoured_(armoured) {}

  void on_change(const Change& change, Watch& watch) override {
    Keeper::on_change(change, watch);
    if (!change.sets(stand::status) || watch.authority() == Authority::umpire) return;
    Survey(battle_, watch).for_each_passenger(as<Stand>(change.entity), [&](StandId rider) {
      if (concerns(rider)) expect(stand::status, rider, Status::destroyed, watch);
    });
  }

 protected:
  bool concerns(StandId stand) const { return battle_[stand].armoured() == armoured_; }
  /// Clearing hits is a matter for `quality-timing`.
  bool answers_for(const Change& change, const Watch& /*watch*/) const override {
    return concerns(as<Stand>(change.entity)) && (change.sets(stand::status) || change.after > change.before);
  }

  void follow_check(const Roll& roll, Watch& watch) {
    const auto stand = stand_rolled_for("quality"_word, roll);
    if (!stand || !concerns(*stand)) return;
    const Survey survey(battle_, watch);
    const auto check = survey.check_due(*stand, survey.direct_hits_due());
    if (!check) return;
    watch.premise();
    if (faces_reaching(roll, check->needs) < std::ssize(roll.faces))
      expect(stand::status, *stand, Status::destroyed, watch);
  }

 private:
  bool armoured_;
};

class ArmourLoss final : public Losses {
 public:
  explicit ArmourLoss(const Battle& battle) : Losses(battle, true) {}

  void on_roll(const Roll& roll, Watch& watch) override {
    follow_check(roll, watch);
    const auto target = stand_rolled_for("penetration"_word, roll);
    if (!target || !concerns(*target)) return;
    watch.premise();
    if (faces_reaching(roll, battle_.rules.destroys_on) > 0)
      return expect(stand::status, *target, Status::destroyed, watch);
    const int hits = watch.position().get(stand::hits, *target) + faces_reaching(roll, battle_.rules.hits_on);
    expect(stand::hits, *target, std::min(hits, limits::dice_in_a_pool), watch);
  }
};

class SoftLoss final : public Losses {
 public:
  explicit SoftLoss(const Battle& battle) : Losses(battle, false) {}

  void on_order(const Given& given, Watch& watch) override {
    const auto fire = fire_order(&given);
    if (!fire || !concerns(fire->target)) return;
    const auto rolls =
        std::ranges::count_if(watch.episode(), [](const Event& event) { return event.get<Roll>() != nullptr; });
    if (rolls != 1) watch.broken("fire at {}, a soft stand, brings {} rolls, not one", name(fire->target), rolls);
  }

  void on_roll(const Roll& roll, Watch& watch) override {
    follow_check(roll, watch);
    if (roll.asked.purpose != "soft-fire"_word) return;
    const auto fire = fire_order(watch.given());
    if (!fire || !concerns(fire->target) || roll.asked.who != fire->firer || roll.asked.subject != fire->target) {
      return watch.broken("no fire at a soft stand calls for this roll");
    }
    watch.premise();
    const Rules& rules = battle_.rules;
    if (roll.faces.size() != 1 || roll.asked.die.sides != rules.sides || !means(roll, "hit"_word, rules.soft_hit)) {
      watch.broken("fire at {} is not one d{} that hits on {} or more", name(fire->target), rules.sides,
                   *rules.soft_hit);
    }
    const Survey survey(battle_, watch);
    if (faces_reaching(roll, rules.soft_hit) > 0) {
      expect(stand::hits, fire->target, survey.after_plain_hit(survey(stand::hits, fire->target)), watch);
    }
  }
};

class QualityTiming final : public Keeper {
 public:
  explicit QualityTiming(const Battle& battle) : Keeper(battle, stand::hits, stand::shell_hits) {}

  void on_roll(const Roll& roll, Watch& watch) override {
    if (roll.asked.purpose != "quality"_word) return;
    watch.premise();
    const Survey survey(battle_, watch);
    const auto stand = stand_rolled_for("quality"_word, roll);
    const auto check = stand && ends_phase(watch) ? survey.check_due(*stand, survey.direct_hits_due()) : std::nullopt;
    if (!check || roll.asked.who != *stand) return watch.broken("this quality check is not due");
    if (last_checked_ && *stand <= *last_checked_) {
      watch.broken("{} checks after {}, out of scenario order", name(*stand), name(*last_checked_));
    }
    last_checked_ = stand;
    if (std::ssize(roll.faces) != check->dice || roll.asked.die.sides != battle_.rules.sides ||
        !means(roll, "pass"_word, check->needs)) {
      watch.broken("the check of {} is not {}d{} needing {} or more", name(*stand), check->dice, battle_.rules.sides,
                   check->needs);
    }
    if (check->clears_direct_hits) expect(stand::hits, *stand, 0, watch);
    expect(stand::shell_hits, *stand, 0, watch);
  }

  void on_settled(Watch& watch) override {
    Keeper::on_settled(watch);
    last_checked_.reset();
    if (!ends_phase(watch)) return;
    const Survey survey(battle_, watch);
    const bool direct = survey.direct_hits_due();
    if (!direct && watch.position().clock.phase != phase::artillery) return;
    for (const StandId stand : watch.position().all<Stand>()) {
      if ((survey(stand::hits, stand) | survey(stand::shell_hits, stand)) == 0 || !survey.check_due(stand, direct))
        continue;
      watch.report(watch.episode().front().seq,
                   fmt::format("the phase ends, and {} has hits that it has not checked", name(stand)));
    }
  }

 private:
  static bool ends_phase(const Watch& watch) { return watch.given() != nullptr && watch.given()->order.is_pass(); }
  bool answers_for(const Change& change, const Watch& /*watch*/) const override { return change.after < change.before; }

  std::optional<StandId> last_checked_;
};

class QualityCanFail final : public BattleInvariant {
 public:
  using BattleInvariant::BattleInvariant;

  void on_roll(const Roll& roll, Watch& watch) override {
    const auto stand = stand_rolled_for("quality"_word, roll);
    if (!stand) return;
    watch.premise();
    const Survey survey(battle_, watch);
    const auto check = survey.check_due(*stand, survey.direct_hits_due());
    if ((check && check->needs <= 1) || roll.asked.die.outcome_of(1) != "fail"_word) {
      watch.broken("{} makes a quality check that no face could fail", name(*stand));
    }
  }
};

bool every_check_can_fail(const Rules& rules) {
  const bool added_to_die = *rules.hits_count && *rules.hits_reading == HitsReading::as_written;
  return !added_to_die && std::ranges::all_of(rules.check, [](int needs) { return needs > 1; });
}

}  // namespace

void add_loss_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(
      claim<ArmourLoss>("armour-loss",
                        "An armoured stand is lost when a penetration die destroys it or it fails a check, and "
                        "at no other time. It takes just the hits that the dice show.",
                        true, battle));
  all.push_back(claim<SoftLoss>("soft-loss",
                                "Fire at a soft stand is one die, which hits on the right faces. Such a stand is lost "
                                "when it fails a check or its carrier is lost, and at no other time.",
                                true, battle));
  all.push_back(claim<QualityTiming>("quality-timing",
                                     "Each surviving stand that was hit checks when it is due, in scenario order and "
                                     "against the right number, and then loses its hits. No other stand checks.",
                                     true, battle));
  all.push_back(claim<QualityCanFail>("quality-can-fail", "Each quality check that is rolled could have been failed.",
                                      every_check_can_fail(battle.rules), battle));
}

}  // namespace rollcall::fistful_of_tows
