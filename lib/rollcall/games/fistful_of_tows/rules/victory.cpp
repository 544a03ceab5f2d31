#include <algorithm>

#include "rollcall/games/fistful_of_tows/rules/chapters.h"

namespace rollcall::fistful_of_tows {
namespace {

bool has_lost_every_stand(const Board& board, Side side) {
  const std::vector<StandId>& force = board.battle.forces[side];
  return !force.empty() && std::ranges::all_of(force, [&](StandId stand) { return board.destroyed(stand); });
}

}  // namespace

std::optional<Side> holder(const Board& board, Point objective, Counting counting) {
  const auto present = [&](Side side) {
    return std::ranges::any_of(board.battle.forces[side], [&](StandId stand) {
      return within(objective, board.at(stand), board.rules.objective_radius) &&
             (counting == Counting::all_stands ? board.deployed(stand) : board.in_view(stand));
    });
  };
  const bool first = present(Side::first);
  if (first == present(Side::second)) return std::nullopt;
  return first ? Side::first : Side::second;
}

BySide<int> score(const Board& board) {
  BySide<int> points;
  for (const Point objective : board.battle.objectives) {
    if (const auto side = holder(board, objective, Counting::all_stands))
      points[*side] += *board.rules.objective_points;
  }
  for (const StandId stand : board.position.all<Stand>()) {
    if (board.destroyed(stand)) points[other(board.battle[stand].side)] += *board.rules.stand_points;
  }
  return points;
}

bool ends_early(const Board& board) {
  return !board.battle.objectives.empty() &&
         std::ranges::any_of(both_sides, [&](Side side) { return has_lost_every_stand(board, side); });
}

std::optional<Item> defeat_by_wipe_out(const Board& board, Side side) {
  const Cited<WipeOut> rule = board.rules.wipe_out;
  if (*rule == WipeOut::points || !has_lost_every_stand(board, side)) return std::nullopt;
  return Item{.rule = "victory.wipe-out"_rule, .label = "wiped out"_word, .source = rule.source, .value = side};
}

}  // namespace rollcall::fistful_of_tows
