#include "rollcall/games/fistful_of_tows/rules/legal_orders.h"

#include <algorithm>
#include <vector>

#include "rollcall/games/fistful_of_tows/rules/movement.h"
#include "rollcall/games/fistful_of_tows/rules/shot.h"

namespace rollcall::fistful_of_tows {
namespace {

constexpr Length grid = Length::inches(1);

/// The points of the grid in a rectangle that pass a test.
template <class Test>
void add_grid(const Rectangle& area, Test test, std::vector<Value>& points) {
  const auto first = [](int from) { return (from + grid.hundredths - 1) / grid.hundredths * grid.hundredths; };
  for (int x = first(area.from.x); x <= area.to.x; x += grid.hundredths) {
    for (int y = first(area.from.y); y <= area.to.y; y += grid.hundredths) {
      if (test(Point(x, y))) points.emplace_back(Point(x, y));
    }
  }
}

/// How far a stand could still go, were it all on the easiest ground.
Length furthest_move(const Board& board, StandId stand) {
  constexpr Length inch = Length::inches(1);
  Length cheapest = inch;
  for (const Terrain& terrain : board.battle.terrains)
    cheapest = std::min(cheapest, terrain.move[index(*board.battle[stand].kind)]->value_or(inch));
  return {allowance_left(board, stand).hundredths * inch.hundredths / std::max(1, cheapest.hundredths)};
}

std::vector<Value> ends_of_a_move(const Board& board, StandId stand) {
  if (!board.has_point(stand)) return {};
  const Point from = board.at(stand);
  const int left = furthest_move(board, stand).hundredths;
  const Point far_corner = board.battle.table.to;
  const Rectangle near{Point(std::max(0, from.x - left), std::max(0, from.y - left)),
                       Point(std::min<int>(far_corner.x, from.x + left), std::min<int>(far_corner.y, from.y + left))};
  std::vector<Value> points;
  add_grid(near, [&](Point point) { return point != from && within(from, point, Length{left}); }, points);
  // With too little left to reach the grid, it goes as far as it can. On hard ground only the least step is sure.
  if (const int step = board.battle.areas.empty() ? left : std::min(left, 1);
      step > 0 && (points.empty() || step < left)) {
    const auto on_table = [&](int east, int north) {
      return Point(std::clamp<int>(from.x + east, 0, far_corner.x), std::clamp<int>(from.y + north, 0, far_corner.y));
    };
    for (const Point end : {on_table(-step, 0), on_table(step, 0), on_table(0, -step), on_table(0, step)}) {
      if (end != from && std::ranges::count(points, Value(end)) == 0) points.emplace_back(end);
    }
  }
  // To stand still ends the enemy's chance to fire at the last mover.
  points.emplace_back(from);
  return points;
}

}  // namespace

ArgumentsToTry arguments_for(const Board& board, const Order& so_far) {
  const Entity actor = so_far.actors.front();
  if (so_far.verb == "fire"_word) {
    if (!is<Stand>(actor)) return {};
    const WeaponIds& weapons = board.battle[as<Stand>(actor)].weapons;
    return {.values{weapons.begin(), weapons.end()}};
  }
  ArgumentsToTry sample{.completeness{.complete = false, .grid = grid}};
  if (board.battle.side(actor) != board.active_side()) return sample;
  if (so_far.verb == "move"_word && is<Stand>(actor)) sample.values = ends_of_a_move(board, as<Stand>(actor));
  if (so_far.verb == "call"_word && is<Battery>(actor))
    add_grid(board.battle.table, [](Point /*point*/) { return true; }, sample.values);
  return sample;
}

std::vector<Order> shots_by_tape(const Board& board, StandId firer) {
  std::vector<Order> orders;
  const auto add = [&](StandId target, const Weapon* weapon) {
    for (const Word band : band_words) {
      Order order = fire_order_for(firer, target, weapon);
      order.arguments.emplace_back(band);
      if (!board.battle[target].armoured()) {
        orders.push_back(order);
        continue;
      }
      for (const Word arc : {"front"_word, "flank"_word}) orders.emplace_back(order).arguments.emplace_back(arc);
    }
  };
  for (const StandId target : board.battle.forces[other(board.battle[firer].side)]) {
    if (board.has_point(firer) && board.has_point(target)) continue;
    add(target, nullptr);
    for (const Name weapon : *board.battle[firer].weapons) add(target, board.battle.weapon(weapon));
  }
  return orders;
}

}  // namespace rollcall::fistful_of_tows
