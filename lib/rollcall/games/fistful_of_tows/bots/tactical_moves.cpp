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
/// What a stand gives up by moving: its overwatch.
constexpr Worth standing_still = 40;
/// With so few turns left, denying the enemy every objective matters more than winning one.
constexpr int closing_turns = 3;

class MovePlanner {
 public:
  MovePlanner(const BotView& view, Stance stance)
      : view_(view), board_(view.board), evaluation_(view), stance_(stance) {}

  /// Deals with the stands in order. Those before the last that moved have had their chance, so it goes on from there.
  std::optional<Order> next_move() const {
    const std::vector<StandId>& own = view_.own();
    const auto last_moved = std::find_if(own.rbegin(), own.rend(), [&](StandId stand) {
      return board_.get(stand::moved, stand) > Length{} && !board_.destroyed(stand);
    });
    for (auto stand = last_moved == own.rend() ? own.begin() : last_moved.base() - 1; stand != own.end(); ++stand) {
      if (!board_.deployed(*stand) || !board_.has_point(*stand)) continue;
      for (const auto step :
           {&MovePlanner::load, &MovePlanner::advance, &MovePlanner::unload, &MovePlanner::face_threat}) {
        if (auto order = (this->*step)(*stand)) return order;
      }
    }
    return std::nullopt;
  }

  std::optional<Order> next_overwatch() const {
    for (const StandId stand : view_.own()) {
      if (board_.get(stand::overwatch, stand)) continue;
      const Order order = order_for(stand, "overwatch"_word);
      if (view_.allows(order) && (*board_.rules.overwatch_cost != OverwatchCost::next_move || should_stay(stand)))
        return order;
    }
    return std::nullopt;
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
      // Each stand has its own side of an objective, so that one mission does not catch them all.
      const Point side = compass_directions[std::size_t{stand.row} * 3 % compass_directions.size()];
      const int spread = board_.rules.objective_radius->hundredths * 2 / 3;
      return nearest_point_in(table, objective.x + (side.x * spread / 100), objective.y + (side.y * spread / 100));
    }
    if (stance_ == Stance::hold) return here;
    if (evaluation_.enemies().empty()) return search_point(stand);
    const auto squared_distance_to = [&](StandId enemy) { return squared_distance(here, board_.at(enemy)); };
    const Point enemy = board_.at(*std::ranges::min_element(evaluation_.enemies(), {}, squared_distance_to));
    const Length fighting_range = board_.battle[stand].close->value_or(Length{board_.rules.small_arms->hundredths / 2});
    return point_toward(enemy, here, fighting_range);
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
    for (int step = distance(here, point).hundredths / 2; step > 0; step /= 2) {
      if (can_reach(point_toward(here, point, {reached.hundredths + step}))) reached.hundredths += step;
    }
    return point_toward(here, point, reached);
  }

  int moves_to(StandId stand, Point goal) const {
    const int allowance = std::max(1, allowance_of(board_, stand)->hundredths);
    return (distance(board_.at(stand), goal).hundredths + allowance - 1) / allowance;
  }

  /// Whether a stand should keep its place: at its goal, lying in wait, or defending from a good position.
  bool should_stay(StandId stand) const {
    if (!board_.has_point(stand)) return true;
    const Point here = board_.at(stand);
    const Point goal = goal_of(stand);
    if (goal == here) return true;
    if (board_.battle.objectives.empty()) return false;
    const bool needed =
        moves_to(stand, goal) == view_.turns_left() && !evaluation_.has_stand_at(objective_of(stand), stand);
    if (needed) return false;
    const bool covers_goal = within(here, goal, longest_range(board_.rules, board_.battle[stand]));
    const bool lying_in_wait = board_.get(stand::ambush, stand);
    return stance_ == Stance::hold ? lying_in_wait || (covers_goal && is_sheltered(here))
                                   : lying_in_wait && covers_goal && board_.turn() <= view_.turns_left();
  }

  std::optional<Order> advance(StandId stand) const {
    if (has_moved(board_, stand) || should_stay(stand)) return std::nullopt;
    const Point here = board_.at(stand);
    const Point goal = goal_of(stand);
    const Length allowance = allowance_of(board_, stand);
    const Worth progress = moves_to(stand, goal) + 1 >= view_.turns_left() ? urgent_progress : steady_progress;
    const auto worth_of = [&](Point point) {
      const auto shot = evaluation_.best_shot(stand, point);
      const int to_go = distance(point, goal).hundredths * progress / std::max(1, allowance.hundredths);
      return (shot ? shot->worth : 0) - evaluation_.danger(stand, point) - to_go + (point == goal ? progress / 3 : 0) +
             (is_sheltered(point) ? standing_still : 0);
    };
    Point best = here;
    Worth most = worth_of(here) + standing_still;
    const auto consider = [&](Point wanted) {
      if (!within(here, wanted, allowance) || !board_.battle.table.holds(wanted)) return;
      const Point point = furthest_toward(stand, wanted);
      if (const Worth worth = worth_of(point); worth > most) {
        best = point;
        most = worth;
      }
    };
    consider(point_toward(here, goal, allowance));
    consider(point_toward(here, goal, {allowance.hundredths / 2}));
    for (const Rectangle& area : board_.battle.cover) {
      const Point edge = nearest_point_in(area, goal.x, goal.y);
      const int aside = (stand.row % 5 - 2) * 100;
      consider(nearest_point_in(area, edge.x + aside, edge.y + aside));
    }
    for (const Area& area : board_.battle.areas) {
      // Into an area, or round it by a corner of its box.
      const auto [from, to] = area.box;
      for (const Point point :
           {Point((from.x + to.x) / 2, (from.y + to.y) / 2), from, to, Point(from.x, to.y), Point(to.x, from.y)})
        consider(point_toward(here, nearest_point_in(board_.battle.table, point.x, point.y), allowance));
    }
    return best == here ? std::nullopt : view_.if_allowed(order_for(stand, "move"_word, best));
  }

  /// Turns the front armour to the worst threat.
  std::optional<Order> face_threat(StandId stand) const {
    if (!board_.battle[stand].armoured()) return std::nullopt;
    const Point here = board_.at(stand);
    const auto threat = evaluation_.worst_threat(stand, here);
    if (!threat) return std::nullopt;
    const auto covers = [&](Point facing, Angle angle) {
      return in_arc(here, facing, angle, board_.at(threat->stand));
    };
    if (covers(board_.get(stand::facing, stand), board_.rules.front_arc)) return std::nullopt;
    for (std::size_t point = 0; point < compass_words.size(); ++point) {
      if (covers(compass_directions[point], Angle::thirty)) {
        return view_.if_allowed(order_for(stand, "face"_word, compass_words[point]));
      }
    }
    return std::nullopt;
  }

  /// Infantry is far safer on foot, so it rides only while nobody threatens its carrier or it could not walk in time.
  bool should_ride(StandId rider, StandId carrier) const {
    const int walk = moves_to(rider, goal_of(rider));
    if (walk <= 1) return false;
    return walk >= view_.turns_left() || !evaluation_.worst_threat(carrier, board_.at(carrier));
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

std::optional<Order> best_move(const BotView& view, Stance stance) { return MovePlanner(view, stance).next_move(); }

std::optional<Order> best_overwatch(const BotView& view, Stance stance) {
  return MovePlanner(view, stance).next_overwatch();
}

}  // namespace rollcall::fistful_of_tows
