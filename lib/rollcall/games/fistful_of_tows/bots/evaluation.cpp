#include "rollcall/games/fistful_of_tows/bots/evaluation.h"

#include <algorithm>

#include "rollcall/games/fistful_of_tows/rules/fire_at_armour.h"
#include "rollcall/games/fistful_of_tows/rules/line_of_fire.h"
#include "rollcall/games/fistful_of_tows/rules/range.h"

namespace rollcall::fistful_of_tows {
namespace {

constexpr Worth one_stand = 1000;

/// The chance, in thousandths, that a die makes a number.
int chance_of(const Rules& rules, int needs) {
  return std::clamp(rules.sides - needs + 1, 0, rules.sides) * one_stand / rules.sides;
}

}  // namespace

Evaluation::Evaluation(const BotView& view) : view_(view), board_(view.board) {
  for (const StandId enemy : view.enemy()) {
    if (board_.in_view(enemy) && board_.has_point(enemy)) enemies_.push_back(enemy);
  }
}

Worth Evaluation::chance_to_destroy(Armament armament, Point from, StandId target, Point to, Arc arc) const {
  const Rules& rules = board_.rules;
  const Gun& gun = *armament.gun;
  const Profile& victim = board_.battle[target];
  const int dice = penetration_dice(armament, victim, arc, 1);
  if (victim.armoured() && (!can_fire_at_armour(gun) || dice == 0)) return 0;
  if (blocking_cover(board_.battle, from, to) != nullptr) return 0;
  const Length range = distance(from, to);
  if (range < armament.least_range() || range > longest_range(rules, gun)) return 0;
  if (sight_line(board_.battle, from, to).blocked_by != nullptr) return 0;

  const TerrainSet terrain = terrain_at(board_.battle, to);
  const int unsaved = one_stand - chance_of(rules, save_number(board_.battle, terrain)->value_or(rules.sides + 1));
  const int fails = one_stand - chance_of(rules, rules.check[index(victim.quality)]);
  if (!victim.armoured()) return chance_of(rules, rules.soft_hit) * fails / one_stand * unsaved / one_stand;
  const int kills = chance_of(rules, rules.destroys_on);
  const int each_die = kills + (std::max(0, chance_of(rules, rules.hits_on) - kills) * fails / one_stand);
  const int needs =
      impact_number(board_.battle, armament, range_band(rules, gun, range), in_cover(board_.battle, to), terrain);
  const int expected = **gun.rate * dice * (chance_of(rules, needs) * unsaved / one_stand) * each_die / one_stand;
  // A stand dies only once, so each further killing die is worth less.
  return expected * one_stand / (expected + one_stand);
}

Evaluation::ScoredStand Evaluation::best_chance(StandId firer, Point from, StandId target, Point to, Arc arc) const {
  const Profile& profile = board_.battle[firer];
  if (!within(from, to, profile.reach)) return {target};
  ScoredStand best{target, chance_to_destroy({profile, nullptr}, from, target, to, arc)};
  for (const Name id : *profile.weapons) {
    const Weapon& weapon = *board_.battle.weapon(id);
    if (judge_weapon(board_, firer, weapon, view_.refuse) || (*weapon.still && from != board_.at(firer))) continue;
    // A weapon with few shots is kept for armour.
    if (*weapon.shots && !board_.battle[target].armoured()) continue;
    if (const Worth worth = chance_to_destroy({profile, &weapon}, from, target, to, arc); worth > best.worth)
      best = {target, worth, &weapon};
  }
  return best;
}

Evaluation::ScoredStand Evaluation::shot_at(StandId firer, Point from, StandId target) const {
  const Point to = board_.at(target);
  ScoredStand shot = best_chance(firer, from, target, to, arc_met(board_, target, from));
  Worth& worth = shot.worth;
  if (worth == 0) return shot;
  const Profile& victim = board_.battle[target];
  // A soft stand that is already hit will make its one check anyway.
  if (!victim.armoured() && board_.get(stand::hits, target) > 0) return {target, std::max(1, worth / 8), shot.weapon};
  if (can_fire_at_armour(victim) || !victim.weapons->empty()) worth += worth / 2;
  if (*victim.carries > 0) worth += worth / 2;
  const auto contested = [&](Point objective) { return within(objective, to, board_.rules.objective_radius); };
  if (std::ranges::any_of(board_.battle.objectives, contested)) worth += worth / 2;
  return shot;
}

std::optional<Evaluation::ScoredStand> Evaluation::best_shot(StandId firer, Point from) const {
  std::optional<ScoredStand> best;
  for (const StandId target : enemies_) {
    if (!within(from, board_.at(target), board_.battle[firer].reach)) continue;
    if (const ScoredStand shot = shot_at(firer, from, target); shot.worth > (best ? best->worth : 0)) best = shot;
  }
  return best;
}

std::optional<Evaluation::ScoredStand> Evaluation::worst_threat(StandId stand, Point at) const {
  std::optional<ScoredStand> worst;
  for (const StandId enemy : enemies_) {
    const Worth worth = best_chance(enemy, board_.at(enemy), stand, at, Arc::flank).worth;
    if (worth > (worst ? worst->worth : 0)) worst = ScoredStand{enemy, worth};
  }
  return worst;
}

Worth Evaluation::danger(StandId stand, Point at) const {
  Worth worst = 0;
  Worth all = 0;
  for (const StandId enemy : enemies_) {
    const Worth worth = best_chance(enemy, board_.at(enemy), stand, at, Arc::front).worth;
    worst = std::max(worst, worth);
    all += worth;
  }
  // The enemy's fire is shared among all the side's stands.
  return (worst / 2) + (all / static_cast<int>(view_.own().size()));
}

bool Evaluation::has_stand_at(Point objective, StandId apart_from) const {
  return std::ranges::any_of(view_.own(), [&](StandId stand) {
    return stand != apart_from && within(objective, board_.at(stand), board_.rules.objective_radius) &&
           board_.deployed(stand);
  });
}

bool Evaluation::holds(Point objective) const {
  const auto near = [&](StandId stand) {
    return within(objective, board_.at(stand), board_.rules.objective_radius) && board_.deployed(stand);
  };
  return std::ranges::any_of(view_.own(), near) && std::ranges::none_of(enemies_, near);
}

}  // namespace rollcall::fistful_of_tows
