#include "rollcall/games/fistful_of_tows/rules/ambush.h"

#include <utility>

namespace rollcall::fistful_of_tows {
namespace {

// Rule ambush: The enemy can neither see nor target a stand in ambush. It is revealed when it fires or moves, or when
// an enemy stand ends a leg close by.
bool is_spotted_from(const Board& board, StandId stand, Point end_of_leg) {
  return within(end_of_leg, board.at(stand), board.rules.spotting_reach) && board.deployed(stand);
}

/// The secret goes first: the enemy's view has no ruling about a stand that is still one.
void reveal(const Play& play, StandId stand, Ruling why, Seq cause) {
  if (!play.get(stand::ambush, stand)) return;
  play.set(stand::secret, stand, std::nullopt, cause);
  why.subject = stand;
  play.set(stand::ambush, stand, false, play.rule(std::move(why), cause));
}

void reveal_with_passengers(const Play& play, StandId stand, const Ruling& why, Seq cause) {
  reveal(play, stand, why, cause);
  for (const StandId rider : play.passengers(stand)) {
    if (!play.get(stand::ambush, rider)) continue;
    Ruling aboard{.rule = "ambush"_rule, .outcome = "revealed"_word};
    reveal(play, rider, aboard.fact(aboard.rule, "carrier"_word, stand), cause);
  }
}

}  // namespace

void leave_ambush(const Play& play, StandId stand, Word reason) {
  Ruling why{.rule = "ambush"_rule, .outcome = "revealed"_word};
  reveal_with_passengers(play, stand, why.assuming(why.rule, reason, Standing::stand_in), play.episode());
}

void spot_ambushes(const Play& play, StandId mover, Point end_of_leg, Seq cause) {
  const Cited<Length> reach = play.rules.spotting_reach;
  for (const StandId enemy : play.battle.forces[other(play.battle[mover].side)]) {
    if (!is_spotted_from(play, enemy, end_of_leg)) continue;
    Ruling why{.rule = "ambush"_rule, .outcome = "revealed"_word};
    why.fact(why.rule, "spotted by"_word, mover).fact(why.rule, "within"_word, *reach, reach.source);
    reveal_with_passengers(play, enemy, why, cause);
  }
}

}  // namespace rollcall::fistful_of_tows
