#include "rollcall/games/test_of_arms/bots/hazards.h"

#include <algorithm>

#include "rollcall/games/test_of_arms/rules/chemicals.h"
#include "rollcall/games/test_of_arms/rules/combat.h"
#include "rollcall/games/test_of_arms/rules/fire.h"

namespace rollcall::test_of_arms {

Hazards::Hazards(const Board& board, Side side) : board_(board) {
  for (const CloudId id : board.all<Cloud>()) clouds_.push_back(board.markers_of(id));
  for (const MissionId id : board.all<Mission>()) {
    if (board.get(mission::side, id) != side) continue;
    const Munition munition = board.get(mission::munition, id);
    const Hex hex = board.get(mission::at, id);
    if (munition == Munition::chem && board.rules().chemical == Chemical::cloud) {
      clouds_.push_back(cloud_from(board, board.weapon(board.get(mission::by, id)), hex));
    } else if (holds(std::array{Munition::he, Munition::icmdp, Munition::bomb, Munition::chem}, munition)) {
      struck_.push_back(hex);
    }
  }
}

bool Hazards::will_strike(Hex hex) const {
  return holds(struck_, hex) || std::ranges::any_of(clouds_, [&](Row swept) {
           swept.length += swept.length > 1 ? *board_.rules().cloud.drifts : 0;
           return swept.contains(hex);
         });
}

bool Hazards::weaken_fire_from(Hex hex) const {
  return std::ranges::any_of(clouds_, [&](const Row& cloud) { return is_degraded_by(board_.rules(), cloud, hex); });
}

Row cloud_from(const Board& board, const Weapon* weapon, Hex hex) {
  return {hex, board.weather().wind, weapon != nullptr ? weapon->chem->value_or(1) : *board.rules().air.chem};
}

int useful_range(const Rules& rules, const Factors& firer, const Factors& target, int columns_left) {
  const Firepower gun = firepower_against(firer, target);
  const auto is_on_the_table = [&](Ratio times) {
    const Fraction odds = Fraction{gun.attack, target.defence} * times;
    return shifted(rules.fire.table, column_for(rules.fire.table, odds), -columns_left).has_value();
  };
  if (gun.attack == 0) return 0;
  if (is_on_the_table(rules.fire.long_range.attack)) return reach_of(rules, gun);
  if (is_on_the_table(Ratio(1, 1))) return gun.range;
  return !gun.missile && is_on_the_table(rules.fire.close.attack) ? share_of(gun.range, rules.fire.close.reach) : 0;
}

}  // namespace rollcall::test_of_arms
