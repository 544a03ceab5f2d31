#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/ground.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

/// Whether the present roll is the one of its purpose that a fire order at armour brings.
bool belongs_to_fire(const Battle& battle, const Roll& roll, const std::optional<FireOrder>& fire, const Watch& watch) {
  return fire && battle[fire->target].armoured() && roll.asked.who == fire->firer &&
         roll.asked.subject == fire->target && roll_for(roll.asked.purpose, watch) == &watch.event();
}

/// Clips the line to the area's inside, one axis at a time, and sees whether any length of it is left.
bool passes_inside(const Rectangle& area, Point from, Point to) {
  struct Share {
    std::int64_t part;
    std::int64_t whole;
    bool operator<(const Share& other) const { return part * other.whole < other.part * whole; }
  };
  Share enters{0, 1};
  Share leaves{1, 1};
  const auto clip = [&](int start, int end, int low, int high) {
    if (start == end) return low < start && start < high;
    const int span = std::abs(end - start);
    enters = std::max(enters, Share{start < end ? low - start : start - high, span});
    leaves = std::min(leaves, Share{start < end ? high - start : start - low, span});
    return enters < leaves;
  };
  return clip(from.x, to.x, area.from.x, area.to.x) && clip(from.y, to.y, area.from.y, area.to.y);
}

/// By the cosine, whose square at 30, 45, 60 and 90 degrees is 3, 2, 1 and 0 quarters.
bool faces_toward(Point at, Point facing, Angle arc, Point firer) {
  __extension__ using Wide = __int128;
  const Wide ahead = (Wide{firer.x - at.x} * facing.x) + (Wide{firer.y - at.y} * facing.y);
  const Wide quarters = 3 - static_cast<int>(arc);
  return ahead >= 0 && 4 * ahead * ahead >= quarters * squared_distance(at, firer) * squared_distance({}, facing);
}

class ImpactDice final : public BattleInvariant {
 public:
  using BattleInvariant::BattleInvariant;

  void on_order(const Given& given, Watch& watch) override {
    const auto fire = fire_order(&given);
    if (!fire) return;
    watch.premise();
    const Facts facts(battle_, watch);
    check_range(facts, *fire, watch);
    if (fire->weapon && battle_.weapons.empty())
      watch.broken("{} fires a weapon, and the rules have none", name(fire->firer));
    if (!fire->band && !fire->range && !watch.waived("fire.line"_rule, fire->firer)) check_line(facts, *fire, watch);
    if (!battle_[fire->target].armoured()) return;
    if (!*facts.gun(*fire).penetration) watch.broken("{} fires at armour with no penetration", name(fire->firer));
    if (roll_for("impact"_word, watch) == nullptr && dice_due(facts, *fire, watch) > 0)
      watch.broken("{} fires at armour and rolls no impact dice", name(fire->firer));
  }

  void on_roll(const Roll& roll, Watch& watch) override {
    if (roll.asked.purpose != "impact"_word) return;
    const auto fire = fire_order(watch.given());
    if (!belongs_to_fire(battle_, roll, fire, watch))
      return watch.broken("no fire at armour calls for these impact dice");
    const Facts facts(battle_, watch);
    const int rate = dice_due(facts, *fire, watch);
    const int needs = facts.impact_number(*fire);
    if (std::ssize(roll.faces) != rate || roll.asked.die.sides != battle_.rules.sides) {
      watch.broken("{} rolls {}d{} for impacts, not {}d{}", name(fire->firer), roll.faces.size(), roll.asked.die.sides,
                   rate, battle_.rules.sides);
    } else if (!gives_outcome(roll, "impact"_word, needs, watch)) {
      watch.broken("the impact dice of {} are not judged against {}, the number for that range and cover",
                   name(fire->firer), needs);
    }
  }

 private:
  static int dice_due(const Facts& facts, const FireOrder& fire, const Watch& watch) {
    return facts.gun(fire).rate->value_or(0) + dice_added("fire.impact"_rule, watch);
  }

