#include "rollcall/games/test_of_arms/rules/eligibility.h"

#include <algorithm>

namespace rollcall::test_of_arms {

Units group_of(const Order& order) {
  Units group;
  for (const Entity actor : order.actors) group.push_back(as<Unit>(actor));
  if (group.size() > 1) std::ranges::sort(group);
  return group;
}

Verdict judge_phase(const Board& board, Entity piece, PhaseId phase, std::string_view doing, const Refuse& refuse) {
  if (board.phase() == phase && board.side(piece) == board.active_side()) return std::nullopt;
  const BySide<std::string>& sides = board.battle().sides;
  return refuse("turn.sequence"_rule, "{} can {} only in {}'s {} phase, and this is {}'s {} phase", board.name(piece),
                doing, sides[board.side(piece)], phase::all[index(phase)], sides[board.active_side()],
                phase::all[index(board.phase())]);
}

Verdict judge_alive(const Board& board, Entity piece, const Refuse& refuse) {
  if (board.destroyed(piece)) return refuse(grounds::dead_stay_dead, "{} has been destroyed", board.name(piece));
  return std::nullopt;
}

Verdict judge_status(const Board& board, Entity piece, std::string_view doing, const Refuse& refuse) {
  switch (board.status(piece)) {
    case Status::pinned:
      if (refuse.waives("fire.pinned"_rule, piece)) return std::nullopt;
      return refuse("fire.pinned"_rule, "{} is pinned, and cannot {}", board.name(piece), doing);
    case Status::suppressed:
      return refuse("battery.suppressed"_rule, "{} is suppressed, and cannot {}", board.name(piece), doing);
    default: return judge_alive(board, piece, refuse);
  }
}

Verdict judge_can_act(const Board& board, Entity piece, std::string_view doing, const Refuse& refuse) {
  if (Verdict refusal = judge_status(board, piece, doing, refuse)) return refusal;
  if (const auto carrier = is<Unit>(piece) ? board.carrier(as<Unit>(piece)) : std::nullopt) {
    return refuse("move.mount"_rule, "{} is a passenger in {}, and cannot {}", board.name(piece), board.name(*carrier),
                  doing);
  }
  return std::nullopt;
}

}  // namespace rollcall::test_of_arms
