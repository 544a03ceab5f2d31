#include "rollcall/games/test_of_arms/rules/victory.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace rollcall::test_of_arms {
namespace {

bool has_lost_every_unit(const Board& board, Side side) {
  const std::vector<UnitId>& force = board.battle().forces[side];
  return !force.empty() && std::ranges::all_of(force, [&](UnitId id) { return board.destroyed(id); });
}

// Rule victory.wipe-out: A side that began with units and has none when the game ends loses, whatever the points,
// unless the other has none either. Reserves count as units; batteries and aircraft do not.
bool loses_by_wipe_out(const Board& board, Side side) {
  return board.rules().victory.wipe_out == WipeOut::wins && has_lost_every_unit(board, side);
}

}  // namespace

// Rule victory: A side scores for each objective that it was the last to be in, even in passing, and for each enemy
// unit or battery destroyed. The higher score wins, after the last turn or, if there are objectives, after a phase that
// leaves a side with none of its units.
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

void take_objective(Play& play, UnitId counter, Seq cause) {
  const std::optional<Id<Objective>> taken = play.marker_in(objective::at, play.at(counter));
  if (!taken || play.get(objective::held, *taken) == play.side(counter)) return;
  const Number points = play.rules().victory.objective;
  Ruling ruling{"victory"_rule, counter, *taken, "takes"_word};
  ruling.fact("victory"_rule, "points"_word, *points, points.source);
  play.set(objective::held, *taken, play.side(counter), play.rule(std::move(ruling), cause));
}

std::optional<Item> defeat_by_wipe_out(const Board& board, Side side) {
  if (!loses_by_wipe_out(board, side)) return std::nullopt;
  const ValueId source = board.rules().victory.wipe_out.source;
  return Item{.rule = "victory.wipe-out"_rule, .label = "wiped out"_word, .source = source, .value = side};
}

}  // namespace rollcall::test_of_arms