  void check_range(const Facts& facts, const FireOrder& fire, Watch& watch) const {
    const bool is_unmeasured = facts(stand::at, fire.firer) == no_point || facts(stand::at, fire.target) == no_point;
    if (is_unmeasured && ((!fire.band && !fire.range) || (!fire.front && battle_[fire.target].armoured())))
      return watch.broken("nobody gives the range or arc from {} to {}", name(fire.firer), name(fire.target));
    const auto band = facts.band(fire);
    if (!band || facts.range(fire) < Length{}) {
      watch.broken("{} is out of the range of {}, at {}\"", name(fire.target), name(fire.firer), facts.range(fire));
    } else if (fire.band && fire.band != band) {
      watch.broken("{}\" is not {} range for {}", facts.range(fire), name_of(*fire.band), name(fire.firer));
    }
  }

  void check_line(const Facts& facts, const FireOrder& fire, Watch& watch) const {
    const Point from = facts(stand::at, fire.firer);
    const Point to = facts(stand::at, fire.target);
    if (const Terrain* terrain = terrain_in_the_way(battle_, from, to))
      watch.broken("{} fires at {}, though {} is in the way", name(fire.firer), name(fire.target), terrain->name);
    for (const Rectangle& area : battle_.cover) {
      if (area.holds(from) || area.holds(to) || !passes_inside(area, from, to)) continue;
      return watch.broken("{} fires at {} through the cover from {} to {}", name(fire.firer), name(fire.target),
                          area.from, area.to);
    }
  }
};

class PenetrationDice final : public BattleInvariant {
 public:
  using BattleInvariant::BattleInvariant;

  void on_roll(const Roll& roll, Watch& watch) override {
    const bool impact = roll.asked.purpose == "impact"_word;
    if (!impact && roll.asked.purpose != "penetration"_word) return;
    const auto fire = fire_order(watch.given());
    if (!belongs_to_fire(battle_, roll, fire, watch)) {
      if (!impact) watch.broken("no impact calls for these penetration dice");
      return;
    }
    const Facts facts(battle_, watch);
    const Event* first = roll_for("impact"_word, watch);
    const int impacts = facts.unsaved(
        *fire, first == nullptr ? 0 : faces_reaching(*first->get<Roll>(), facts.impact_number(*fire), watch), watch);
    const std::int64_t due =
        (std::int64_t{impacts} * dice_for_an_impact(facts, *fire)) + dice_added("fire.penetration"_rule, watch);
    if (impact) {
      if (impacts > 0) watch.premise();
      if (due > 0 && roll_for("penetration"_word, watch) == nullptr) {
        watch.broken("these impacts on {} call for {} penetration dice, and none are rolled", name(fire->target), due);
      }
    } else if (std::ssize(roll.faces) != due || roll.asked.die.sides != battle_.rules.sides) {
      watch.broken("{}d{} are rolled to penetrate {}, not {}d{}", roll.faces.size(), roll.asked.die.sides,
                   name(fire->target), due, battle_.rules.sides);
    }
  }

 private:
  int dice_for_an_impact(const Facts& facts, const FireOrder& fire) const {
    const bool front = fire.front ? *fire.front
                                  : faces_toward(facts(stand::at, fire.target), facts(stand::facing, fire.target),
                                                 battle_.rules.front_arc, facts(stand::at, fire.firer));
    const Profile& target = battle_[fire.target];
    int armour = (front ? target.front : target.flank)->value_or(0);
    if (const Weapon* weapon = facts.weapon(fire); weapon != nullptr && *weapon->heat)
      armour = (front ? target.front_heat : target.flank_heat)->value_or(armour);
    return std::max(facts.gun(fire).penetration->value_or(0) - armour, 0);
  }
};

}  // namespace

void add_fire_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(claim<ImpactDice>("impact-dice",
                                  "All fire is in range and has a clear line. At armour it rolls as many dice as the "
                                  "firer's rate, against the number for that range and cover.",
                                  true, battle));
  all.push_back(claim<PenetrationDice>("penetration-dice",
                                       "The penetration dice number the unsaved impacts times what the penetration "
                                       "exceeds the armour of the arc that was struck.",
                                       true, battle));
}

}  // namespace rollcall::fistful_of_tows
