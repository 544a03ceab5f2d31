#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

#include "rollcall/games/test_of_arms/bots/bots.h"
#include "rollcall/games/test_of_arms/bots/hazards.h"
#include "rollcall/games/test_of_arms/rules/fire.h"
#include "rollcall/games/test_of_arms/rules/map.h"
#include "rollcall/games/test_of_arms/rules/movement.h"
#include "rollcall/games/test_of_arms/rules/vision.h"

namespace rollcall::test_of_arms {
namespace {

constexpr int far_away = 999;
/// Infantry rides while the enemy and its goal are further off than these, in hexes and movement points.
constexpr int contact_range = 3;
constexpr int walking_distance = 2;

/// Weighs the hexes that one unit could move to.
class MovePlanner {
 public:
  MovePlanner(const Decision& decision, Stance stance, const Routes& routes, UnitId unit)
      : decision_(decision),
        board_(decision.board),
        routes_(routes),
        stance_(stance),
        unit_(unit),
        card_(board_.card(unit)),
        here_(board_.at(unit)),
        hazards_(board_, decision.side) {
    find_nearest_enemy();
    choose_objective();
  }

  std::optional<Order> order() const {
    if (board_.carrier(unit_)) return wants_to_ride() ? std::nullopt : allowed({"dismount"_word, {unit_}});
    if (stance_ == Stance::hold) return std::nullopt;
    if (std::optional<Order> ride = find_ride()) return ride;
    return move();
  }

  /// A vehicle that is about to be boarded waits for its passenger.
  std::optional<Order> find_ride() const {
    if (card_.is_vehicle() || !wants_to_ride()) return std::nullopt;
    for (const UnitId vehicle : board_.counters_in(here_)) {
      if (board_.card(vehicle).move <= card_.move || board_.get(unit::moved, vehicle) > 0) continue;
      if (std::optional<Order> mount = allowed({"mount"_word, {unit_}, {vehicle}})) return mount;
    }
    return std::nullopt;
  }

 private:
  std::optional<Order> allowed(Order order) const {
    return decision_.may(order) ? std::optional(std::move(order)) : std::nullopt;
  }

  void find_nearest_enemy() {
    for (const UnitId enemy : decision_.enemies()) {
      if (!board_.is_counter(enemy) || distance(here_, board_.at(enemy)) >= enemy_range_) continue;
      enemy_ = enemy;
      enemy_range_ = distance(here_, board_.at(enemy));
    }
  }

  // It makes for the nearest objective that is not its side's. Each unit leans to a different one, so that a force
  // spreads out.
  void choose_objective() {
    const std::size_t count = board_.battle().objectives.size();
    int least = std::numeric_limits<int>::max();
    for (std::size_t row = 0; row < count; ++row) {
      const std::optional<int> cost = routes_.cost(row, card_.profile(), here_);
      if (!cost) continue;
      const bool ours = board_.get(objective::held, Id<Objective>(row)) == decision_.side;
      const bool garrisons = *cost == 0 && !card_.is_vehicle();
      const int reluctance = ours && !garrisons ? 15 : 0;
      const int weight = *cost + reluctance - (unit_.row % count == row && *cost > 0 ? 2 : 0);
      if (weight >= least) continue;
      least = weight;
      objective_ = row;
      secure_ = ours;
    }
  }

  int way_to_go(Hex hex) const {
    if (objective_) return routes_.cost(*objective_, card_.profile(), hex).value_or(far_away);
    return enemy_ ? distance(hex, board_.at(*enemy_)) : 0;
  }

  bool wants_to_ride() const {
    const int stand_off = card_.kind == UnitKind::observer || card_.mortar || card_.missile ? 7 : contact_range;
    return stance_ == Stance::advance && enemy_range_ > stand_off && way_to_go(here_) > walking_distance;
  }

  /// Whether it must press on, to reach an objective that is not its side's before the game ends.
  bool is_pressed() const {
    return objective_ && !secure_ && way_to_go(here_) > (decision_.turns_left() - 2) * card_.move;
  }

  /// The hexes within so many of one.
  struct Zone {
    Hex centre;
    int radius = 0;
  };
  using Zones = SmallVector<Zone, 16>;

