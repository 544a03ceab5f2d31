#include "rollcall/games/fistful_of_tows/bots/tactical.h"

#include <algorithm>
#include <span>

namespace rollcall::fistful_of_tows {

namespace {

/// Stands move in order, so those before the last that moved have had their chance.
std::span<const StandId> stands_yet_to_act(const BotView& view) {
  const Board& board = view.board;
  const std::vector<StandId>& own = view.own();
  if (board.phase() != phase::move || view.side != board.active_side()) return own;
  const auto last_moved = std::find_if(own.rbegin(), own.rend(), [&](StandId stand) {
    return board.get(stand::moved, stand) > Length{} && !board.destroyed(stand);
  });
  return {last_moved == own.rend() ? own.begin() : last_moved.base() - 1, own.end()};
}

}  // namespace

std::optional<Order> tactical_order_for(const BotView& view, Entity piece, Stance stance, Choices& choices) {
  const PhaseId now = view.board.phase();
  const bool is_active = view.side == view.board.active_side();
  if (is<Battery>(piece))
    return is_active && now == phase::artillery ? best_mission(view, as<Battery>(piece), stance, choices)
                                                : std::nullopt;
  const StandId stand = as<Stand>(piece);
  if (!is_active) {
    if (now == phase::move) return best_reaction(view, stand);
    return now == phase::overwatch || now == phase::return_fire ? best_fire(view, stand) : std::nullopt;
  }
  if (now == phase::move) return best_move(view, stand, stance);
  if (now == phase::fire) return best_fire(view, stand);
  return now == phase::orders ? best_overwatch(view, stand, stance) : std::nullopt;
}

std::optional<Order> tactical_order_for(const BotView& view, Stance stance, Choices& choices) {
  for (const BatteryId battery : view.board.position.all<Battery>()) {
    if (view.board.battle.side(battery) != view.side) continue;
    if (std::optional<Order> order = tactical_order_for(view, battery, stance, choices)) return order;
  }
  for (const StandId stand : stands_yet_to_act(view)) {
    if (std::optional<Order> order = tactical_order_for(view, stand, stance, choices)) return order;
  }
  return std::nullopt;
}

}  // namespace rollcall::fistful_of_tows
