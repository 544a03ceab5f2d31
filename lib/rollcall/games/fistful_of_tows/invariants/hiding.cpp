#include <optional>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

class AmbushHidden final : public BattleInvariant {
 public:
  using BattleInvariant::BattleInvariant;

  void on_opening(Watch& watch) override {
    const Survey survey(battle_, watch);
    for (const StandId stand : survey.position.all<Stand>()) {
      const auto known_only_to = is_hidden(survey, stand) ? std::optional(battle_[stand].side) : std::nullopt;
      if (survey(stand::secret, stand) != known_only_to)
        watch.broken("{} begins as a secret from the wrong side", name(stand));
    }
  }

  void on_order(const Given& given, Watch& watch) override {
    const auto fire = fire_order(&given);
    if (!fire) return;
    const Survey survey(battle_, watch);
    if (is_hidden(survey, fire->target))
      watch.broken("{} fires at {}, which is hidden", name(fire->firer), name(fire->target));
    // It is put to the test only where there was a hidden stand that might have been named.
    for (const StandId enemy : battle_.forces[battle_[fire->target].side]) {
      if (is_hidden(survey, enemy) && survey.alive(enemy)) return watch.premise();
    }
  }

 private:
  static bool is_hidden(const Survey& survey, StandId stand) {
    return survey(stand::ambush, stand) || survey(stand::arrives, stand) != 0;
  }
};

class AmbushRevealed final : public Keeper {
 public:
  explicit AmbushRevealed(const Battle& battle) : Keeper(battle, stand::ambush, stand::secret) {}

  void on_order(const Given& given, Watch& watch) override {
    const auto stand = stand_ordered_to(given.order.verb, &given);
    if (!stand) return;
    const Survey survey(battle_, watch);
    const Word verb = given.order.verb;
    if (verb == "move"_word) return follow_move(survey, *stand, given.order, watch);
    const auto carrier = verb == "mount"_word ? stand_named_in(given) : std::nullopt;
    if (carrier && survey(stand::ambush, *carrier)) {
      expect(stand::secret, *stand, battle_[*stand].side, watch);
      expect(stand::ambush, *stand, true, watch);
    } else if (carrier || verb == "dismount"_word || (verb == "fire"_word && survey(stand::ambush, *stand))) {
      expect_revealed(survey, *stand, watch);
    }
  }

 private:
  /// As a phase opens, secrecy is a matter for `reserves-arrive`.
  bool answers_for(const Change& change, const Watch& watch) const override {
    return watch.given() != nullptr || change.sets(stand::ambush);
  }

  void expect_revealed(const Survey& survey, StandId stand, Watch& watch) {
    const auto reveal = [&](StandId hider) {
      if (!survey(stand::ambush, hider)) return;
      watch.premise();
      expect(stand::secret, hider, std::nullopt, watch);
      expect(stand::ambush, hider, false, watch);
    };
    reveal(stand);
    survey.for_each_passenger(stand, reveal);
  }

  void follow_move(const Survey& survey, StandId mover, const Order& order, Watch& watch) {
    bool moves = false;
    survey.for_each_leg(mover, order, [&](Point /*from*/, Point to) {
      moves = true;
      for (const StandId enemy : battle_.forces[other(battle_[mover].side)]) {
        if (!survey(stand::ambush, enemy) || !within(survey(stand::at, enemy), to, battle_.rules.spotting_reach))
          continue;
        if (survey.alive(enemy) && survey(stand::arrives, enemy) == 0) expect_revealed(survey, enemy, watch);
      }
    });
    if (moves) expect_revealed(survey, mover, watch);
  }
};

class ReservesArrive final : public Keeper {
 public:
  explicit ReservesArrive(const Battle& battle) : Keeper(battle, stand::arrives, stand::secret) {}

  void on_phase(const Phase& phase, Watch& watch) override {
    const Survey survey(battle_, watch);
    if (phase.clock.phase != phase::move || is_over(survey.position)) return;
    for (const StandId stand : battle_.forces[phase.clock.side]) {
      if (survey(stand::arrives, stand) != phase.clock.turn || !survey.alive(stand)) continue;
      watch.premise();
      if (!survey(stand::ambush, stand)) expect(stand::secret, stand, std::nullopt, watch);
      expect(stand::arrives, stand, 0, watch);
    }
  }

  void on_order(const Given& given, Watch& watch) override {
    const auto stand = stand_ordered_to(given.order.verb, &given);
    if (stand && watch.position().get(stand::arrives, *stand) != 0)
      watch.broken("{} acts before it has arrived", name(*stand));
  }

 private:
  bool answers_for(const Change& change, const Watch& watch) const override {
    return watch.given() == nullptr || change.sets(stand::arrives);
  }
};

}  // namespace

void add_hiding_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(claim<AmbushHidden>("ambush-hidden", "No stand that is in ambush, or has still to arrive, is fired at.",
                                    true, battle));
  all.push_back(
      claim<AmbushRevealed>("ambush-revealed",
                            "A stand in ambush is revealed when it fires or moves or an enemy ends a leg close "
                            "by, and at no other time.",
                            true, battle));
  all.push_back(claim<ReservesArrive>("reserves-arrive",
                                      "A reserve appears as its side's move phase of its turn begins, and does nothing "
                                      "before.",
                                      true, battle));
}

}  // namespace rollcall::fistful_of_tows
