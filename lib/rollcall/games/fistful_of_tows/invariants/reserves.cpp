#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

class ReservesArrive final : public ChangeInvariant {
 public:
  explicit ReservesArrive(const Battle& battle) : ChangeInvariant(battle, stand::arrives, stand::secret) {}

  void on_phase(const Phase& phase, Watch& watch) override {
    const Facts facts(battle_, watch);
    if (phase.clock.phase != phase::move || is_over(facts.position)) return;
    for (const StandId stand : battle_.forces[phase.clock.side]) {
      if (facts(stand::arrives, stand) != phase.clock.turn || !facts.alive(stand)) continue;
      watch.premise();
      if (!facts(stand::ambush, stand)) expect(stand::secret, stand, std::nullopt, watch);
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

void add_reserve_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(claim<ReservesArrive>("reserves-arrive",
                                      "A reserve appears as its side's move phase of its turn begins, and does nothing "
                                      "before.",
                                      true, battle));
}

}  // namespace rollcall::fistful_of_tows
