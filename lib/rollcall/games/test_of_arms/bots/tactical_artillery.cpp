#include <algorithm>
#include <utility>

#include "rollcall/games/test_of_arms/bots/bots.h"
#include "rollcall/games/test_of_arms/bots/hazards.h"
#include "rollcall/games/test_of_arms/rules/aircraft.h"
#include "rollcall/games/test_of_arms/rules/chemicals.h"
#include "rollcall/games/test_of_arms/rules/combat.h"
#include "rollcall/games/test_of_arms/rules/fire.h"
#include "rollcall/games/test_of_arms/rules/map.h"
#include "rollcall/games/test_of_arms/rules/plotting.h"
#include "rollcall/games/test_of_arms/rules/vision.h"

namespace rollcall::test_of_arms {
namespace {

/// In hundredths of a kill: a mission worth less is not plotted.
constexpr int least_worth = 8;
constexpr int drops_in_a_pass = 3;

/// Finds the mission that is worth most. Each is valued before the rules are asked, as asking costs more.
class MissionPlanner {
 public:
  MissionPlanner(const Decision& decision, Stance stance)
      : decision_(decision), board_(decision.board), rules_(board_.rules()), stance_(stance) {
    for (const UnitId id : board_.all<Unit>()) {
      if (!board_.is_counter(id)) continue;
      (board_.side(id) == decision.side ? friends_ : enemies_).push_back(id);
      if (board_.side(id) == decision.side && !holds(friendly_hexes_, board_.at(id)))
        friendly_hexes_.push_back(board_.at(id));
    }
  }

  std::optional<Order> for_gun(Entity gun) {
    const Weapon& weapon = *board_.weapon(gun);
    if (board_.destroyed(gun) || salvoes_plotted(board_, gun) >= *weapon.rate) return std::nullopt;
    for (const BatteryId target : board_.all<Battery>()) {
      const int worth = board_.status(target) == Status::suppressed ? 45 : 32;
      consider({"counter-battery"_word, {gun}, {target}}, worth - (8 * plotted_on(target)));
    }
    for (const Munition munition : shells) {
      if (munition == Munition::counter_battery || !has(gun, munition)) continue;
      for (const UnitId enemy : enemies_) {
        const Hex hex = aim(munition, enemy);
        const int worth = worth_of(munition, &weapon, hex, enemy);
        if (is_best_so_far(worth)) consider({word_of(munition), {gun}, {hex}}, worth);
      }
    }
    return std::exchange(best_, std::nullopt);
  }

  // It flies from the best target to the next best that lies on a straight line with it.
  std::optional<Order> for_aircraft(AircraftId plane) {
    if (board_.destroyed(plane) || board_.get(aircraft::spent, plane) >= board_.card(plane).bombs) return std::nullopt;
    const std::optional<Row> line = flight_of(board_, plane);
    if (line && salvoes_plotted(board_, plane) >= drops_in_a_pass) return std::nullopt;
    for (const UnitId enemy : enemies_) {
      const Hex hex = board_.at(enemy);
      if (line) {
        for (const Munition store : {Munition::bomb, Munition::chem, Munition::flare}) {
          consider({word_of(store), {plane}, {hex}}, worth_of(store, nullptr, hex, enemy));
        }
        continue;
      }
      const int first = worth_of(Munition::bomb, nullptr, hex, enemy);
      for (const UnitId next : enemies_) {
        const Hex end = board_.at(next);
        if (!row_between(hex, end)) continue;
        consider({"fly"_word, {plane}, {hex, end}},
                 first + (end == hex ? 0 : worth_of(Munition::bomb, nullptr, end, next)));
      }
    }
    return std::exchange(best_, std::nullopt);
  }

 private:
  bool has(Entity piece, Munition munition) const {
    return !judge_munition(board_, piece, munition, Refuse(decision_.book, Refuse::Reasons::unworded));
  }

  bool is_best_so_far(int worth) const { return worth > (best_ ? best_worth_ : least_worth); }

  void consider(Order order, int worth) {
    if (!is_best_so_far(worth) || !decision_.may(order)) return;
    best_ = std::move(order);
    best_worth_ = worth;
  }

  int plotted_on(BatteryId target) const {
    return static_cast<int>(std::ranges::count_if(
        board_.all<Mission>(), [&](MissionId id) { return board_.get(mission::target, id) == target; }));
  }

  int plotted_near(Munition munition, Hex hex, int within) const {
    return static_cast<int>(std::ranges::count_if(board_.all<Mission>(), [&](MissionId id) {
      return board_.get(mission::munition, id) == munition && distance(board_.get(mission::at, id), hex) <= within;
    }));
  }

  int range_to_friends(Hex hex) const {
    int least = 2 * longest_row;
    for (const Hex friendly : friendly_hexes_) least = std::min(least, distance(friendly, hex));
    return least;
  }

  /// Mines go in the hex that an enemy would enter next on his way to our nearest unit; all else on his head.
  Hex aim(Munition munition, UnitId enemy) const {
    const Hex hex = board_.at(enemy);
    if (munition != Munition::fascam) return hex;
    return step(hex, std::ranges::min(directions, {}, [&](Direction way) { return range_to_friends(step(hex, way)); }));
  }

  Fraction blast_odds(Munition munition, const Weapon* weapon, const Factors& victim) const {
    const bool afv = victim.kind == UnitKind::afv;
    if (weapon == nullptr) return Fraction{} * rules_.air.bomb;
    if (munition == Munition::icmdp)
      return Fraction{} * (afv ? rules_.artillery.icmdp_afv : rules_.artillery.icmdp_soft);
    const std::optional<Ratio> odds = afv ? weapon->he_afv : weapon->he_soft;
    return odds ? Fraction{} * *odds : Fraction{weapon->he_attack->value_or(0), victim.defence};
  }

