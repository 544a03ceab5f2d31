#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "rollcall/engine/game.h"
#include "rollcall/games/fistful_of_tows/rules/sequence.h"

namespace rollcall::fistful_of_tows {

/// A side's view of the game, for a bot to choose from.
struct BotView {
  Board board;
  Side side;
  Refuse refuse;

  const std::vector<StandId>& own() const { return board.battle.forces[side]; }
  const std::vector<StandId>& enemy() const { return board.battle.forces[other(side)]; }
  /// This one included.
  int turns_left() const { return board.battle.frame->calendar.turns - board.turn() + 1; }
  bool allows(const Order& order) const { return !judge_by_verb(board, order, refuse); }
  std::optional<Order> if_allowed(Order order) const {
    return allows(order) ? std::optional(std::move(order)) : std::nullopt;
  }
};

inline Order order_for(Entity actor, Word verb) { return {.verb = verb, .actors{actor}}; }
inline Order order_for(Entity actor, Word verb, Value argument) { return {verb, {actor}, {argument}}; }

std::optional<Order> random_order_for(const BotView& view, Word verb, Choices& choices);
std::optional<Order> tactical_order_for(const BotView& view, Stance stance, Choices& choices);
std::optional<Order> tactical_order_for(const BotView& view, Entity piece, Stance stance, Choices& choices);

}  // namespace rollcall::fistful_of_tows
