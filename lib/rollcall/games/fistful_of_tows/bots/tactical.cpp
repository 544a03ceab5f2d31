#include <algorithm>
#include <array>

#include "rollcall/games/fistful_of_tows/bots/evaluation.h"

namespace rollcall::fistful_of_tows {
namespace {

/// A shot worth giving an ambush away for, or worth taking before the enemy has finished moving.
constexpr Worth good_shot = 200;
/// What a whole move toward its goal is worth to a stand with time in hand, and to one with none.
constexpr Worth steady_progress = 300;
constexpr Worth urgent_progress = 3000;
/// What a stand gives up by moving: its overwatch.
constexpr Worth standing_still = 40;
/// With so few turns left, denying the enemy every objective matters more than winning one.
constexpr int closing_turns = 3;

class Tactician {
 public:
  Tactician(const Seat& seat, Stance stance, Choices& choices)
      : seat_(seat), board_(seat.board), outlook_(seat), stance_(stance), choices_(choices) {}

  std::optional<Order> next() const {
    const PhaseId now = board_.phase();
    if (seat_.side != board_.active()) {
      if (now == phase::move) return react();
      return now == phase::overwatch || now == phase::return_fire ? shoot() : std::nullopt;
    }
    if (now == phase::artillery) return call_artillery();
    if (now == phase::move) return manoeuvre();
    if (now == phase::fire) return shoot();
    return now == phase::orders ? place_overwatch() : std::nullopt;
  }

 private:
  int turns_left() const { return board_.battle.frame->calendar.turns - board_.position.clock.turn + 1; }

  // Fire

  /// The stand's best shot, unless it had better keep it.
  std::optional<Outlook::Pick> shot_for(StandId stand) const {
    if (!board_.deployed(stand) || board_.get(stand::fired, stand)) return std::nullopt;
    if (is_overwatch_time(board_.phase()) && !board_.get(stand::overwatch, stand)) return std::nullopt;
    const auto shot = outlook_.best_shot(stand, board_.at(stand));
    if (!shot || !board_.hidden(stand) || turns_left() == 1) return shot;
    // Infantry never has a good shot: it waits until the enemy is on top of it.
    const Length point_blank{board_.rules.spotting_reach->hundredths * 3};
    return shot->worth >= good_shot || within(board_.at(stand), board_.at(shot->stand), point_blank) ? shot
                                                                                                     : std::nullopt;
  }

  std::optional<Order> shoot() const {
    for (const StandId stand : seat_.own()) {
      if (const auto shot = shot_for(stand)) return seat_.if_allowed(order_for(stand, "fire"_word, shot->stand));
    }
    return std::nullopt;
  }

  /// Catches a stand before it can turn or unload.
  std::optional<Order> react() const {
    const auto mover = board_.get(half_turn::mover);
    if (!mover || !board_.in_view(*mover)) return std::nullopt;
    for (const StandId stand : seat_.own()) {
      if (!board_.get(stand::overwatch, stand) || outlook_.shot(stand, board_.at(stand), *mover) < good_shot) continue;
      const auto shot = shot_for(stand);
      if (shot && shot->stand == *mover) return seat_.if_allowed(order_for(stand, "fire"_word, *mover));
    }
    return std::nullopt;
  }

  std::optional<Order> place_overwatch() const {
    for (const StandId stand : seat_.own()) {
      if (board_.get(stand::overwatch, stand)) continue;
      const Order order = order_for(stand, "overwatch"_word);
      if (seat_.allows(order) && (*board_.rules.overwatch_cost != OverwatchCost::next_move || is_posted(stand)))
        return order;
    }
    return std::nullopt;
  }

  // Artillery

  /// Soft stands are easier to hit, and likelier to be there still when the shells land.
  Worth shelling_worth(Point point) const {
    const auto caught = [&](StandId stand) {
      if (!within(point, board_.at(stand), board_.rules.artillery_radius) || !board_.deployed(stand)) return 0;
      return board_.battle[stand].armoured() ? 1 : 5;
    };
    Worth worth = 0;
    for (const StandId enemy : outlook_.enemies()) worth += caught(enemy);
    for (const StandId own : seat_.own()) worth -= caught(own);
    return worth;
  }

