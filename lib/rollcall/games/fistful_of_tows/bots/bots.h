#pragma once

#include <optional>

#include "rollcall/games/fistful_of_tows/rules/chapters.h"

namespace rollcall::fistful_of_tows {

/// A side's view of the game, for a bot to choose from.
struct Seat {
  Board board;
  Side side;
  Refuse refuse;

  const std::vector<StandId>& own() const { return board.battle.forces[side]; }
  const std::vector<StandId>& enemy() const { return board.battle.forces[other(side)]; }
  bool allows(const Order& order) const { return !judge(board, order, refuse); }
  std::optional<Order> if_allowed(Order order) const {
    return allows(order) ? std::optional(std::move(order)) : std::nullopt;
  }
};

inline Order order_for(Entity actor, Word verb) { return {.verb = verb, .actors{actor}}; }
inline Order order_for(Entity actor, Word verb, Value argument) { return {verb, {actor}, {argument}}; }

/// The point of the table that is nearest to these coordinates.
inline Point nearest_on(const Rectangle& area, int x, int y) {
  return {std::clamp<int>(x, area.from.x, area.to.x), std::clamp<int>(y, area.from.y, area.to.y)};
}

/// The point as far along a line as a length allows; its end, if that is within reach.
Point toward(Point from, Point to, Length length);
/// A point at exactly this distance where whole numbers allow one, or a hair to either side of it.
/// It may be off the table.
Point at_the_limit(Point centre, Length length, Choices& choices);

std::optional<Order> random_order(const Seat& seat, Word verb, Choices& choices);
std::optional<Order> best_order(const Seat& seat, Stance stance, Choices& choices);

}  // namespace rollcall::fistful_of_tows
