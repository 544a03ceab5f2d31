#include "rollcall/games/fistful_of_tows/rules/chapters.h"

namespace rollcall::fistful_of_tows {
namespace {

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

void arrive(const Play& play, StandId stand) {
  if (!play.get(stand::ambush, stand)) play.set(stand::secret, stand, std::nullopt, play.episode());
  Ruling ruling{.rule = "reserves"_rule, .subject = stand, .outcome = "arrives"_word};
  ruling.fact(ruling.rule, "at"_word, play.at(stand));
  play.set(stand::arrives, stand, 0, play.rule(std::move(ruling), play.episode()));
}

}  // namespace

void break_ambush(const Play& play, StandId stand, Word deed) {
  Ruling why{.rule = "ambush"_rule, .outcome = "revealed"_word};
  reveal_with_passengers(play, stand, why.assuming(why.rule, deed, Standing::stand_in), play.episode());
}

void spot_ambushes(const Play& play, StandId scout, Point point, Seq cause) {
  const Cited<Length> reach = play.rules.spotting_reach;
  for (const StandId enemy : play.battle.forces[other(play.battle[scout].side)]) {
    if (!within(point, play.at(enemy), reach) || !play.deployed(enemy)) continue;
    Ruling why{.rule = "ambush"_rule, .outcome = "revealed"_word};
    why.fact(why.rule, "spotted by"_word, scout).fact(why.rule, "within"_word, *reach, reach.source);
    reveal_with_passengers(play, enemy, why, cause);
  }
}

void bring_on_reserves(const Play& play) {
  for (const StandId stand : play.battle.forces[play.active()]) {
    if (play.get(stand::arrives, stand) != play.position.clock.turn || play.destroyed(stand) || play.mounted(stand)) {
      continue;
    }
    arrive(play, stand);
    for (const StandId rider : play.passengers(stand)) arrive(play, rider);
  }
}

}  // namespace rollcall::fistful_of_tows
