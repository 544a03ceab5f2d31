#include "rollcall/games/test_of_arms/rules/victory.h"

#include <algorithm>

namespace rollcall::test_of_arms {
namespace {

bool has_lost_every_unit(const Board& board, Side side) {
  const std::vector<UnitId>& force = board.battle().forces[side];
  return !force.empty() && std::ranges::all_of(force, [&](UnitId id) { return board.destroyed(id); });
}

}  // namespace

void take_objective(Play& play, UnitId counter, Seq cause) {
  const std::optional<Id<Objective>> taken = play.marker_in(objective::at, play.at(counter));
  if (!taken || play.get(objective::held, *taken) == play.side(counter)) return;
  const Number points = play.rules().victory.objective;
  Ruling ruling{"victory"_rule, counter, *taken, "takes"_word};
  ruling.fact("victory"_rule, "points"_word, *points, points.source);
  play.set(objective::held, *taken, play.side(counter), play.rule(std::move(ruling), cause));
}

BySide<int> victory_points(const Board& board) {
  const Rules::Points& worth = board.rules().victory;
  BySide<int> points;
  for (const Id<Objective> id : board.all<Objective>()) {
    if (const std::optional<Side> holder = board.get(objective::held, id)) points[*holder] += worth.objective;
  }
  const auto count_loss = [&](Entity piece) {
    if (board.destroyed(piece)) points[other(board.side(piece))] += worth.kill;
  };
  std::ranges::for_each(board.all<Unit>(), count_loss);
  std::ranges::for_each(board.all<Battery>(), count_loss);
  return points;
}

bool a_side_is_wiped_out(const Board& board) {
  return !board.all<Objective>().empty() &&
         std::ranges::any_of(both_sides, [&](Side side) { return has_lost_every_unit(board, side); });
}

std::optional<Item> defeat_by_wipe_out(const Board& board, Side side) {
  const Cited<WipeOut> rule = board.rules().victory.wipe_out;
  if (rule == WipeOut::points || !has_lost_every_unit(board, side)) return std::nullopt;
  return Item{.rule = "victory.wipe-out"_rule, .label = "wiped out"_word, .source = rule.source, .value = side};
}

}  // namespace rollcall::test_of_arms