  /// Where it could be hurt by enemies whom it can hurt from further off.
  Zones reach_of_the_outranged() const {
    Zones zones;
    const Rules& rules = board_.rules();
    for (const UnitId enemy : decision_.enemies()) {
      const Hex there = board_.at(enemy);
      const UnitCard& theirs = board_.card(enemy);
      const int range = distance(here_, there);
      if (range > card_.move + reach_of(rules, firepower_against(theirs, card_)) || !board_.is_counter(enemy)) continue;
      const int their_range = useful_range(rules, theirs, card_, 0);
      if (their_range == 0 || range > card_.move + their_range) continue;
      if (useful_range(rules, card_, theirs, cover_in(board_.battle(), there).columns_left) <= their_range) continue;
      const Conditions conditions = conditions_between(board_, here_, there);
      if (*seeing_range(rules, conditions, card_.sight, theirs.profile()) > their_range &&
          !obstacle_between(board_, here_, there))
        zones.push_back({there, their_range});
    }
    return zones;
  }

  /// Whether it does its job from where it is: spotting, lobbing shells, or firing from afar.
  bool is_well_placed() const {
    if (!enemy_) return false;
    if (card_.mortar) return enemy_range_ <= card_.range - 2;
    const int range = firepower_against(card_, board_.card(*enemy_)).range;
    if (card_.kind != UnitKind::observer && (range < 4 || enemy_range_ > range)) return false;
    return sees(board_, unit_, board_.at(*enemy_), board_.card(*enemy_).profile());
  }

  /// How much a point of progress matters, beside 6 for a column of cover.
  int weight_of_progress() const {
    if (card_.is_vehicle() && !card_.is_armed() && board_.passengers_of(unit_).empty()) return 0;

    if (!is_well_placed()) return secure_ && way_to_go(here_) <= walking_distance ? 2 : 8;
    const bool assaults = !card_.missile && !card_.mortar && !card_.is_individual();
    return assaults ? 3 : 0;
  }

  int score(Hex hex, int progress_weight) const {
    const Cover cover = cover_in(board_.battle(), hex);
    const int to_go = way_to_go(hex);
    int score = (6 * cover.columns_left) - (4 * cover.drm) - (progress_weight * to_go);
    if (hex == here_) score += 2;
    if (objective_ && to_go == 0) score += secure_ ? 4 : 40;

    if (enemy_ && !card_.is_armed() && distance(hex, board_.at(*enemy_)) < contact_range) score -= 20;
    return score;
  }

  /// What it risks or gives up there. The loss of a fair shot outweighs a whole move's progress.
  int cost_of_standing(Hex hex, const Zones& outranged, bool is_pressed) const {
    const bool is_struck =
        hazards_.any() && (hex == here_ ? hazards_.will_strike(hex) : hazards_.is_dangerous_to_enter(hex));
    if (is_pressed) return is_struck ? 60 : 0;
    const bool is_weakened = card_.is_armed() && hazards_.weaken_fire_from(hex);
    const bool is_answered =
        std::ranges::any_of(outranged, [&](const Zone& zone) { return distance(hex, zone.centre) <= zone.radius; });
    return (is_struck ? 60 : 0) + (is_weakened ? 40 : 0) + (is_answered ? 50 : 0);
  }

  /// Whether a move goes by an enemy and on.
  static bool passes_the_enemy(const Order& move, const Hexes& enemies) {
    return std::any_of(move.arguments.begin(), move.arguments.end() - 1, [&](Value step) {
      return std::ranges::any_of(enemies, [&](Hex enemy) { return distance(*step.get<Hex>(), enemy) == 1; });
    });
  }

  /// Individuals stay with troops, and others avoid a crowd.
  int stacking_score(Hex hex) const {
    const auto others = std::ranges::count_if(
        board_.counters_in(hex), [&](UnitId other) { return other != unit_ && !board_.card(other).is_individual(); });
    return card_.is_individual() ? (others > 0 ? 14 : 0) : -3 * static_cast<int>(others);
  }