  std::optional<Point> artillery_target() const {
    std::optional<Point> best;
    Worth most = 0;
    for (const StandId enemy : outlook_.enemies()) {
      if (const Worth worth = shelling_worth(board_.at(enemy)); worth > most) {
        best = board_.at(enemy);
        most = worth;
      }
    }
    if (best || stance_ == Stance::hold || board_.battle.objectives.empty()) return best;
    // With nothing in sight, an objective is where the defenders will be.
    const Point objective = choices_.among(board_.battle.objectives);
    return shelling_worth(objective) < 0 ? std::nullopt : std::optional(objective);
  }

  std::optional<Order> call_artillery() const {
    if (turns_left() <= *board_.rules.artillery_delay) return std::nullopt;
    for (const BatteryId battery : board_.position.all<Battery>()) {
      if (board_.battle.side(battery) != seat_.side || !seat_.allows(order_for(battery, "call"_word, Point{})))
        continue;
      const auto point = artillery_target();
      return point ? seat_.if_allowed(order_for(battery, "call"_word, *point)) : std::nullopt;
    }
    return std::nullopt;
  }

  // Movement

  /// The nearest objective; but a vehicle that can be spared from it goes on to the nearest that needs it more.
  Point objective_of(StandId stand) const {
    const std::vector<Point>& objectives = board_.battle.objectives;
    const auto remoteness = [&](Point objective) { return squared_distance(board_.at(stand), objective); };
    const Point nearest = *std::ranges::min_element(objectives, {}, remoteness);
    if (*board_.battle[stand].kind != StandKind::vehicle || !outlook_.attends(nearest, stand)) return nearest;
    const bool won = outlook_.holds(nearest);
    if (!won && turns_left() > closing_turns) return nearest;
    std::optional<Point> next;
    for (const Point objective : objectives) {
      const bool wanted = won ? !outlook_.holds(objective) : !outlook_.attends(objective, stand);
      if (wanted && (!next || remoteness(objective) < remoteness(*next))) next = objective;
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
      return nearest_on(table, objective.x + (side.x * spread / 100), objective.y + (side.y * spread / 100));
    }
    if (stance_ == Stance::hold) return here;
    if (outlook_.enemies().empty()) return search_point(stand);
    const auto remoteness = [&](StandId enemy) { return squared_distance(here, board_.at(enemy)); };
    const Point enemy = board_.at(*std::ranges::min_element(outlook_.enemies(), {}, remoteness));
    const Length fighting_range = board_.battle[stand].close->value_or(Length{board_.rules.small_arms->hundredths / 2});
    return toward(enemy, here, fighting_range);
  }

  /// With nothing to take and nobody in sight, stands search the cover, a different piece each turn.
  Point search_point(StandId stand) const {
    const Battle& battle = board_.battle;
    const std::size_t turn = stand.row + static_cast<std::size_t>(board_.position.clock.turn / 2);
    const Rectangle& area = battle.cover.empty() ? battle.table : battle.cover[turn % battle.cover.size()];
    return nearest_on(battle.table, (area.from.x + area.to.x) / 2, (area.from.y + area.to.y) / 2);
  }

  int moves_to(StandId stand, Point goal) const {
    const int allowance = std::max(1, board_.allowance(stand)->hundredths);
    return (distance(board_.at(stand), goal).hundredths + allowance - 1) / allowance;
  }

  /// Whether a stand should keep its place: at its goal, lying in wait, or defending from a good position.
  bool is_posted(StandId stand) const {
    const Point here = board_.at(stand);
    const Point goal = goal_of(stand);
    if (goal == here) return true;
    if (board_.battle.objectives.empty()) return false;
    const bool needed = moves_to(stand, goal) == turns_left() && !outlook_.attends(objective_of(stand), stand);
    if (needed) return false;
    const bool covers_goal = within(here, goal, reach(board_.rules, board_.battle[stand]));
    const bool lying_in_wait = board_.get(stand::ambush, stand);
    return stance_ == Stance::hold ? lying_in_wait || (covers_goal && board_.in_cover(here))
                                   : lying_in_wait && covers_goal && board_.position.clock.turn <= turns_left();
  }

