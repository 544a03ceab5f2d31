#include <algorithm>
#include <array>

#include "rollcall/games/fistful_of_tows/bots/evaluation.h"
#include "rollcall/games/fistful_of_tows/bots/points.h"
#include "rollcall/games/fistful_of_tows/bots/tactical.h"
#include "rollcall/games/fistful_of_tows/rules/line_of_fire.h"
#include "rollcall/games/fistful_of_tows/rules/movement.h"
#include "rollcall/games/fistful_of_tows/rules/range.h"
#include "rollcall/games/fistful_of_tows/rules/terrain.h"

namespace rollcall::fistful_of_tows {
namespace {

/// What a whole move toward its goal is worth to a stand with time in hand, and to one with none.
constexpr Worth steady_progress = 300;
constexpr Worth urgent_progress = 3000;
/// A shot at an enemy who could answer only from nearer. It outweighs steady progress.
constexpr Worth unanswered_shot = 1000;
/// What a stand gives up by moving: its overwatch.
constexpr Worth standing_still = 40;
/// With so few turns left, denying the enemy every objective matters more than winning one.
constexpr int closing_turns = 3;

class MovePlanner {
 public:
  MovePlanner(const BotView& view, Stance stance)
      : view_(view), board_(view.board), evaluation_(view), stance_(stance) {}

  std::optional<Order> next_move(StandId stand) const {
    for (const auto step :
         {&MovePlanner::load, &MovePlanner::advance, &MovePlanner::unload, &MovePlanner::face_threats}) {
      if (auto order = (this->*step)(stand)) return order;
    }
    return std::nullopt;
  }

  /// Whether a stand should keep its place: told to hold, at its goal, or lying in wait.
  bool should_stay(StandId stand) const {
    if (stance_ == Stance::hold || !board_.has_point(stand)) return true;
    const Point here = board_.at(stand);
    const Point goal = goal_of(stand);
    if (goal == here) return true;
    if (board_.battle.objectives.empty() || !board_.get(stand::ambush, stand)) return false;
    const bool needed =
        moves_to(stand, goal) == view_.turns_left() && !evaluation_.has_stand_at(objective_of(stand), stand);
    const bool covers_goal = within(here, goal, longest_range(board_.rules, board_.battle[stand]));
    return !needed && covers_goal && board_.turn() <= view_.turns_left();
  }

 private:
  /// The nearest objective; but a vehicle that can be spared from it goes on to the nearest that needs it more.
  Point objective_of(StandId stand) const {
    const std::vector<Point>& objectives = board_.battle.objectives;
    const auto squared_distance_to = [&](Point objective) { return squared_distance(board_.at(stand), objective); };
    const Point nearest = *std::ranges::min_element(objectives, {}, squared_distance_to);
    if (*board_.battle[stand].kind != StandKind::vehicle || !evaluation_.has_stand_at(nearest, stand)) return nearest;
    const bool won = evaluation_.holds(nearest);
    if (!won && view_.turns_left() > closing_turns) return nearest;
    std::optional<Point> next;
    for (const Point objective : objectives) {
      const bool wanted = won ? !evaluation_.holds(objective) : !evaluation_.has_stand_at(objective, stand);
      if (wanted && (!next || squared_distance_to(objective) < squared_distance_to(*next))) next = objective;
    }
    return next.value_or(nearest);
  }

  /// Where a stand wants to be.
  Point goal_of(StandId stand) const {
    const Point here = board_.at(stand);
    const Rectangle& table = board_.battle.table;
    if (!board_.battle.objectives.empty()) {
      const Point objective = objective_of(stand);
      if (within(here, objective, board_.rules.objective_radius)) return here;
      // Each stand has its own place on the near half of an objective, so that one mission does not catch them all.
      const Point side = compass_directions[std::size_t{stand.row} * 3 % compass_directions.size()];
      const bool is_near = dot_product(objective, here, Point(objective.x + side.x, objective.y + side.y)) >= 0;
      const int spread = board_.rules.objective_radius->hundredths * (is_near ? 2 : -2) / 3;
      return nearest_point_in(table, objective.x + (side.x * spread / 100), objective.y + (side.y * spread / 100));
    }

    if (evaluation_.enemies().empty()) return search_point(stand);
    const auto squared_distance_to = [&](StandId enemy) { return squared_distance(here, board_.at(enemy)); };
    const StandId enemy = *std::ranges::min_element(evaluation_.enemies(), {}, squared_distance_to);
    if (outranges(stand, enemy)) return just_out_of_reach(enemy, here);
    const Length fighting_range = board_.battle[stand].close->value_or(Length{board_.rules.small_arms->hundredths / 2});
    return point_toward(board_.at(enemy), here, fighting_range);
  }

