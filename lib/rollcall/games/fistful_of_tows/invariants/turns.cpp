#include <utility>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

class TurnOrder final : public ChangeInvariant {
 public:
  explicit TurnOrder(const Battle& battle) : ChangeInvariant(battle, stand::fired) {}

  void on_phase(const Phase& /*phase*/, Watch& watch) override {
    if (!std::exchange(phase_ended_, false)) watch.broken("this phase begins before the last was ended");
  }

  void on_order(const Given& given, Watch& watch) override {
    const Facts facts(battle_, watch);
    if (std::exchange(phase_ended_, given.order.is_pass())) watch.broken("an order is given in a phase that has ended");
    if (given.order.is_pass()) return follow_pass(facts, watch);
    if (given.order.verb == "place"_word || given.order.verb == "set"_word) return;
    watch.premise();
    if (given.authority == Authority::umpire || given.order.actors.size() != 1 || !is_timely(given)) {
      return watch.broken("this order cannot be given by that side in this phase");
    }
    if (given.order.verb != "fire"_word) return;
    const auto fire = fire_order(&given);
    if (!fire || battle_[fire->firer].side == battle_[fire->target].side)
      return watch.broken("this fire is at no enemy stand");
    if (facts(stand::fired, fire->firer)) watch.broken("{} has already fired in this half-turn", name(fire->firer));
    expect(stand::fired, fire->firer, true, watch);
  }

  void remember(Memory& memory, const Watch& /*watch*/) override { memory(phase_ended_); }

 private:
  bool is_timely(const Given& given) const {
    const Entity actor = given.order.actors.front();
    const Word verb = given.order.verb;
    const PhaseId now = given.clock.phase;
    if (is<Battery>(actor) != (verb == "call"_word)) return false;
    if (battle_.side(actor) != given.clock.side) {
      return verb == "fire"_word && (now == phase::move || now == phase::overwatch || now == phase::return_fire);
    }
    if (verb == "call"_word) return now == phase::artillery;
    if (verb == "fire"_word) return now == phase::fire;
    return now == (verb == "overwatch"_word ? phase::orders : phase::move);
  }

  void follow_pass(const Facts& facts, const Watch& watch) {
    if (!facts.last_phase()) return;
    for (const StandId stand : facts.position.all<Stand>()) {
      if (facts(stand::fired, stand)) expect(stand::fired, stand, false, watch);
    }
  }

  bool phase_ended_ = true;
};

}  // namespace

void add_turn_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(
      claim<TurnOrder>("turn-order",
                       "Each order is given in its own phase by the right side. Fire is at the enemy, and marks "
                       "the firer until the half-turn is over.",
                       true, battle));
}

}  // namespace rollcall::fistful_of_tows
