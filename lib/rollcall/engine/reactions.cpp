#include "rollcall/engine/reactions.h"

#include <limits>

namespace rollcall {

void Reactions::note(StandingOrder order, Clock now) {
  using enum StandingOrder::Kind;
  constexpr int all_game = std::numeric_limits<int>::max();
  // The second side's own player turn ends the turn, so its opponent moves in the next.
  const int coming_turn = now.side == Side::second && order.side == Side::second ? now.turn + 1 : now.turn;
  InForce& in_force = in_force_[order.side];
  switch (order.kind) {
    case decline:
      if (order.side != now.side) declined_ = order.side;
      break;
    case hold_fire: in_force = {Reaction::none, coming_turn}; break;
    case react_as_bot: in_force = {Reaction::as_bot, coming_turn}; break;
    case hold_fire_all_game: in_force = {Reaction::none, all_game}; break;
    case react_as_bot_all_game: in_force = {Reaction::as_bot, all_game}; break;
    case ask_me:
      in_force = {};
      if (declined_ == order.side) declined_.reset();
      break;
  }
}

Reaction Reactions::of_waiting_side(Clock now) const {
  if (declined_) return Reaction::none;
  const InForce& in_force = in_force_[other(now.side)];
  return now.turn <= in_force.last_turn ? in_force.reaction : Reaction::ask;
}

}  // namespace rollcall
