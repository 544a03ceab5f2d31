#pragma once

#include <optional>
#include <vector>

#include "rollcall/core/memo.h"
#include "rollcall/engine/game.h"
#include "rollcall/games/test_of_arms/rules/paths.h"

namespace rollcall::test_of_arms {

/// The cost of reaching each objective from every hex, enemies aside. Worked out when a bot first asks.
class Routes {
 public:
  explicit Routes(const Battle& battle) : battle_(&battle) {}

  /// In whole points, rounded up. None if there is no way.
  std::optional<int> cost(std::size_t objective, Profile profile, Hex from) const;

 private:
  const Battle* battle_;
  Memo<By<Profile, std::vector<CostMap>>> maps_;
};

/// One side at one decision, with what it can see.
struct Decision {
  Board board;
  Side side;
  const Rulebook& book;
  Choices& choices;

  const std::vector<UnitId>& friends() const { return board.battle().forces[side]; }
  const std::vector<UnitId>& enemies() const { return board.battle().forces[other(side)]; }
  bool is_active() const { return side == board.active_side(); }
  /// This one included.
  int turns_left() const { return board.battle().calendar.turns - board.position().clock.turn + 1; }
  /// Whether the rules allow an order.
  bool may(const Order& order) const;
};

std::optional<Order> random_order_for(const Decision& decision, Word verb);

std::optional<Order> tactical_order_for(const Decision& decision, Stance stance, const Routes& routes);
std::optional<Order> tactical_order_for(const Decision& decision, Entity piece, Stance stance, const Routes& routes);

/// What the tactical bot would have one piece do in each phase.
std::optional<Order> best_shot(const Decision& decision, UnitId firer);
std::optional<Order> best_move(const Decision& decision, UnitId unit, Stance stance, const Routes& routes);
std::optional<Order> best_mission(const Decision& decision, Entity piece, Stance stance);

/// What a bot expects to gain by an attack on this column, with this added to the die, in hundredths of a plain kill.
int worth_of_attack(const Board& board, std::optional<std::size_t> column, int drm, UnitId victim);

}  // namespace rollcall::test_of_arms
