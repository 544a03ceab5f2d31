#include "rollcall/games/fistful_of_tows/bots/evaluation.h"
#include "rollcall/games/fistful_of_tows/bots/tactical.h"
#include "rollcall/games/fistful_of_tows/rules/overwatch.h"

namespace rollcall::fistful_of_tows {
namespace {

/// A shot worth giving an ambush away for, or worth taking before the enemy has finished moving.
constexpr Worth good_shot = 200;

/// The stand's best shot, unless it had better keep it.
std::optional<Evaluation::ScoredStand> shot_to_take(const BotView& view, const Evaluation& evaluation, StandId stand) {
  const Board& board = view.board;
  if (!board.deployed(stand) || board.get(stand::fired, stand)) return std::nullopt;
  if (is_overwatch_time(board.phase()) && !board.get(stand::overwatch, stand)) return std::nullopt;
  const auto shot = evaluation.best_shot(stand, board.at(stand));
  if (!shot || !board.hidden(stand) || view.turns_left() == 1 || shot->worth >= good_shot) return shot;
  // Infantry never has a good shot: it waits until the enemy is on top of it.
  const Length point_blank{board.rules.spotting_reach->hundredths * 3};
  return within(board.at(stand), board.at(shot->stand), point_blank) ? shot : std::nullopt;
}

}  // namespace

std::optional<Order> best_fire(const BotView& view) {
  const Evaluation evaluation(view);
  for (const StandId stand : view.own()) {
    const auto shot = shot_to_take(view, evaluation, stand);
    if (shot) return view.if_allowed(fire_order_for(stand, shot->stand, shot->weapon));
  }
  return std::nullopt;
}

std::optional<Order> best_reaction(const BotView& view) {
  const Board& board = view.board;
  const auto mover = board.get(half_turn::mover);
  if (!mover || !board.in_view(*mover)) return std::nullopt;
  const Evaluation evaluation(view);
  for (const StandId stand : view.own()) {
    if (!board.get(stand::overwatch, stand)) continue;
    if (evaluation.shot_at(stand, board.at(stand), *mover).worth < good_shot) continue;
    const auto shot = shot_to_take(view, evaluation, stand);
    if (shot && shot->stand == *mover) return view.if_allowed(fire_order_for(stand, *mover, shot->weapon));
  }
  return std::nullopt;
}

}  // namespace rollcall::fistful_of_tows
