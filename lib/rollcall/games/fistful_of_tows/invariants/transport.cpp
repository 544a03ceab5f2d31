#include <vector>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

class Passengers final : public BattleInvariant {
 public:
  using BattleInvariant::BattleInvariant;

  void on_opening(Watch& watch) override {
    const Facts facts(battle_, watch);
    for (const StandId rider : watch.position().all<Stand>()) {
      const auto carrier = facts(stand::carrier, rider);
      if (!carrier || !facts.alive(rider)) continue;
      if (!facts.alive(*carrier)) watch.broken("{} begins in {}, which is destroyed", name(rider), name(*carrier));
      check_seat(facts, rider, *carrier, 0, watch);
    }
  }

  void on_order(const Given& given, Watch& watch) override {
    const Facts facts(battle_, watch);
    if (const auto fire = fire_order(&given)) {
      if (facts(stand::carrier, fire->firer)) watch.broken("{} fires as a passenger", name(fire->firer));
      if (facts(stand::carrier, fire->target)) watch.broken("{} is fired at as a passenger", name(fire->target));
      facts.for_each_passenger(fire->target, [&](StandId /*rider*/) { watch.premise(); });
    } else if (const auto watcher = stand_ordered_to("overwatch"_word, &given);
               watcher && facts(stand::carrier, *watcher)) {
      watch.broken("{} goes on overwatch as a passenger", name(*watcher));
    }
  }

  void on_change(const Change& change, Watch& watch) override {
    if (change.sets(stand::carrier)) {
      if (const auto carrier = change.to(stand::carrier))
        check_seat({battle_, watch}, as<Stand>(change.entity), *carrier, 1, watch);
    } else if (change.sets(stand::status) && change.to(stand::status) == Status::destroyed) {
      Facts(battle_, watch).for_each_passenger(as<Stand>(change.entity), [&](StandId rider) {
        watch.premise();
        lost_passengers_.push_back({rider, watch.event().seq});
      });
    }
  }

  void on_settled(Watch& watch) override {
    for (const LostPassenger& passenger : lost_passengers_) {
      if (!Facts(battle_, watch).alive(passenger.rider)) continue;
      watch.report(passenger.carrier_lost, fmt::format("{} outlives its carrier", name(passenger.rider)));
    }
    lost_passengers_.clear();
  }

 private:
  struct LostPassenger {
    StandId rider;
    Seq carrier_lost;
  };

  void check_seat(const Facts& facts, StandId rider, StandId carrier, int boarding, Watch& watch) const {
    int aboard = boarding;
    facts.for_each_passenger(carrier, [&](StandId /*rider*/) { ++aboard; });
    const bool may_ride = *battle_[rider].kind == StandKind::infantry &&
                          *battle_[carrier].kind != StandKind::infantry && battle_[rider].side == battle_[carrier].side;
    if (!may_ride || aboard == 0 || aboard > *battle_[carrier].carries) {
      watch.broken("{} rides in {}, which cannot carry it", name(rider), name(carrier));
    }
  }

  std::vector<LostPassenger> lost_passengers_;
};

}  // namespace

void add_transport_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(
      claim<Passengers>("passengers",
                        "A passenger is infantry in a friendly carrier that has room for it. It does not fire, "
                        "go on overwatch, draw fire or outlive the carrier.",
                        true, battle));
}

}  // namespace rollcall::fistful_of_tows