  /// With nothing to take and nobody in sight, stands search the cover, a different piece each turn.
  Point search_point(StandId stand) const {
    const Battle& battle = board_.battle;
    const std::size_t turn = stand.row + static_cast<std::size_t>(board_.turn() / 2);
    const Rectangle& area = battle.cover.empty() ? battle.table : battle.cover[turn % battle.cover.size()];
    return nearest_point_in(battle.table, (area.from.x + area.to.x) / 2, (area.from.y + area.to.y) / 2);
  }

  bool is_sheltered(Point point) const {
    const TerrainSet terrain = terrain_at(board_.battle, point);
    return in_cover(board_.battle, point) || impact_modifier(board_.battle, terrain) > 0 ||
           save_number(board_.battle, terrain)->has_value();
  }

  /// As far toward a point as the terrain lets a stand go in one leg.
  Point furthest_toward(StandId stand, Point point) const {
    const Point here = board_.at(stand);
    const auto can_reach = [&](Point end) {
      const LegCost leg = cost_of_leg(board_.battle, board_.battle[stand].kind, here, end);
      return leg.barred_by == nullptr && leg.cost <= *allowance_of(board_, stand);
    };
    if (can_reach(point)) return point;
    Length reached;
    constexpr int least_step = 10;
    for (int step = distance(here, point).hundredths / 2; step >= least_step; step /= 2) {
      if (can_reach(point_toward(here, point, {reached.hundredths + step}))) reached.hundredths += step;
    }
    return point_toward(here, point, reached);
  }

  int moves_to(StandId stand, Point goal) const {
    const int allowance = std::max(1, allowance_of(board_, stand)->hundredths);
    return (distance(board_.at(stand), goal).hundredths + allowance - 1) / allowance;
  }

  /// Whether a leg goes by an enemy, and on into the ground behind him.
  bool passes_the_enemy(Point from, Point to) const {
    const std::int64_t length = distance(from, to).hundredths;
    const std::int64_t too_close = board_.rules.small_arms->hundredths / 2;
    return std::ranges::any_of(evaluation_.enemies(), [&](StandId enemy) {
      const Point there = board_.at(enemy);
      // Both are times the length.
      const std::int64_t along = dot_product(from, to, there);
      const std::int64_t aside = std::abs(side_of(from, to, there));
      return along > 0 && along < (length - board_.rules.objective_radius->hundredths) * length &&
             aside <= too_close * length;
    });
  }

  bool outranges(StandId stand, StandId enemy) const {
    return board_.battle[stand].reach > board_.battle[enemy].reach && evaluation_.can_harm(stand, enemy) &&
           evaluation_.can_harm(enemy, stand);
  }

  /// The nearest point to an enemy, on this side of him, that he cannot reach.
  Point just_out_of_reach(StandId enemy, Point from) const {
    return point_toward(board_.at(enemy), from, {board_.battle[enemy].reach.hundredths + Length::inches(1).hundredths});
  }

  /// The points that are worth a look, some of which it may not reach.
  SmallVector<Point, 32> points_to_try(StandId stand, Point goal) const {
    const Point here = board_.at(stand);
    const Length allowance = allowance_of(board_, stand);
    SmallVector<Point, 32> points;
    for (const int part : {1, 2, 4}) points.push_back(point_toward(here, goal, {allowance.hundredths / part}));
    for (const StandId enemy : evaluation_.enemies()) {
      if (outranges(stand, enemy)) points.push_back(just_out_of_reach(enemy, here));
    }
    for (const Rectangle& area : board_.battle.cover) {
      const Point edge = nearest_point_in(area, goal.x, goal.y);
      const int aside = (stand.row % 5 - 2) * 100;
      points.push_back(nearest_point_in(area, edge.x + aside, edge.y + aside));
    }
    for (const Area& area : board_.battle.areas) {
      // Into an area, or round it by a corner of its box.
      const auto [from, to] = area.box;
      for (const Point point :
           {Point((from.x + to.x) / 2, (from.y + to.y) / 2), from, to, Point(from.x, to.y), Point(to.x, from.y)})
        points.push_back(point_toward(here, nearest_point_in(board_.battle.table, point.x, point.y), allowance));
    }
    return points;
  }

