#include "rollcall/games/test_of_arms/rules/paths.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

#include "rollcall/games/test_of_arms/rules/map.h"

namespace rollcall::test_of_arms {

Hexes enemy_hexes_near(const Board& board, Side side, Hex centre, int reach) {
  Hexes hexes;
  // Most are many columns away, which is quicker to see.
  const auto is_near = [centre, reach](Hex hex) {
    return std::abs(hex.column - centre.column) <= reach && distance(hex, centre) <= reach;
  };
  for (const UnitId enemy : board.battle().forces[other(side)]) {
    if (board.position().passes(unit::at, enemy, is_near) && board.is_counter(enemy)) hexes.push_back(board.at(enemy));
  }
  return hexes;
}

// Dijkstra's search. No step is free, so the budget also bounds the part of the map to look at.
CostMap::CostMap(const Battle& battle, Profile profile, Hex centre, Way way, MovePoints budget, const Hexes& barred)
    : budget_(std::max(budget, MovePoints{})) {
  const Map& map = battle.map;
  const int reach = battle.in_move_units(budget_);
  first_ = map.hex(std::max<int>(map.first().column, centre.column - reach),
                   std::max<int>(map.first().row, centre.row - reach));
  last_ = map.hex(std::min<int>(map.last().column, centre.column + reach),
                  std::min<int>(map.last().row, centre.row + reach));
  costs_.assign(place_of(last_) + 1, {std::numeric_limits<int>::max()});
  costs_[place_of(centre)] = {};
  using Reached = std::pair<MovePoints, Hex>;
  SmallVector<Reached, 64> frontier{{MovePoints{}, centre}};
  while (!frontier.empty()) {
    std::ranges::pop_heap(frontier, std::greater{}, &Reached::first);
    const auto [cost, hex] = frontier.back();
    frontier.pop_back();
    if (cost > costs_[place_of(hex)] || cost == budget_) continue;
    for (const Direction direction : directions) {
      const Hex next = step(hex, direction);
      if (!covers(next)) continue;
      MovePoints& best = costs_[place_of(next)];
      if (best <= cost) continue;
      const auto [left, entered] = way == Way::from_centre ? std::pair(hex, next) : std::pair(next, hex);
      const std::optional<MovePoints> price = cost_of_step(battle, profile, left, entered);
      if (!price || cost + *price >= best || cost + *price > budget_) continue;
      if (holds(barred, entered)) continue;
      best = cost + *price;
      frontier.emplace_back(cost + *price, next);
      std::ranges::push_heap(frontier, std::greater{}, &Reached::first);
    }
  }
}

Hexes cheapest_path(const Board& board, Side side, Profile profile, Hex from, Hex to, MovePoints budget) {
  Hexes path;
  const int reach = board.battle().in_move_units(budget);
  if (!board.map().contains(to) || distance(from, to) > reach) return path;
  const Hexes barred = enemy_hexes_near(board, side, from, reach);
  const CostMap to_go(board.battle(), profile, to, CostMap::Way::to_centre, budget, barred);
  if (!to_go[from]) return path;
  for (Hex here = from; here != to; path.push_back(here)) {
    const auto is_cheapest = [&](Direction direction) {
      const Hex next = step(here, direction);
      const std::optional<MovePoints> price = cost_of_step(board.battle(), profile, here, next);
      return price && to_go[next] == *to_go[here] - *price && !holds(barred, next);
    };
    here = step(here, *std::ranges::find_if(directions, is_cheapest));
  }
  return path;
}

}  // namespace rollcall::test_of_arms
