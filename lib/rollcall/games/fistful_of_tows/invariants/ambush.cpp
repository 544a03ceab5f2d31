#include <optional>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

class AmbushHidden final : public BattleInvariant {
 public:
  using BattleInvariant::BattleInvariant;

  void on_opening(Watch& watch) override {
    const Facts facts(battle_, watch);
    for (const StandId stand : facts.position.all<Stand>()) {
      const auto known_only_to = is_hidden(facts, stand) ? std::optional(battle_[stand].side) : std::nullopt;
      if (facts(stand::secret, stand) != known_only_to)
        watch.broken("{} begins as a secret from the wrong side", name(stand));
    }
  }

  void on_order(const Given& given, Watch& watch) override {
    const auto fire = fire_order(&given);
    if (!fire) return;
    const Facts facts(battle_, watch);
    if (is_hidden(facts, fire->target))
      watch.broken("{} fires at {}, which is hidden", name(fire->firer), name(fire->target));
    // It is put to the test only where there was a hidden stand that might have been named.
    for (const StandId enemy : battle_.forces[battle_[fire->target].side]) {
      if (is_hidden(facts, enemy) && facts.alive(enemy)) return watch.premise();
    }
  }

 private:
  static bool is_hidden(const Facts& facts, StandId stand) {
    return facts(stand::ambush, stand) || facts(stand::arrives, stand) != 0;
  }
};

class AmbushRevealed final : public ChangeInvariant {
 public:
  explicit AmbushRevealed(const Battle& battle) : ChangeInvariant(battle, stand::ambush, stand::secret) {}

  void on_order(const Given& given, Watch& watch) override {
    const auto stand = stand_ordered_to(given.order.verb, &given);
    if (!stand) return;
    const Facts facts(battle_, watch);
    const Word verb = given.order.verb;
    if (verb == "move"_word) return follow_move(facts, *stand, given.order, watch);
    const auto carrier = verb == "mount"_word ? stand_named_in(given) : std::nullopt;
    if (carrier && facts(stand::ambush, *carrier)) {
      expect(stand::secret, *stand, battle_[*stand].side, watch);
      expect(stand::ambush, *stand, true, watch);
    } else if (carrier || verb == "dismount"_word || (verb == "fire"_word && facts(stand::ambush, *stand))) {
      expect_revealed(facts, *stand, watch);
    }
  }

 private:
  /// As a phase opens, secrecy is a matter for `reserves-arrive`.
  bool answers_for(const Change& change, const Watch& watch) const override {
    return watch.given() != nullptr || change.sets(stand::ambush);
  }

  void expect_revealed(const Facts& facts, StandId stand, Watch& watch) {
    const auto reveal = [&](StandId hider) {
      if (!facts(stand::ambush, hider)) return;
      watch.premise();
      expect(stand::secret, hider, std::nullopt, watch);
      expect(stand::ambush, hider, false, watch);
    };
    reveal(stand);
    facts.for_each_passenger(stand, reveal);
  }

  void follow_move(const Facts& facts, StandId mover, const Order& order, Watch& watch) {
    bool moves = false;
    facts.for_each_leg(mover, order, [&](Point /*from*/, Point to) {
      moves = true;
      for (const StandId enemy : battle_.forces[other(battle_[mover].side)]) {
        if (!facts(stand::ambush, enemy) || !within(facts(stand::at, enemy), to, battle_.rules.spotting_reach))
          continue;
        if (facts.alive(enemy) && facts(stand::arrives, enemy) == 0) expect_revealed(facts, enemy, watch);
      }
    });
    if (moves) expect_revealed(facts, mover, watch);
  }
};

}  // namespace

void add_ambush_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(claim<AmbushHidden>("ambush-hidden", "No stand that is in ambush, or has still to arrive, is fired at.",
                                    true, battle));
  all.push_back(
      claim<AmbushRevealed>("ambush-revealed",
                            "A stand in ambush is revealed when it fires or moves or an enemy ends a leg close "
                            "by, and at no other time.",
                            true, battle));
}

}  // namespace rollcall::fistful_of_tows
