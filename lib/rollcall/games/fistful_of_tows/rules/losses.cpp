#include "rollcall/games/fistful_of_tows/rules/losses.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/limits.h"

namespace rollcall::fistful_of_tows {
namespace {

// Rule fire.passengers: When a carrier is lost, to a penetration die or to a quality check, so are its passengers.
Stands stands_lost_with(const Board& board, StandId carrier) { return board.passengers(carrier); }

void add_hits(const Play& play, Field<Stand, int> tally, StandId stand, int hits, Seq cause) {
  play.set(tally, stand, std::min(play.get(tally, stand) + hits, limits::dice_in_a_pool), cause);
}

/// Clears what can no longer matter, so that games which differ only in that are the same position.
void mark_destroyed(const Play& play, StandId stand, Seq cause) {
  play.set(stand::hits, stand, 0, cause);
  play.set(stand::shell_hits, stand, 0, cause);
  play.set(stand::overwatch, stand, false, cause);
  play.set(stand::halted, stand, false, cause);
  play.set(stand::carrier, stand, std::nullopt, cause);
  play.set(stand::status, stand, Status::destroyed, cause);
}

}  // namespace

void take_plain_hit(const Play& play, Field<Stand, int> tally, StandId stand, Seq cause) {
  // However many there are, they bring one check; so a second is counted only where it brings another.
  if (play.get(tally, stand) == 0 || checks_each_hit(play.rules)) add_hits(play, tally, stand, 1, cause);
}

void take_penetration_hits(const Play& play, StandId stand, int hits, Seq cause) {
  add_hits(play, stand::hits, stand, hits, cause);
}

void destroy(const Play& play, StandId stand, Loss loss, Seq cause) {
  mark_destroyed(play, stand, cause);
  for (const StandId rider : stands_lost_with(play, stand)) {
    Ruling ruling{.rule = "fire.passengers"_rule, .subject = rider, .outcome = "destroyed"_word};
    ruling.fact(ruling.rule, "carrier"_word, stand);
    if (loss == Loss::failed_check) ruling.assuming(ruling.rule, "failed check"_word, Standing::interpretation);
    mark_destroyed(play, rider, play.rule(std::move(ruling), cause));
  }
}

}  // namespace rollcall::fistful_of_tows
