#include "rollcall/study/odds/order_odds.h"

#include <algorithm>

#include "rollcall/study/odds/odds.h"

namespace rollcall {

std::variant<Refusal, Chance> odds_of_order(const Setup& setup, const Position& position, const Order& order,
                                            Entity piece, Status status) {
  const ExactOdds odds =
      exact_odds({&setup, position, OddsQuestion::Episode{Event{.what = Given{.order = order}}}, piece});
  if (odds.refusal) return *odds.refusal;
  return (*std::ranges::find(odds.status_odds, piece, &StatusOdds::piece))[status];
}

}  // namespace rollcall
