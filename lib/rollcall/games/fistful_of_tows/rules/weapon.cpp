#include "rollcall/games/fistful_of_tows/rules/weapon.h"

#include <algorithm>

#include "rollcall/games/fistful_of_tows/rules/movement.h"

namespace rollcall::fistful_of_tows {

// Rule fire.weapon: A stand may make its one fire with a weapon that it carries, in place of its own gun. A weapon may
// have a least range, one impact number for all ranges, a limit of shots, or a need to have stood still in this
// half-turn. A HEAT weapon meets the target's HEAT armour.
Verdict judge_weapon(const Board& board, StandId firer, const Weapon& weapon, const Refuse& refuse) {
  constexpr RuleId rule = "fire.weapon"_rule;
  if (std::ranges::count(*board.battle[firer].weapons, weapon.id) == 0)
    return refuse(rule, "{} does not have {} among its weapons", board.name(firer), weapon.name);
  if (*weapon.still && has_moved(board, firer))
    return refuse(rule, "{} has moved in this half-turn, and so cannot fire {}", board.name(firer), weapon.name);
  if (*weapon.shots && board.shots_spent(firer, weapon) >= **weapon.shots)
    return refuse(rule, "{} has no shot left for {}, of its {}", board.name(firer), weapon.name, **weapon.shots);
  return std::nullopt;
}

void note_weapon(const Board& board, StandId firer, const Weapon& weapon, Ruling& ruling) {
  constexpr RuleId rule = "fire.weapon"_rule;
  ruling.fact(rule, "weapon"_word, weapon.id, board.battle[firer].weapons.source);
  if (*weapon.least) ruling.fact(rule, "least"_word, **weapon.least, weapon.least.source);
  if (*weapon.still) ruling.fact(rule, "stood still"_word, {}, weapon.still.source);
  if (*weapon.shots) ruling.fact(rule, "shots"_word, **weapon.shots, weapon.shots.source);
}

void spend_shot(const Play& play, StandId firer, const Weapon& weapon, Seq cause) {
  if (const auto count = play.ammunition_of(firer, weapon))
    play.set(ammunition::spent, *count, play.get(ammunition::spent, *count) + 1, cause);
}

}  // namespace rollcall::fistful_of_tows
