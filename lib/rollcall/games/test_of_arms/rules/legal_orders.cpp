#include "rollcall/games/test_of_arms/rules/legal_orders.h"

#include <algorithm>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/games/test_of_arms/rules/movement.h"
#include "rollcall/games/test_of_arms/rules/paths.h"
#include "rollcall/games/test_of_arms/rules/plotting.h"

namespace rollcall::test_of_arms {
namespace {

std::vector<Value> ends_of_a_move(const Board& board, UnitId unit) {
  const Hex from = board.at(unit);
  std::vector<Value> hexes;
  hexes.reserve(directions.size());
  for (const Direction direction : directions) hexes.emplace_back(step(from, direction));
  for (const Hex hex : hexes_within(from, std::min(steps_left(board, unit), limits::map_hexes))) {
    if (distance(from, hex) > 1 && board.map().contains(hex)) hexes.emplace_back(hex);
  }
  return hexes;
}

std::vector<Value> ends_of_a_flight(const Board& board, Hex from) {
  std::vector<Value> hexes{from};
  for (const Direction direction : directions) {
    for (Hex hex = step(from, direction); board.map().contains(hex); hex = step(hex, direction))
      hexes.emplace_back(hex);
  }
  return hexes;
}

/// The whole map, with the enemy's hexes first.
std::vector<Value> targets(const Board& board, Side side) {
  std::vector<Value> hexes;
  for (const UnitId enemy : board.battle().forces[other(side)]) {
    if (board.is_counter(enemy) && std::ranges::count(hexes, Value(board.at(enemy))) == 0)
      hexes.emplace_back(board.at(enemy));
  }
  const std::vector<Value> enemy_hexes = hexes;
  for (std::size_t place = 0; place < board.map().size(); ++place) {
    const Value hex = board.map().hex_at(place);
    if (std::ranges::count(enemy_hexes, hex) == 0) hexes.push_back(hex);
  }
  return hexes;
}

}  // namespace

ArgumentsToTry hexes_to_try(const Board& board, const Order& so_far, const Refuse& refuse) {
  const Entity actor = so_far.actors.front();
  if (board.side(actor) != board.active_side() || board.destroyed(actor)) return {};
  if (so_far.verb == "move"_word)
    return {is<Unit>(actor) ? ends_of_a_move(board, as<Unit>(actor)) : std::vector<Value>()};
  if (!is<Aircraft>(actor) && (so_far.verb == "fly"_word || board.weapon(actor) == nullptr)) return {};
  if (const auto munition = meaning<Munition>(so_far.verb); munition && judge_can_plot(board, actor, *munition, refuse))
    return {};
  if (const auto from = so_far.argument<Hex>(0)) return {ends_of_a_flight(board, *from)};
  return {targets(board, board.side(actor))};
}

std::vector<Order> detours_to_neighbours(const Board& board, UnitId unit) {
  std::vector<Order> detours;
  // Without these, no way into a hex is cheaper than the direct step.
  if (board.map().roads().empty() && board.map().hexsides().empty()) return detours;
  if (board.side(unit) != board.active_side() || !board.is_counter(unit)) return detours;
  const Hex from = board.at(unit);
  for (const Direction direction : directions) {
    const Hex to = step(from, direction);
    if (!board.map().contains(to)) continue;
    const Hexes path =
        cheapest_path(board, board.side(unit), board.card(unit).profile(), from, to, points_left(board, unit));
    if (path.size() > 1) detours.push_back({"move"_word, {unit}, {path.begin(), path.end()}});
  }
  return detours;
}

}  // namespace rollcall::test_of_arms
