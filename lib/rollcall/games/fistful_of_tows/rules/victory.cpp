#include "rollcall/games/fistful_of_tows/rules/victory.h"

#include <algorithm>
#include <vector>

namespace rollcall::fistful_of_tows {

// Rule victory: When the game ends a side scores for each objective that has its stands near it and none of the
// enemy's, and for each enemy stand destroyed; equal scores draw. A game with objectives also ends with any phase after
// which a side has lost all its stands.
BySide<int> victory_points(const Board& board) {
  BySide<int> points;
  for (const Point objective : board.battle.objectives) {
    const std::optional<Side> holder = objective_holder(board, objective, Counting::all_stands);
    if (holder) points[*holder] += *board.rules.objective_points;
  }
  for (const StandId stand : board.position.all<Stand>()) {
    if (board.destroyed(stand)) points[other(board.battle[stand].side)] += *board.rules.stand_points;
  }
  return points;
}

std::optional<Side> objective_holder(const Board& board, Point objective, Counting counting) {
  const auto has_a_stand_near = [&](Side side) {
    return std::ranges::any_of(board.battle.forces[side], [&](StandId stand) {
      return within(objective, board.at(stand), board.rules.objective_radius) &&
             (counting == Counting::all_stands ? board.deployed(stand) : board.in_view(stand));
    });
  };
  const bool first = has_a_stand_near(Side::first);
  const bool second = has_a_stand_near(Side::second);
  if (first && !second) return Side::first;
  if (second && !first) return Side::second;
  return std::nullopt;
}

namespace {

// Rule victory.wipe-out: A side that began with units and has none when the game ends loses, whatever the points,
// unless the other has none either. Reserves count as units; batteries and aircraft do not.
bool is_wiped_out(const Board& board, Side side) {
  const std::vector<StandId>& force = board.battle.forces[side];
  return !force.empty() && std::ranges::all_of(force, [&](StandId stand) { return board.destroyed(stand); });
}

}  // namespace

bool game_ends_early(const Board& board) {
  if (board.battle.objectives.empty()) return false;
  return is_wiped_out(board, Side::first) || is_wiped_out(board, Side::second);
}

std::optional<Item> defeat_by_wipe_out(const Board& board, Side side) {
  const Cited<WipeOut> rule = board.rules.wipe_out;
  if (*rule == WipeOut::points || !is_wiped_out(board, side)) return std::nullopt;
  return Item{.rule = "victory.wipe-out"_rule, .label = "wiped out"_word, .source = rule.source, .value = side};
}

}  // namespace rollcall::fistful_of_tows
