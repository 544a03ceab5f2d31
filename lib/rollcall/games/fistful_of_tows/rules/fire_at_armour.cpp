#include "rollcall/games/fistful_of_tows/rules/fire_at_armour.h"

#include <algorithm>
#include <utility>

#include "rollcall/games/fistful_of_tows/rules/losses.h"

namespace rollcall::fistful_of_tows {
namespace {

Cited<int> number_for_range(const Rules& rules, Armament armament, RangeBand band) {
  if (armament.weapon == nullptr || !*armament.weapon->impact) return rules.impact[index(band)];
  return {**armament.weapon->impact, armament.weapon->impact.source};
}

}  // namespace

// Rule fire.impact: Against armour the firer rolls as many dice as its rate, and each that reaches the impact number
// for the range is an impact. A stand without a penetration cannot fire at armour.
int impact_number(const Battle& battle, Armament armament, RangeBand band, bool target_in_cover, TerrainSet terrain) {
  return *number_for_range(battle.rules, armament, band) + (target_in_cover ? *battle.rules.cover_penalty : 0) +
         impact_modifier(battle, terrain);
}

bool can_fire_at_armour(const Gun& gun) { return gun.penetration->has_value() && gun.rate->has_value(); }

// Rule fire.penetration: Each impact gives as many dice as the firer's penetration exceeds the target's armour, if it
// does, and all are rolled together.
int penetration_dice(Armament armament, const StandType& target, Arc arc, int impacts) {
  const int penetration = armament.gun->penetration->value_or(0);
  const int armour = armour_on(target, arc, armament.is_heat())->value_or(0);
  return impacts * std::max(0, penetration - armour);
}

namespace {

// Rule fire.kill: One penetration die that reaches the number to destroy removes the target on the spot. Failing that,
// each that reaches the number to hit is a penetration hit.
Die penetration_die(const Rules& rules, int plus) {
  return Die(rules.sides)
      .up_to(std::min(*rules.hits_on, *rules.destroys_on) - 1 - plus, "no effect"_word)
      .up_to(*rules.destroys_on - 1 - plus, "hit"_word)
      .otherwise_decides("destroyed"_word);
}

Word penetration_outcome(const Rolled& dice) {
  if (dice.any("destroyed"_word)) return "destroyed"_word;
  return dice.any("hit"_word) ? "hit"_word : "no effect"_word;
}

bool fires_from_the_table(const Board& board, const Shot& shot) {
  return shot.armament.weapon == nullptr && !board.battle[shot.firer].is_of_own_type;
}

/// The stand table is the variant's. The original's is not known.
void note_borrowed_table(const Rules& rules, Ruling& ruling) {
  if (*rules.dice == DiceEdition::d6) ruling.assuming(ruling.rule, "borrowed stand table"_word, Standing::stand_in);
}

Ruling impact_ruling(const Board& board, const Shot& shot) {
  const auto& rate = shot.armament.gun->rate;
  const Cited<int> needs = number_for_range(board.rules, shot.armament, shot.band);
  Ruling ruling = shot_ruling(board, "fire.impact"_rule, shot);
  ruling.fact(ruling.rule, "rate"_word, **rate, rate.source).fact(ruling.rule, "needs"_word, *needs, needs.source);
  if (shot.target_in_cover) {
    ruling.plus("fire.line"_rule, "cover"_word, board.rules.cover_penalty, board.rules.cover_penalty.source);
  }
  for_each_terrain(board.battle, shot.terrain, [&](const Terrain& terrain) {
    if (*terrain.impact != 0) ruling.plus("table.area"_rule, "terrain"_word, terrain.impact, terrain.impact.source);
  });
  note_clear_line(board, shot, ruling);
  if (fires_from_the_table(board, shot)) note_borrowed_table(board.rules, ruling);
  return ruling;
}

Ruling penetration_ruling(const Board& board, const Shot& shot, int impacts) {
  constexpr RuleId rule = "fire.penetration"_rule;
  const auto& penetration = shot.armament.gun->penetration;
  const auto& armour = armour_on(board.battle[shot.target], shot.arc, shot.armament.is_heat());
  const Word arc = shot.arc == Arc::front ? "front"_word : "flank"_word;
  Ruling ruling{.rule = rule, .actor = shot.firer, .subject = shot.target, .outcome = "no effect"_word};
  if (shot.vouched.arc) {
    ruling.fact(rule, "arc"_word, arc);
  } else {
    ruling.fact("fire.arc"_rule, "arc"_word, arc, board.rules.front_arc.source);
  }
  ruling.fact(rule, "penetration"_word, **penetration, penetration.source)
      .fact(rule, "armour"_word, armour->value_or(0), armour.source);
  if (shot.armament.is_heat()) ruling.fact("fire.weapon"_rule, "heat"_word, {}, shot.armament.weapon->heat.source);
  if (fires_from_the_table(board, shot) || !board.battle[shot.target].is_of_own_type)
    note_borrowed_table(board.rules, ruling);
  ruling.fact(rule, "impacts"_word, impacts);
  return ruling;
}

void apply_penetration(const Play& play, const Shot& shot, const Rolled& rolled, Word outcome, Seq cause) {
  Ruling ruling{.rule = "fire.kill"_rule, .actor = shot.firer, .subject = shot.target, .outcome = outcome};
  if (outcome == "destroyed"_word) {
    ruling.fact(ruling.rule, "destroys on"_word, *play.rules.destroys_on, play.rules.destroys_on.source);
    destroy(play, shot.target, Loss::outright, play.rule(std::move(ruling), cause));
  } else if (outcome == "hit"_word) {
    const int hits = rolled.count("hit"_word);
    ruling.fact(ruling.rule, "hits"_word, hits, play.rules.hits_on.source);
    take_penetration_hits(play, shot.target, hits, play.rule(std::move(ruling), cause));
  }
}

void roll_for_penetration(const Play& play, const Shot& shot, int impacts, Seq cause) {
  const Rules& rules = play.rules;
  Ruling ruling = penetration_ruling(play, shot, impacts);
  const Modified modified = play.modify("penetration"_word, ruling, shot.vouched.range);
  const int dice = penetration_dice(shot.armament, play.battle[shot.target], shot.arc, impacts) + modified.dice;
  if (dice <= 0) {
    play.rule(std::move(ruling), cause);
    return;
  }
  ruling.fact("fire.kill"_rule, "hits on"_word, *rules.hits_on, rules.hits_on.source)
      .fact("fire.kill"_rule, "destroys on"_word, *rules.destroys_on, rules.destroys_on.source);
  const Rolled rolled =
      play.roll({"penetration"_word, shot.firer, shot.target, penetration_die(rules, modified.plus), dice}, ruling,
                modified, cause);
  const Word outcome = penetration_outcome(rolled);
  ruling.outcome = outcome;
  apply_penetration(play, shot, rolled, outcome, play.rule(std::move(ruling), rolled.seq()));
}

}  // namespace

void fire_at_armour(const Play& play, const Shot& shot) {
  Ruling ruling = impact_ruling(play, shot);
  const Modified modified = play.modify("impact"_word, ruling, shot.vouched.range);
  const int dice = **shot.armament.gun->rate + modified.dice;
  if (dice <= 0) {
    ruling.outcome = "miss"_word;
    return mark_fired(play, shot, play.rule(std::move(ruling), play.episode()));
  }
  const int needs = impact_number(play.battle, shot.armament, shot.band, shot.target_in_cover, shot.terrain);
  const Die die = die_needing(play.rules, needs - modified.plus, "impact"_word, "miss"_word);
  const Rolled rolled =
      play.roll({"impact"_word, shot.firer, shot.target, die, dice}, ruling, modified, play.episode());
  const int impacts = rolled.count("impact"_word);
  ruling.outcome = impacts > 0 ? "impact"_word : "miss"_word;
  Seq cause = play.rule(std::move(ruling), rolled.seq());
  mark_fired(play, shot, cause);
  const int unsaved = roll_saves(play, shot.firer, shot.target, shot.terrain, impacts, cause);
  if (unsaved > 0) roll_for_penetration(play, shot, unsaved, cause);
}

}  // namespace rollcall::fistful_of_tows
