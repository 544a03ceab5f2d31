#include "rollcall/games/fistful_of_tows/scenario/flaws.h"

#include <algorithm>

#include "rollcall/games/fistful_of_tows/rules/movement.h"
#include "rollcall/games/fistful_of_tows/rules/terrain.h"

namespace rollcall::fistful_of_tows {
namespace {

bool is_active(const Board& board, StandId stand) { return board.battle[stand].side == board.active_side(); }

bool has_begun(const Board& board, PhaseId phase) { return !board.battle.precedes(board.phase(), phase); }

// Of two that are too close, the later one is at fault.
bool has_room(const Board& board, StandId stand) {
  return board.mounted(stand) || std::ranges::none_of(Ids<Stand>{stand.row}, [&](StandId earlier) {
           return !board.mounted(earlier) && within(board.at(earlier), board.at(stand), room_for_a_stand);
         });
}

bool could_have_moved(const Board& board, StandId stand) {
  return is_active(board, stand) && has_begun(board, phase::move) && !board.in_reserve(stand);
}

bool could_have_fired(const Board& board, StandId stand) {
  if (board.hidden(stand)) return false;
  if (is_active(board, stand)) return has_begun(board, phase::fire);
  const bool watching = board.get(stand::overwatch, stand);
  return has_begun(board, phase::return_fire) ||
         (watching && (has_begun(board, phase::move) || has_begun(board, phase::overwatch)));
}

/// Whether the enemy has had a shot at it in this half-turn, and the check for that is still to come.
bool could_have_hits(const Board& board, StandId stand) {
  if (!board.in_view(stand)) return false;
  const PhaseId now = board.phase();
  if (now == phase::artillery || now == phase::orders) return false;
  const bool under_fire = is_active(board, stand) != (now == phase::fire);
  const bool waiting = now == phase::fire || now == phase::return_fire;
  return under_fire || (waiting && *board.rules.check_time == CheckTime::after_all_fire);
}

}  // namespace

std::vector<Flaw> flaws_on(const Board& board) {
  std::vector<Flaw> flaws;
  const auto require = [&](bool holds, const Flaw& otherwise) {
    if (!holds) flaws.push_back(otherwise);
  };
  const Point corner = board.battle.table.to;
  require(std::min(corner.x, corner.y) >= smallest_table.hundredths, {{}, {}, "the table is too small to play on"});
  const bool is_measured =
      std::ranges::any_of(board.position.all<Stand>(), [&](StandId id) { return board.has_point(id); });
  for (const StandId id : board.position.all<Stand>()) {
    require(has_room(board, id), {id, {}, "is on top of another stand"});
    require(board.has_point(id) || !is_measured, {id, {}, "has no point, though other stands have"});
    require(board.mounted(id) || barring_terrain(board.battle, board.battle[id].kind, board.at(id)) == nullptr,
            {id, {}, "is in terrain that it cannot enter"});
    if (board.destroyed(id)) continue;  // It keeps what it had done when it was lost.
    const Length moved = board.get(stand::moved, id);
    require(
        moved == Length{} || (could_have_moved(board, id) && !board.hidden(id) && moved <= *allowance_of(board, id)),
        {id, "moved", "has made a move that it could not have"});
    require(!board.get(stand::transferred, id) || could_have_moved(board, id),
            {id, "transferred", "has mounted or dismounted, and could not have"});
    require(board.get(half_turn::mover) != id || has_moved(board, id),
            {id, "just_moved", "has just moved, and has spent nothing on it"});
    require(!board.get(stand::fired, id) || could_have_fired(board, id),
            {id, "fired", "has fired, and could not have"});
    require(board.get(stand::hits, id) == 0 || could_have_hits(board, id),
            {id, "hits", "has hits that it could not have"});
    require(board.get(stand::shell_hits, id) == 0 || (board.deployed(id) && board.phase() == phase::artillery),
            {id, "shell_hits", "has hits that it could not have"});
  }
  return flaws;
}

}  // namespace rollcall::fistful_of_tows
