#include "rollcall/games/fistful_of_tows/bots/evaluation.h"

#include <algorithm>

namespace rollcall::fistful_of_tows {
namespace {

constexpr Worth one_stand = 1000;

/// The chance, in thousandths, that a die makes a number.
int chance_of(const Rules& rules, int needs) {
  return std::clamp(rules.sides - needs + 1, 0, rules.sides) * one_stand / rules.sides;
}

}  // namespace

Outlook::Outlook(const Seat& seat) : seat_(seat), board_(seat.board) {
  for (const StandId enemy : seat.enemy()) {
    if (board_.in_view(enemy)) enemies_.push_back(enemy);
  }
}

Worth Outlook::chance_to_destroy(StandId firer, Point from, StandId target, Point to, bool front) const {
  const Rules& rules = board_.rules;
  const Profile& gun = board_.battle[firer];
  const Profile& victim = board_.battle[target];
  if (!within(from, to, reach(rules, gun))) return 0;
  const int dice = dice_for_each_impact(gun, victim, {.front = front});
  if (victim.armoured() && (!can_fire_at_armour(gun) || dice == 0)) return 0;
  if (obstacle(board_.battle, from, to) != nullptr) return 0;

  const int fails = one_stand - chance_of(rules, rules.check[index(victim.quality)]);
  if (!victim.armoured()) return chance_of(rules, rules.soft_hit) * fails / one_stand;
  const int kills = chance_of(rules, rules.destroys_on);
  const int each_die = kills + (std::max(0, chance_of(rules, rules.hits_on) - kills) * fails / one_stand);
  const Aim aim{band_of(rules, gun, from, to), front, board_.in_cover(to)};
  const int expected = **gun.rate * dice * chance_of(rules, impact_number(rules, aim)) * each_die / one_stand;
  // A stand dies only once, so each further killing die is worth less.
  return expected * one_stand / (expected + one_stand);
}

Worth Outlook::shot(StandId firer, Point from, StandId target) const {
  const Point to = board_.at(target);
  if (!within(from, to, reach(board_.rules, board_.battle[firer]))) return 0;
  const bool front = in_arc(to, board_.get(stand::facing, target), board_.rules.front_arc, from);
  Worth worth = chance_to_destroy(firer, from, target, to, front);
  if (worth == 0) return 0;
  const Profile& victim = board_.battle[target];
  // A soft stand that is already hit will make its one check anyway.
  if (!victim.armoured() && board_.get(stand::hits, target) > 0) return std::max(1, worth / 8);
  if (can_fire_at_armour(victim)) worth += worth / 2;
  if (*victim.carries > 0) worth += worth / 2;
  const auto contested = [&](Point objective) { return within(objective, to, board_.rules.objective_radius); };
  if (std::ranges::any_of(board_.battle.objectives, contested)) worth += worth / 2;
  return worth;
}

std::optional<Outlook::Pick> Outlook::best_shot(StandId firer, Point from) const {
  std::optional<Pick> best;
  for (const StandId target : enemies_) {
    if (const Worth worth = shot(firer, from, target); worth > (best ? best->worth : 0)) best = Pick{target, worth};
  }
  return best;
}

std::optional<Outlook::Pick> Outlook::worst_threat(StandId stand, Point at) const {
  std::optional<Pick> worst;
  for (const StandId enemy : enemies_) {
    const Worth worth = chance_to_destroy(enemy, board_.at(enemy), stand, at, false);
    if (worth > (worst ? worst->worth : 0)) worst = Pick{enemy, worth};
  }
  return worst;
}

Worth Outlook::danger(StandId stand, Point at) const {
  Worth worst = 0;
  Worth all = 0;
  for (const StandId enemy : enemies_) {
    const Worth worth = chance_to_destroy(enemy, board_.at(enemy), stand, at, true);
    worst = std::max(worst, worth);
    all += worth;
  }
  // The enemy's fire is shared among all the side's stands.
  return (worst / 2) + (all / static_cast<int>(seat_.own().size()));
}

bool Outlook::attends(Point objective, StandId apart_from) const {
  return std::ranges::any_of(seat_.own(), [&](StandId stand) {
    return stand != apart_from && within(objective, board_.at(stand), board_.rules.objective_radius) &&
           board_.deployed(stand);
  });
}

bool Outlook::holds(Point objective) const {
  const auto near = [&](StandId stand) {
    return within(objective, board_.at(stand), board_.rules.objective_radius) && board_.deployed(stand);
  };
  return std::ranges::any_of(seat_.own(), near) && std::ranges::none_of(enemies_, near);
}

}  // namespace rollcall::fistful_of_tows
