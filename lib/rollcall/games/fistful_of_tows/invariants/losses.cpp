#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

/// How stands of one kind, armoured or soft, come by hits from direct fire and are lost.
class Losses : public ChangeInvariant {
 public:
  Losses(const Battle& battle, bool armoured)
      : ChangeInvariant(battle, stand::status, stand::hits), armoured_(armoured) {}

  void on_change(const Change& change, Watch& watch) override {
    ChangeInvariant::on_change(change, watch);
    if (!change.sets(stand::status) || watch.authority() == Authority::umpire) return;
    Facts(battle_, watch).for_each_passenger(as<Stand>(change.entity), [&](StandId rider) {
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
    const Facts facts(battle_, watch);
    const auto check = facts.check_due(*stand, facts.direct_hits_due());
    if (!check) return;
    watch.premise();
    if (faces_reaching(roll, check->needs, watch) < std::ssize(roll.faces))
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
    if (faces_reaching(roll, battle_.rules.destroys_on, watch) > 0)
      return expect(stand::status, *target, Status::destroyed, watch);
    const int hits = watch.position().get(stand::hits, *target) + faces_reaching(roll, battle_.rules.hits_on, watch);
    expect(stand::hits, *target, std::min(hits, limits::dice_in_a_pool), watch);
  }
};

class SoftLoss final : public Losses {
 public:
  explicit SoftLoss(const Battle& battle) : Losses(battle, false) {}

  void on_order(const Given& given, Watch& watch) override {
    const auto fire = fire_order(&given);
    if (!fire || !concerns(fire->target)) return;
    const auto rolls = std::ranges::count_if(watch.episode(), [](const Event& event) {
      return event.get<Roll>() != nullptr && event.get<Roll>()->asked.purpose != "save"_word;
    });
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
    if (roll.faces.size() != 1 || roll.asked.die.sides != rules.sides ||
        !gives_outcome(roll, "hit"_word, rules.soft_hit, watch)) {
      watch.broken("fire at {} is not one d{} that hits on {} or more", name(fire->target), rules.sides,
                   *rules.soft_hit);
    }
    const Facts facts(battle_, watch);
    if (facts.unsaved(*fire, faces_reaching(roll, rules.soft_hit, watch), watch) > 0) {
      expect(stand::hits, fire->target, facts.after_plain_hit(facts(stand::hits, fire->target)), watch);
    }
  }
};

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
}

}  // namespace rollcall::fistful_of_tows