  std::optional<Order> move() const {
    constexpr int longest_move = 12;
    const MovePoints points = std::min(points_left(board_, unit_), MovePoints::whole(longest_move));
    const int reach = board_.battle().in_move_units(points);
    if (reach == 0) return std::nullopt;
    const Hexes enemies = enemy_hexes_near(board_, decision_.side, here_, reach);
    Hexes barred = enemies;
    const Hexes around = hexes_within(here_, reach);
    if (hazards_.any()) {
      std::ranges::copy_if(around, std::back_inserter(barred),
                           [&](Hex hex) { return hazards_.is_dangerous_to_enter(hex); });
    }
    // A unit with hazards all round takes its chances with them.
    const auto is_open = [&](Direction direction) { return !holds(barred, step(here_, direction)); };
    if (std::ranges::none_of(directions, is_open)) barred = enemies;
    const CostMap costs(board_.battle(), card_.profile(), here_, CostMap::Way::from_centre, points, barred);

    const int progress_weight = weight_of_progress();
    const bool pressed = is_pressed();
    const Zones outranged = pressed ? Zones() : reach_of_the_outranged();
    std::optional<Order> best;
    int best_score =
        score(here_, progress_weight) + stacking_score(here_) - cost_of_standing(here_, outranged, pressed);
    for (const Hex hex : around) {
      if (!costs[hex] || hex == here_) continue;
      const int alone = score(hex, progress_weight);
      if (alone + (card_.is_individual() ? 14 : 0) <= best_score) continue;
      const int total = alone + stacking_score(hex) - cost_of_standing(hex, outranged, pressed);
      if (total <= best_score) continue;
      Order order = order_to(hex, costs);
      if (!pressed && passes_the_enemy(order, enemies)) continue;
      best = std::move(order);
      best_score = total;
    }
    return best ? allowed(*std::move(best)) : std::nullopt;
  }

  /// Lists each hex, walking back from the last.
  Order order_to(Hex hex, const CostMap& costs) const {
    Order order{"move"_word, {unit_}};
    while (hex != here_) {
      order.arguments.insert(order.arguments.begin(), hex);
      const auto leads_here = [&](Direction back) {
        const Hex before = step(hex, back);
        const std::optional<MovePoints> price = cost_of_step(board_.battle(), card_.profile(), before, hex);
        return price && costs[before] == *costs[hex] - *price;
      };
      hex = step(hex, *std::ranges::find_if(directions, leads_here));
    }
    return order;
  }

  const Decision& decision_;
  const Board& board_;
  const Routes& routes_;
  Stance stance_;
  UnitId unit_;
  const UnitCard& card_;
  Hex here_;
  Hazards hazards_;
  std::optional<UnitId> enemy_;
  int enemy_range_ = far_away;
  std::optional<std::size_t> objective_;
  bool secure_ = false;  ///< The objective is ours already.
};

bool is_yet_to_act(const Board& board, UnitId unit) {
  const Status status = board.status(unit);
  return status != Status::destroyed && status != Status::pinned && board.get(unit::moved, unit) == 0;
}

}  // namespace

std::optional<int> Routes::cost(std::size_t objective, Profile profile, Hex from) const {
  const auto& maps = maps_.get([this] {
    By<Profile, std::vector<CostMap>> made;
    for (const Profile each : every<Profile>()) {
      for (const Hex hex : battle_->objectives) {
        made[each].emplace_back(*battle_, each, hex, CostMap::Way::to_centre, MovePoints::whole(far_away), Hexes{});
      }
    }
    return made;
  });
  const std::optional<MovePoints> cost = maps[profile][objective][from];
  return cost ? std::optional(cost->rounded_up()) : std::nullopt;
}

// Each unit gets one order a turn.
std::optional<Order> best_move(const Decision& decision, UnitId unit, Stance stance, const Routes& routes) {
  const Board& board = decision.board;
  if (!is_yet_to_act(board, unit)) return std::nullopt;
  std::optional<Order> order = MovePlanner(decision, stance, routes, unit).order();
  if (!order || !board.card(unit).is_vehicle()) return order;
  for (const UnitId rider : board.counters_in(board.at(unit))) {
    if (board.card(rider).is_vehicle() || board.side(rider) != decision.side || !is_yet_to_act(board, rider)) continue;
    if (std::optional<Order> mount = MovePlanner(decision, stance, routes, rider).find_ride()) return mount;
  }
  return order;
}

}  // namespace rollcall::test_of_arms
