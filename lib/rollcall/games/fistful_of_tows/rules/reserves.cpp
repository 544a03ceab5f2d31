#include "rollcall/games/fistful_of_tows/rules/reserves.h"

#include <utility>

namespace rollcall::fistful_of_tows {
namespace {

// Rule reserves: A reserve is put on the table, at its given point, at the start of its side's move phase in the turn
// given. That does not count as moving, and it may move straight away. Until then it takes no part.
bool arrives_this_turn(const Board& board, StandId stand) {
  return board.get(stand::arrives, stand) == board.turn() && !board.destroyed(stand);
}

void arrive(const Play& play, StandId stand) {
  if (!play.get(stand::ambush, stand)) play.set(stand::secret, stand, std::nullopt, play.episode());
  Ruling ruling{.rule = "reserves"_rule, .subject = stand, .outcome = "arrives"_word};
  ruling.fact(ruling.rule, "at"_word, play.at(stand));
  play.set(stand::arrives, stand, 0, play.rule(std::move(ruling), play.episode()));
}

}  // namespace

void bring_on_reserves(const Play& play) {
  for (const StandId stand : play.battle.forces[play.active_side()]) {
    if (!arrives_this_turn(play, stand) || play.mounted(stand)) continue;
    arrive(play, stand);
    for (const StandId rider : play.passengers(stand)) arrive(play, rider);
  }
}

}  // namespace rollcall::fistful_of_tows
