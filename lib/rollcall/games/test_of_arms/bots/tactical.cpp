#include "rollcall/games/test_of_arms/bots/bots.h"

namespace rollcall::test_of_arms {

namespace {

std::optional<Order> first_mission(const Decision& decision, Stance stance) {
  const Board& board = decision.board;
  for (const AircraftId plane : board.all<Aircraft>()) {
    if (board.side(plane) != decision.side) continue;
    if (std::optional<Order> order = best_mission(decision, plane, stance)) return order;
  }
  for (const Entity gun : board.battle().guns[decision.side]) {
    if (std::optional<Order> order = best_mission(decision, gun, stance)) return order;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Order> tactical_order_for(const Decision& decision, Entity piece, Stance stance, const Routes& routes) {
  const PhaseId now = decision.board.phase();
  if (now == phase::plot) return decision.is_active() ? best_mission(decision, piece, stance) : std::nullopt;
  if (!is<Unit>(piece)) return std::nullopt;
  if (decision.is_active() != (now == phase::move)) return best_shot(decision, as<Unit>(piece));
  return decision.is_active() ? best_move(decision, as<Unit>(piece), stance, routes) : std::nullopt;
}

// Which unit is asked first is left to chance. Individuals come last, to join the troops where they have gone.
std::optional<Order> tactical_order_for(const Decision& decision, Stance stance, const Routes& routes) {
  const Board& board = decision.board;
  if (!decision.is_active() && board.all<Mover>().empty()) return std::nullopt;
  if (board.phase() == phase::plot) return decision.is_active() ? first_mission(decision, stance) : std::nullopt;
  const std::vector<UnitId>& friends = decision.friends();
  if (friends.empty()) return std::nullopt;
  const std::size_t start = decision.choices.below(friends.size());
  for (const bool individuals : {false, true}) {
    for (std::size_t turn = start; turn < start + friends.size(); ++turn) {
      const UnitId unit = friends[turn < friends.size() ? turn : turn - friends.size()];
      if (board.card(unit).is_individual() != individuals) continue;
      if (std::optional<Order> order = tactical_order_for(decision, unit, stance, routes)) return order;
    }
  }
  return std::nullopt;
}

}  // namespace rollcall::test_of_arms
