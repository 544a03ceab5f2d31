#include <algorithm>
#include <optional>
#include <utility>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

class WeaponUse final : public BattleInvariant {
 public:
  using BattleInvariant::BattleInvariant;

  void on_order(const Given& given, Watch& watch) override {
    const auto fire = fire_order(&given);
    if (!fire || !fire->weapon) return;
    watch.premise();
    const Facts facts(battle_, watch);
    const Weapon* weapon = facts.weapon(*fire);
    if (weapon == nullptr || std::ranges::count(*battle_[fire->firer].weapons, weapon->id) == 0)
      return watch.broken("{} fires a weapon that it does not have", name(fire->firer));
    if (*weapon->still && facts.has_moved(fire->firer))
      watch.broken("{} fires {} after moving", name(fire->firer), weapon->name);
    if ((fire->range || !fire->band) && facts.range(*fire) < weapon->least->value_or(Length{}))
      watch.broken("{} fires {} at {}\", which is too near", name(fire->firer), weapon->name, facts.range(*fire));
    if (*weapon->shots) expect_shot_counted(fire->firer, *weapon, watch);
  }

  void on_change(const Change& change, Watch& watch) override {
    if (!is<Ammunition>(change.entity)) return;
    if (!due_ || Entity(*due_) != change.entity || !change.sets(ammunition::spent) ||
        change.after != change.before + 1LL)
      return watch.broken("no shot brings this change to the count of shots");
    due_.reset();
  }

  void on_settled(Watch& watch) override {
    if (std::exchange(due_, std::nullopt)) watch.broken("a shot with a weapon is not counted");
  }

 private:
  void expect_shot_counted(StandId firer, const Weapon& weapon, Watch& watch) {
    const Position& position = watch.position();
    for (const AmmunitionId count : position.all<Ammunition>()) {
      if (position.get(ammunition::stand, count) == firer && position.get(ammunition::weapon, count) == weapon.id)
        due_ = count;
    }
    if (!due_ || position.get(ammunition::spent, *due_) >= **weapon.shots)
      watch.broken("{} fires {} with no shot left", name(firer), weapon.name);
  }

  std::optional<AmmunitionId> due_;
};

}  // namespace

void add_weapon_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(claim<WeaponUse>("weapon-use",
                                 "A stand fires only a weapon that it has, not too near, not after moving if that is "
                                 "barred, and no more often than its shots allow.",
                                 !battle.weapons.empty(), battle));
}

}  // namespace rollcall::fistful_of_tows
