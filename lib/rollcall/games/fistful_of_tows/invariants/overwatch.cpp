#include <utility>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

class OverwatchFirst final : public ChangeInvariant {
 public:
  explicit OverwatchFirst(const Battle& battle) : ChangeInvariant(battle, stand::overwatch, stand::halted) {}

  void on_opening(Watch& watch) override { just_moved_ = watch.position().get(half_turn::mover); }

  void on_order(const Given& given, Watch& watch) override {
    const Facts facts(battle_, watch);
    if (given.order.is_pass()) return follow_pass(facts, watch);
    if (const auto fire = fire_order(&given)) return check_fire(facts, *fire, watch);
    const auto stand = stand_ordered_to(given.order.verb, &given);
    if (!stand) return;
    if (given.order.verb != "overwatch"_word) return follow_movement(facts, *stand, given, watch);
    watch.premise();
    if (cost() == OverwatchCost::stood_still && facts.has_moved(*stand)) {
      watch.broken("{} goes on overwatch after moving", name(*stand));
    }
    expect(stand::overwatch, *stand, true, watch);
  }

  void on_settled(Watch& watch) override {
    ChangeInvariant::on_settled(watch);
    const auto marked = watch.position().get(half_turn::mover);
    if (std::exchange(just_moved_, marked) != marked)
      watch.broken("the wrong stand is left open to fire as having just moved");
  }

  void remember(Memory& memory, const Watch& /*watch*/) override { memory(just_moved_); }

 private:
  OverwatchCost cost() const { return battle_.rules.overwatch_cost; }

  void check_fire(const Facts& facts, const FireOrder& fire, Watch& watch) const {
    const PhaseId now = facts.position.clock.phase;
    if (now != phase::move && now != phase::overwatch) return;
    watch.premise();
    if (battle_[fire.firer].side == facts.position.clock.side || !facts(stand::overwatch, fire.firer)) {
      watch.broken("{} fires ahead of its turn, and is not waiting on overwatch", name(fire.firer));
    } else if (now == phase::move && just_moved_ != fire.target) {
      watch.broken("{} fires in the move phase at {}, which has not just moved", name(fire.firer), name(fire.target));
    }
  }

  void follow_movement(const Facts& facts, StandId stand, const Given& given, Watch& watch) {
    const Word verb = given.order.verb;
    const bool placed_before_move = cost() == OverwatchCost::stood_still && facts(stand::overwatch, stand) &&
                                    battle_.precedes(phase::orders, phase::move);
    if (verb != "face"_word && (facts(stand::halted, stand) || placed_before_move)) {
      watch.broken("{} makes the move that it gave up for overwatch", name(stand));
    }
    bool exposed = verb == "dismount"_word;
    bool seen = !facts(stand::secret, stand);
    if (verb == "move"_word)
      facts.for_each_leg(stand, given.order, [&](Point /*from*/, Point /*to*/) { exposed = true; });
    if (const auto carrier = verb == "mount"_word ? stand_named_in(given) : std::nullopt) {
      seen = seen || !facts(stand::secret, *carrier);
      expect(stand::overwatch, stand, false, watch);
    }
    if (exposed || seen) just_moved_ = exposed ? std::optional(stand) : std::nullopt;
  }

  void follow_pass(const Facts& facts, const Watch& watch) {
    just_moved_.reset();
    if (!facts.last_phase()) return;
    for (const StandId stand : facts.position.all<Stand>()) {
      if (battle_[stand].side == facts.position.clock.side) {
        if (facts(stand::halted, stand)) expect(stand::halted, stand, false, watch);
      } else if (facts(stand::overwatch, stand)) {
        expect(stand::overwatch, stand, false, watch);
        if (cost() == OverwatchCost::next_move) expect(stand::halted, stand, true, watch);
      }
    }
  }

  std::optional<StandId> just_moved_;
};

}  // namespace

void add_overwatch_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(claim<OverwatchFirst>("overwatch-first",
                                      "Only stands on overwatch fire ahead of the active side, and in its move only at "
                                      "what has just moved. Overwatch is paid for, and lapses on time.",
                                      true, battle));
}

}  // namespace rollcall::fistful_of_tows
