#include "rollcall/games/fistful_of_tows/bots/evaluation.h"
#include "rollcall/games/fistful_of_tows/bots/tactical.h"

namespace rollcall::fistful_of_tows {
namespace {

/// Soft stands are easier to hit, and likelier to be there still when the shells land.
Worth worth_of_mission(const BotView& view, const Evaluation& evaluation, Point point) {
  const Board& board = view.board;
  const auto caught = [&](StandId stand) {
    if (!within(point, board.at(stand), board.rules.artillery_radius) || !board.deployed(stand)) return 0;
    return board.battle[stand].armoured() ? 1 : 5;
  };
  Worth worth = 0;
  for (const StandId enemy : evaluation.enemies()) worth += caught(enemy);
  for (const StandId own : view.own()) worth -= caught(own);
  return worth;
}

std::optional<Point> artillery_target(const BotView& view, Stance stance, Choices& choices) {
  const Board& board = view.board;
  const Evaluation evaluation(view);
  std::optional<Point> best;
  Worth most = 0;
  for (const StandId enemy : evaluation.enemies()) {
    if (const Worth worth = worth_of_mission(view, evaluation, board.at(enemy)); worth > most) {
      best = board.at(enemy);
      most = worth;
    }
  }
  if (best || stance == Stance::hold || board.battle.objectives.empty()) return best;
  // With nothing in sight, an objective is where the defenders will be.
  const Point objective = choices.among(board.battle.objectives);
  return worth_of_mission(view, evaluation, objective) < 0 ? std::nullopt : std::optional(objective);
}

}  // namespace

std::optional<Order> best_mission(const BotView& view, BatteryId battery, Stance stance, Choices& choices) {
  if (view.turns_left() <= *view.board.rules.artillery_delay || !view.allows(order_for(battery, "call"_word, Point{})))
    return std::nullopt;
  const std::optional<Point> point = artillery_target(view, stance, choices);
  return point ? view.if_allowed(order_for(battery, "call"_word, *point)) : std::nullopt;
}

}  // namespace rollcall::fistful_of_tows