  std::optional<Order> advance(StandId stand) const {
    if (has_moved(board_, stand) || should_stay(stand)) return std::nullopt;
    const Point here = board_.at(stand);
    const Point goal = goal_of(stand);
    const Length allowance = allowance_of(board_, stand);
    const int spare_turns = view_.turns_left() - moves_to(stand, goal);
    const bool is_urgent = spare_turns <= 1 && !board_.battle.objectives.empty();
    const Worth progress = is_urgent ? urgent_progress : steady_progress;
    const auto worth_of_ground = [&](Point point) {
      const int to_go = distance(point, goal).hundredths * progress / std::max(1, allowance.hundredths);
      return (point == goal ? progress / 3 : 0) + (is_sheltered(point) ? standing_still : 0) - to_go;
    };
    const auto worth_of_fire = [&](Point point) {
      const auto shot = evaluation_.best_shot(stand, point);
      if (!shot) return 0;
      const bool is_unanswered = !is_urgent && outranges(stand, shot->stand) &&
                                 !within(point, board_.at(shot->stand), board_.battle[shot->stand].reach);
      return shot->worth + (is_unanswered ? unanswered_shot : 0);
    };

    Point best = here;
    Worth most = worth_of_ground(here) + worth_of_fire(here) - evaluation_.danger(stand, here) + standing_still;
    for (const Point wanted : points_to_try(stand, goal)) {
      if (!within(here, wanted, allowance) || !board_.battle.table.holds(wanted)) continue;
      const Point point = furthest_toward(stand, wanted);
      if (spare_turns > 0 && passes_the_enemy(here, point)) continue;
      Worth worth = worth_of_ground(point) + worth_of_fire(point);
      if (worth > most) worth -= evaluation_.danger(stand, point);
      if (worth <= most) continue;
      best = point;
      most = worth;
    }
    return best == here ? std::nullopt : view_.if_allowed(order_for(stand, "move"_word, best));
  }

  /// Turns the front armour where it saves most; with no threat yet, to the nearest enemy who could become one.
  std::optional<Order> face_threats(StandId stand) const {
    if (!board_.battle[stand].armoured()) return std::nullopt;
    const Point here = board_.at(stand);
    Evaluation::Threats threats = evaluation_.threats(stand, here);
    std::optional<StandId> nearest;
    for (const StandId enemy : evaluation_.enemies()) {
      if (evaluation_.can_harm(enemy, stand) &&
          (!nearest || squared_distance(here, board_.at(enemy)) < squared_distance(here, board_.at(*nearest))))
        nearest = enemy;
    }
    if (!nearest) return std::nullopt;
    threats.push_back({.enemy = *nearest, .to_flank = 1});

    const auto harm_if_facing = [&](Point facing) {
      Worth harm = 0;
      for (const Evaluation::Threat& threat : threats) harm += evaluation_.harm_from(threat, here, facing);
      return harm;
    };
    const auto best = std::ranges::min_element(compass_directions, {}, harm_if_facing);
    if (harm_if_facing(*best) >= harm_if_facing(board_.get(stand::facing, stand))) return std::nullopt;
    const Word toward = compass_words.at(static_cast<std::size_t>(best - compass_directions.begin()));
    return view_.if_allowed(order_for(stand, "face"_word, toward));
  }

  /// Infantry is far safer on foot, so it rides only while nobody threatens its carrier or it could not walk in time.
  bool should_ride(StandId rider, StandId carrier) const {
    const int walk = moves_to(rider, goal_of(rider));
    if (walk <= 1 || stance_ == Stance::hold) return false;
    return walk >= view_.turns_left() || evaluation_.threats(carrier, board_.at(carrier)).empty();
  }

  std::optional<Order> unload(StandId carrier) const {
    if (board_.hidden(carrier)) return std::nullopt;
    for (const StandId rider : board_.passengers(carrier)) {
      if (const Order order = order_for(rider, "dismount"_word); view_.allows(order) && !should_ride(rider, carrier))
        return order;
    }
    return std::nullopt;
  }

  std::optional<Order> load(StandId carrier) const {
    if (*board_.battle[carrier].carries == 0 || has_moved(board_, carrier)) return std::nullopt;
    for (const StandId rider : board_.battle.infantry[view_.side]) {
      if (!within(board_.at(rider), board_.at(carrier), board_.rules.mounting_reach)) continue;
      const Order order = order_for(rider, "mount"_word, carrier);
      if (view_.allows(order) && should_ride(rider, carrier) && !should_stay(rider) && !should_stay(carrier))
        return order;
    }
    return std::nullopt;
  }

  const BotView& view_;
  const Board& board_;
  Evaluation evaluation_;
  Stance stance_;
};

}  // namespace

std::optional<Order> best_move(const BotView& view, StandId stand, Stance stance) {
  if (!view.board.deployed(stand) || !view.board.has_point(stand)) return std::nullopt;
  return MovePlanner(view, stance).next_move(stand);
}

std::optional<Order> best_overwatch(const BotView& view, StandId stand, Stance stance) {
  if (view.board.get(stand::overwatch, stand)) return std::nullopt;
  const bool costs_next_move = *view.board.rules.overwatch_cost == OverwatchCost::next_move;
  const std::optional<Order> order = view.if_allowed(order_for(stand, "overwatch"_word));
  return order && (!costs_next_move || MovePlanner(view, stance).should_stay(stand)) ? order : std::nullopt;
}

}  // namespace rollcall::fistful_of_tows
