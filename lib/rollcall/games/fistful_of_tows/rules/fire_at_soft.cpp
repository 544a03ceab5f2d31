#include "rollcall/games/fistful_of_tows/rules/fire_at_soft.h"

#include <utility>

#include "rollcall/games/fistful_of_tows/rules/losses.h"

namespace rollcall::fistful_of_tows {
namespace {

// Rule fire.soft: Against a stand without armour the firer rolls a single die, whatever the range or cover, and hits if
// it reaches the number.
Throw soft_fire_roll(const Rules& rules, const Shot& shot, const Modified& modified) {
  const Die die = die_needing(rules, rules.soft_hit - modified.plus, "hit"_word, "miss"_word);
  return {.purpose = "soft-fire"_word, .who = shot.firer, .subject = shot.target, .die = die, .count = 1};
}

Ruling soft_fire_ruling(const Board& board, const Shot& shot) {
  Ruling ruling = shot_ruling(board, "fire.soft"_rule, shot);
  note_clear_line(board, shot, ruling);
  if (*board.battle[shot.target].kind != StandKind::infantry) {
    ruling.assuming(ruling.rule, "gun as infantry"_word, Standing::interpretation);
  }
  ruling.fact(ruling.rule, "needs"_word, *board.rules.soft_hit, board.rules.soft_hit.source);
  return ruling;
}

}  // namespace

void fire_at_soft(const Play& play, const Shot& shot) {
  Ruling ruling = soft_fire_ruling(play, shot);
  const Modified modified = play.modify("soft-fire"_word, ruling, shot.vouched.range);
  const Rolled rolled = play.roll(soft_fire_roll(play.rules, shot, modified), ruling, modified, play.episode());
  ruling.outcome = rolled.outcome();
  Seq cause = play.rule(std::move(ruling), rolled.seq());
  mark_fired(play, shot, cause);
  const int unsaved = roll_saves(play, shot.firer, shot.target, shot.terrain, rolled.count("hit"_word), cause);
  if (unsaved > 0) take_plain_hit(play, stand::hits, shot.target, cause);
}

}  // namespace rollcall::fistful_of_tows