  int worth_of_blast(Munition munition, const Weapon* weapon, Hex hex) const {
    const Cell place = Codec<Hex>::encode(hex);
    int worth = 0;
    for (const UnitId victim : enemies_) {
      if (board_.position().cell(victim, unit::at.id) != place || board_.card(victim).is_individual()) continue;
      const Column column = column_for(rules_.fire.table, blast_odds(munition, weapon, board_.card(victim)));
      const Cover cover = cover_in(board_.battle(), hex);
      worth += worth_of_attack(board_, shifted(rules_.fire.table, column, -cover.columns_left), cover.drm, victim);
    }
    return worth * 2 / (2 + plotted_near(munition, hex, 0));
  }

  /// A cloud weakens the fire of all who are near it, and a map-wide strike that of everyone.
  bool would_weaken_us(const Row& cloud) const {
    const auto firepower = [&](const auto& units) {
      int sum = 0;
      for (const UnitId id : units) sum += board_.card(id).attack;
      return sum;
    };
    if (rules_.chemical == Chemical::map_wide)
      return !board_.get(battlefield::contaminated) && firepower(friends_) > firepower(enemies_);
    return std::ranges::any_of(friends_, [&](UnitId id) {
      return board_.card(id).is_armed() && is_degraded_by(rules_, cloud, board_.at(id));
    });
  }

  // Gas ignores cover, but it drifts: our own units must be well clear of the ground that it will sweep.
  int worth_of_gas(const Weapon* weapon, Hex hex) const {
    const Row cloud = cloud_from(board_, weapon, hex);
    const Row swept{hex, cloud.direction, (2 * cloud.length) - 1};
    if (range_to_friends(hex) <= 2 || plotted_near(Munition::chem, hex, 0) >= *rules_.cloud.heavy_salvoes) return 0;
    if (std::ranges::any_of(friendly_hexes_, [&](Hex friendly) { return swept.contains(friendly); })) return 0;
    if (would_weaken_us(cloud)) return 0;
    const Column column = column_for(rules_.fire.table, Fraction{} * rules_.cloud.attack[Strength::light]);
    int worth = 0;
    for (const UnitId victim : enemies_) {
      const UnitCard& card = board_.card(victim);
      if (!cloud.contains(board_.at(victim)) || card.is_individual()) continue;
      worth += worth_of_attack(board_, column, 0, victim) / (card.chem_suits || card.enclosed ? 3 : 1);
    }
    return worth;
  }

  /// Blinds a long-ranged enemy who has our units in his sights, while they are too far off to answer.
  int worth_of_smoke(UnitId enemy) const {
    const UnitCard& card = board_.card(enemy);
    const Hex hex = board_.at(enemy);
    if (stance_ == Stance::hold || !card.is_armed() || card.sight == Sight::thermal) return 0;
    if (range_to_friends(hex) < 3 || plotted_near(Munition::smoke, hex, 1) > 0) return 0;
    const bool threatens = std::ranges::any_of(friends_, [&](UnitId id) {
      return distance(hex, board_.at(id)) <= reach_of(rules_, firepower_against(card, board_.card(id))) &&
             sees(board_, enemy, board_.at(id), board_.card(id).profile());
    });
    const auto can_answer = [&](UnitId id) {
      const Firepower gun = firepower_against(board_.card(id), card);
      return gun.attack > 0 && distance(hex, board_.at(id)) <= gun.range && sees(board_, id, hex, card.profile());
    };
    return threatens && std::ranges::none_of(friends_, can_answer) ? 10 + (2 * std::min(card.attack, 10)) : 0;
  }

  int worth_of_light(Hex hex) const {
    if (!board_.weather().night || plotted_near(Munition::illum, hex, 2) + plotted_near(Munition::flare, hex, 2) > 0) {
      return 0;
    }
    const int range = range_to_friends(hex);
    if (range < 2 || range > 10) return 0;
    const auto lit = std::ranges::count_if(enemies_, [&](UnitId id) { return distance(board_.at(id), hex) <= 1; });
    return 30 + (12 * static_cast<int>(lit)) - range;
  }

  int worth_of_mines(Hex hex, UnitId enemy) const {
    const bool spoilt = board_.mined(hex) || plotted_near(Munition::fascam, hex, 0) > 0;
    return board_.card(enemy).is_vehicle() && !spoilt && range_to_friends(hex) > 2 ? 14 : 0;
  }

  int worth_of(Munition munition, const Weapon* weapon, Hex hex, UnitId enemy) const {
    switch (munition) {
      case Munition::chem: return worth_of_gas(weapon, hex);
      case Munition::smoke: return worth_of_smoke(enemy);
      case Munition::illum: return worth_of_light(hex);
      case Munition::flare: return 2 * worth_of_light(hex);
      case Munition::fascam: return worth_of_mines(hex, enemy);
      default: return worth_of_blast(munition, weapon, hex);
    }
  }

  const Decision& decision_;
  const Board& board_;
  const Rules& rules_;
  Stance stance_;
  SmallVector<UnitId, 32> friends_;
  SmallVector<UnitId, 32> enemies_;
  Hexes friendly_hexes_;
  std::optional<Order> best_;
  int best_worth_ = 0;
};

}  // namespace

std::optional<Order> best_mission(const Decision& decision, Entity piece, Stance stance) {
  if (is<Aircraft>(piece)) return MissionPlanner(decision, stance).for_aircraft(as<Aircraft>(piece));
  return decision.board.weapon(piece) != nullptr ? MissionPlanner(decision, stance).for_gun(piece) : std::nullopt;
}

}  // namespace rollcall::test_of_arms
