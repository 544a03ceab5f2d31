#include "rollcall/engine/who_acts.h"

#include "rollcall/engine/legal_orders.h"

namespace rollcall {

NextToAct who_acts_next(const Match& match, Bots& bots, People people) {
  const Side active = match.position().clock.side;
  const auto ask = [&](Side side) -> NextToAct {
    if (bots.player_for(match, side)) return {side, side != active, true, bots.propose(match, side)};
    if (people == People::pass) return {side, side != active};
    return {side, side != active, false, first_legal_order(match.setup(), match.position(), side)};
  };
  if (match.reaction() != Reaction::none) {
    if (NextToAct waiting = ask(other(active)); waiting.order) return waiting;
  }
  return ask(active);
}

}  // namespace rollcall