  std::optional<Order> advance(StandId stand) const {
    if (board_.has_moved(stand) || is_posted(stand)) return std::nullopt;
    const Point here = board_.at(stand);
    const Point goal = goal_of(stand);
    const Length allowance = board_.allowance(stand);
    const Worth progress = moves_to(stand, goal) + 1 >= turns_left() ? urgent_progress : steady_progress;
    const auto worth_of = [&](Point point) {
      const auto shot = outlook_.best_shot(stand, point);
      const int to_go = distance(point, goal).hundredths * progress / std::max(1, allowance.hundredths);
      return (shot ? shot->worth : 0) - outlook_.danger(stand, point) - to_go + (point == goal ? progress / 3 : 0) +
             (board_.in_cover(point) ? standing_still : 0);
    };
    Point best = here;
    Worth most = worth_of(here) + standing_still;
    const auto consider = [&](Point point) {
      if (!within(here, point, allowance) || !board_.battle.table.holds(point)) return;
      if (const Worth worth = worth_of(point); worth > most) {
        best = point;
        most = worth;
      }
    };
    consider(toward(here, goal, allowance));
    consider(toward(here, goal, {allowance.hundredths / 2}));
    for (const Rectangle& area : board_.battle.cover) {
      const Point edge = nearest_on(area, goal.x, goal.y);
      const int aside = (stand.row % 5 - 2) * 100;
      consider(nearest_on(area, edge.x + aside, edge.y + aside));
    }
    return best == here ? std::nullopt : seat_.if_allowed(order_for(stand, "move"_word, best));
  }

  /// Turns the front armour to the worst threat.
  std::optional<Order> face_threat(StandId stand) const {
    if (!board_.battle[stand].armoured()) return std::nullopt;
    const Point here = board_.at(stand);
    const auto threat = outlook_.worst_threat(stand, here);
    if (!threat) return std::nullopt;
    const auto covers = [&](Point facing, Angle angle) {
      return in_arc(here, facing, angle, board_.at(threat->stand));
    };
    if (covers(board_.get(stand::facing, stand), board_.rules.front_arc)) return std::nullopt;
    for (std::size_t point = 0; point < compass_words.size(); ++point) {
      if (covers(compass_directions[point], Angle::thirty)) {
        return seat_.if_allowed(order_for(stand, "face"_word, compass_words[point]));
      }
    }
    return std::nullopt;
  }

  /// Infantry is far safer on foot, so it rides only while nobody threatens its carrier or it could not walk in time.
  bool should_ride(StandId rider, StandId carrier) const {
    const int walk = moves_to(rider, goal_of(rider));
    if (walk <= 1) return false;
    return walk >= turns_left() || !outlook_.worst_threat(carrier, board_.at(carrier));
  }

  std::optional<Order> unload(StandId carrier) const {
    if (board_.hidden(carrier)) return std::nullopt;
    for (const StandId rider : board_.passengers(carrier)) {
      if (const Order order = order_for(rider, "dismount"_word); seat_.allows(order) && !should_ride(rider, carrier))
        return order;
    }
    return std::nullopt;
  }

  std::optional<Order> load(StandId carrier) const {
    if (*board_.battle[carrier].carries == 0 || board_.has_moved(carrier)) return std::nullopt;
    for (const StandId rider : board_.battle.infantry[seat_.side]) {
      if (!within(board_.at(rider), board_.at(carrier), board_.rules.mounting_reach)) continue;
      const Order order = order_for(rider, "mount"_word, carrier);
      if (seat_.allows(order) && should_ride(rider, carrier) && !is_posted(rider) && !is_posted(carrier)) return order;
    }
    return std::nullopt;
  }

  /// Deals with the stands in order. Those before the last that moved have had their chance, so it goes on from there.
  std::optional<Order> manoeuvre() const {
    const std::vector<StandId>& own = seat_.own();
    const auto last_moved = std::find_if(own.rbegin(), own.rend(), [&](StandId stand) {
      return board_.get(stand::moved, stand) > Length{} && !board_.destroyed(stand);
    });
    for (auto stand = last_moved == own.rend() ? own.begin() : last_moved.base() - 1; stand != own.end(); ++stand) {
      if (!board_.deployed(*stand)) continue;
      for (const auto step : {&Tactician::load, &Tactician::advance, &Tactician::unload, &Tactician::face_threat}) {
        if (auto order = (this->*step)(*stand)) return order;
      }
    }
    return std::nullopt;
  }

  const Seat& seat_;
  const Board& board_;
  Outlook outlook_;
  Stance stance_;
  Choices& choices_;
};

}  // namespace

std::optional<Order> best_order(const Seat& seat, Stance stance, Choices& choices) {
  return Tactician(seat, stance, choices).next();
}

}  // namespace rollcall::fistful_of_tows
