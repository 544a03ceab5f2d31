#include "rollcall/games/test_of_arms/rules/paths.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace rollcall::test_of_arms {

Hexes enemy_hexes_near(const Board& board, Side side, Hex centre, int reach) {
  Hexes hexes;
  for (const UnitId enemy : board.battle().forces[other(side)]) {
    const Hex hex = board.at(enemy);
    if (std::abs(hex.column - centre.column) > reach || distance(hex, centre) > reach) continue;
    if (board.is_counter(enemy)) hexes.push_back(hex);
  }
  return hexes;
}

// Dijkstra's search. A step costs at least 1, so the budget also bounds the part of the map to look at.
CostMap::CostMap(const Battle& battle, Profile profile, Hex centre, Way way, int budget, const Hexes& barred)
    : budget_(std::max(budget, 0)),
      first_(std::max(1, centre.column - budget_), std::max(1, centre.row - budget_)),
      last_(std::min(battle.map.columns(), centre.column + budget_),
            std::min(battle.map.rows(), centre.row + budget_)) {
  costs_.assign(place_of(last_) + 1, std::numeric_limits<int>::max());
  costs_[place_of(centre)] = 0;
  SmallVector<std::pair<int, Hex>, 64> frontier{{0, centre}};
  while (!frontier.empty()) {
    std::ranges::pop_heap(frontier, std::greater{});
    const auto [cost, hex] = frontier.back();
    frontier.pop_back();
    if (cost > costs_[place_of(hex)] || cost == budget_) continue;
    for (const Direction direction : directions) {
      const Hex next = step(hex, direction);
      if (!covers(next)) continue;
      const Hex entered = way == Way::from_centre ? next : hex;
      const std::optional<int> price = battle.rules.terrain[battle.map[entered]].cost[profile];
      if (!price || cost + *price >= costs_[place_of(next)] || cost + *price > budget_) continue;
      if (holds(barred, entered)) continue;
      costs_[place_of(next)] = cost + *price;
      frontier.emplace_back(cost + *price, next);
      std::ranges::push_heap(frontier, std::greater{});
    }
  }
}

Hexes cheapest_path(const Board& board, Side side, Profile profile, Hex from, Hex to, int budget) {
  Hexes path;
  if (!board.map().contains(to) || distance(from, to) > budget) return path;
  const Hexes barred = enemy_hexes_near(board, side, from, budget);
  const CostMap to_go(board.battle(), profile, to, CostMap::Way::to_centre, budget, barred);
  if (!to_go[from]) return path;
  for (Hex here = from; here != to; path.push_back(here)) {
    const auto is_cheapest = [&](Direction direction) {
      const Hex next = step(here, direction);
      const std::optional<int> price = board.ground(next).cost[profile];
      return price && to_go[next] == *to_go[here] - *price && !holds(barred, next);
    };
    here = step(here, *std::ranges::find_if(directions, is_cheapest));
  }
  return path;
}

}  // namespace rollcall::test_of_arms
