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

bool Evaluation::can_harm(StandId firer, StandId target) const {
  const Profile& profile = board_.battle[firer];
  return !board_.battle[target].armoured() || can_fire_at_armour(profile) || !profile.weapons->empty();
}

std::optional<Evaluation::Line> Evaluation::line_of_fire(StandId firer, Point from, StandId target, Point to) const {
  const Battle& battle = board_.battle;
  if (!within(from, to, battle[firer].reach) || !can_harm(firer, target)) return std::nullopt;
  if (blocking_cover(battle, from, to) != nullptr || sight_line(battle, from, to).blocked_by != nullptr)
    return std::nullopt;
  return Line{distance(from, to), in_cover(battle, to), terrain_at(battle, to), from != board_.at(firer)};
}

Worth Evaluation::chance_to_destroy(Armament armament, const Line& line, StandId target, Arc arc) const {
  const Rules& rules = board_.rules;
  const Gun& gun = *armament.gun;
  const Profile& victim = board_.battle[target];
  const int dice = penetration_dice(armament, victim, arc, 1);
  if (victim.armoured() && (!can_fire_at_armour(gun) || dice == 0)) return 0;
  const auto [range, ends_in_cover, terrain, after_moving] = line;
  if (range < armament.least_range() || range > longest_range(rules, gun)) return 0;

  const int unsaved = one_stand - chance_of(rules, save_number(board_.battle, terrain)->value_or(rules.sides + 1));
  const int fails = one_stand - chance_of(rules, rules.check[index(victim.quality)]);
  if (!victim.armoured()) return chance_of(rules, rules.soft_hit) * fails / one_stand * unsaved / one_stand;
  const int kills = chance_of(rules, rules.destroys_on);
  const int each_die = kills + (std::max(0, chance_of(rules, rules.hits_on) - kills) * fails / one_stand);
  const int needs = impact_number(board_.battle, armament, range_band(rules, gun, range), ends_in_cover, terrain);
  const int expected = **gun.rate * dice * (chance_of(rules, needs) * unsaved / one_stand) * each_die / one_stand;
  // A stand dies only once, so each further killing die is worth less.
  return expected * one_stand / (expected + one_stand);
}

Evaluation::ScoredStand Evaluation::best_chance(StandId firer, const Line& line, StandId target, Arc arc) const {
  const Profile& profile = board_.battle[firer];
  ScoredStand best{target, chance_to_destroy({profile, nullptr}, line, target, arc)};
  for (const Name id : *profile.weapons) {
    const Weapon& weapon = *board_.battle.weapon(id);
    if (judge_weapon(board_, firer, weapon, view_.refuse) || (*weapon.still && line.after_moving)) continue;
    // A weapon with few shots is kept for armour.
    if (*weapon.shots && !board_.battle[target].armoured()) continue;
    if (const Worth worth = chance_to_destroy({profile, &weapon}, line, target, arc); worth > best.worth)
      best = {target, worth, &weapon};
  }
  return best;
}

Evaluation::ScoredStand Evaluation::shot_at(StandId firer, Point from, StandId target) const {
  const Point to = board_.at(target);
  const std::optional<Line> line = line_of_fire(firer, from, target, to);
  if (!line) return {target};
  ScoredStand shot = best_chance(firer, *line, target, arc_met(board_, target, from));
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
    if (const ScoredStand shot = shot_at(firer, from, target); shot.worth > (best ? best->worth : 0)) best = shot;
  }
  return best;
}

Evaluation::Threats Evaluation::threats(StandId stand, Point at) const {
  Threats found;
  for (const StandId enemy : enemies_) {
    const std::optional<Line> line = line_of_fire(enemy, board_.at(enemy), stand, at);
    const Worth to_flank = line ? best_chance(enemy, *line, stand, Arc::flank).worth : 0;
    if (to_flank == 0) continue;
    const bool has_arcs = board_.battle[stand].armoured();
    found.push_back({enemy, has_arcs ? best_chance(enemy, *line, stand, Arc::front).worth : to_flank, to_flank});
  }
  return found;
}

Worth Evaluation::harm_from(const Threat& threat, Point at, Point facing) const {
  return in_arc(at, facing, board_.rules.front_arc, board_.at(threat.enemy)) ? threat.to_front : threat.to_flank;
}

Worth Evaluation::danger(StandId stand, Point to) const {
  const Threats all = threats(stand, to);
  if (all.empty()) return 0;
  const auto way = [](Point from, Point toward) { return Point(toward.x - from.x, toward.y - from.y); };
  const Point turned = way(to, board_.at(std::ranges::max(all, {}, &Threat::to_flank).enemy));
  const Point from = board_.at(stand);
  Worth worst = 0;
  Worth sum = 0;
  for (const Threat& threat : all) {
    Worth worth = harm_from(threat, to, turned);
    if (from != to && board_.get(stand::overwatch, threat.enemy))
      worth = std::max(worth, harm_from(threat, to, way(from, to)));
    worst = std::max(worst, worth);
    sum += worth;
  }
  // The enemy's fire is shared among all the side's stands.
  return (worst / 2) + (sum / static_cast<int>(view_.own().size()));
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
