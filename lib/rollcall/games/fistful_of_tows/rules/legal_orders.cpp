#include "rollcall/games/fistful_of_tows/rules/legal_orders.h"

#include <algorithm>
#include <vector>

#include "rollcall/games/fistful_of_tows/rules/movement.h"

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

std::vector<Value> ends_of_a_move(const Board& board, StandId stand) {
  const Point from = board.at(stand);
  const int left = allowance_left(board, stand).hundredths;
  const Point far_corner = board.battle.table.to;
  const Rectangle near{Point(std::max(0, from.x - left), std::max(0, from.y - left)),
                       Point(std::min<int>(far_corner.x, from.x + left), std::min<int>(far_corner.y, from.y + left))};
  std::vector<Value> points;
  add_grid(near, [&](Point point) { return point != from && within(from, point, Length{left}); }, points);
  // With too little left to reach the grid, it goes as far as it can.
  if (points.empty() && left > 0) {
    for (const Point end :
         {Point(near.from.x, from.y), Point(near.to.x, from.y), Point(from.x, near.from.y), Point(from.x, near.to.y)}) {
      if (end != from) points.emplace_back(end);
    }
  }
  // To stand still ends the enemy's chance to fire at the last mover.
  points.emplace_back(from);
  return points;
}

}  // namespace

ArgumentsToTry points_to_try(const Board& board, const Order& so_far) {
  const Entity actor = so_far.actors.front();
  ArgumentsToTry sample{.completeness{.complete = false, .grid = grid}};
  if (board.battle.side(actor) != board.active_side()) return sample;
  if (so_far.verb == "move"_word && is<Stand>(actor)) sample.values = ends_of_a_move(board, as<Stand>(actor));
  if (so_far.verb == "call"_word && is<Battery>(actor))
    add_grid(board.battle.table, [](Point /*point*/) { return true; }, sample.values);
  return sample;
}

}  // namespace rollcall::fistful_of_tows
