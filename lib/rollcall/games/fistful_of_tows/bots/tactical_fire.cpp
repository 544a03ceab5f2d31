#include "rollcall/games/fistful_of_tows/bots/evaluation.h"
#include "rollcall/games/fistful_of_tows/bots/tactical.h"
#include "rollcall/games/fistful_of_tows/rules/overwatch.h"

namespace rollcall::fistful_of_tows {

namespace {

/// A shot worth giving an ambush away for, or worth taking before the enemy has finished moving.
constexpr Worth good_shot = 200;

bool is_ready(const Board& board, StandId stand) {
  if (is_overwatch_time(board.phase()) && !board.get(stand::overwatch, stand)) return false;
  return !board.get(stand::fired, stand) && board.deployed(stand);
}

/// An ambush is not sprung ahead of the enemy's fire. After it, the stand fires twice before he can answer.
bool stays_hidden(const BotView& view, StandId stand, const Evaluation::ScoredStand& shot) {
  const Board& board = view.board;
  if (!board.hidden(stand)) return false;
  if (is_overwatch_time(board.phase())) return true;
  // Infantry never has a good shot: it waits until the enemy is on top of it.
  const Length point_blank{board.rules.spotting_reach->hundredths * 3};
  return view.turns_left() > 1 && shot.worth < good_shot && !within(board.at(stand), board.at(shot.stand), point_blank);
}

/// A bot has no tape. Where it cannot measure, it claims the worst for itself: long range, and front armour in cover.
std::optional<Order> unmeasured_shot(const BotView& view, StandId firer) {
  const Board& board = view.board;
  for (const StandId target : view.enemy()) {
    if ((board.has_point(firer) && board.has_point(target)) || !board.in_view(target)) continue;
    Order order{"fire"_word, {firer}, {target, "long"_word}};
    if (board.battle[target].armoured()) order.arguments.insert(order.arguments.end(), {"front"_word, "cover"_word});
    if (view.allows(order)) return order;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Order> best_fire(const BotView& view, StandId stand) {
  if (!is_ready(view.board, stand)) return std::nullopt;
  const auto shot = Evaluation(view).best_shot(stand, view.board.at(stand));
  if (!shot) return unmeasured_shot(view, stand);
  if (stays_hidden(view, stand, *shot)) return std::nullopt;
  return view.if_allowed(fire_order_for(stand, shot->stand, shot->weapon));
}

std::optional<Order> best_reaction(const BotView& view, StandId stand) {
  const Board& board = view.board;
  const auto mover = board.get(half_turn::mover);
  if (!mover || !is_ready(board, stand) || !board.in_view(*mover)) return std::nullopt;
  if (Evaluation(view).shot_at(stand, board.at(stand), *mover).worth < good_shot) return std::nullopt;
  const std::optional<Order> order = best_fire(view, stand);
  return order && order->argument<Entity>(0) == *mover ? order : std::nullopt;
}

}  // namespace rollcall::fistful_of_tows
