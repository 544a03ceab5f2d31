#include "rollcall/games/fistful_of_tows/bots/tactical.h"

namespace rollcall::fistful_of_tows {

std::optional<Order> tactical_order_for(const BotView& view, Stance stance, Choices& choices) {
  const PhaseId now = view.board.phase();
  if (view.side != view.board.active_side()) {
    if (now == phase::move) return best_reaction(view);
    return now == phase::overwatch || now == phase::return_fire ? best_fire(view) : std::nullopt;
  }
  if (now == phase::artillery) return best_mission(view, stance, choices);
  if (now == phase::move) return best_move(view, stance);
  if (now == phase::fire) return best_fire(view);
  return now == phase::orders ? best_overwatch(view, stance) : std::nullopt;
}

}  // namespace rollcall::fistful_of_tows
