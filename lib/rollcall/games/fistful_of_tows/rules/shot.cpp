#include "rollcall/games/fistful_of_tows/rules/shot.h"

#include <algorithm>

#include "rollcall/games/fistful_of_tows/rules/line_of_fire.h"
#include "rollcall/games/fistful_of_tows/rules/overwatch.h"
#include "rollcall/games/fistful_of_tows/rules/range.h"

namespace rollcall::fistful_of_tows {

Vouched vouched_in(const Order& order) {
  Vouched vouched;
  const auto note = [&]<class T>(std::optional<T>& known, T said, RuleId rule) {
    if (known && *known != said) vouched.contradicts = rule;
    known = said;
  };
  for (const Value argument : order.arguments) {
    if (const auto range = argument.get<Length>()) vouched.range = range;
    const Word said = argument.get<Word>().value_or(word::none);
    if (const auto named = std::ranges::find(band_words, said); named != band_words.end()) {
      note(vouched.band, static_cast<RangeBand>(named - band_words.begin()), "fire.range"_rule);
    } else if (said == "front"_word || said == "flank"_word) {
      note(vouched.arc, said == "front"_word ? Arc::front : Arc::flank, "fire.arc"_rule);
    } else if (said == "cover"_word || said == "open"_word) {
      note(vouched.cover, said == "cover"_word, "fire.line"_rule);
    }
  }
  return vouched;
}

const Weapon* weapon_in(const Battle& battle, const Order& order) {
  const auto id = order.argument<Name>(2);
  return id ? battle.weapon(*id) : nullptr;
}

Order fire_order_for(StandId firer, StandId target, const Weapon* weapon) {
  if (weapon == nullptr) return {"fire"_word, {firer}, {target}};
  return {"fire"_word, {firer}, {target, "with"_word, weapon->id}};
}

Shot shot_of(const Board& board, const Order& order) {
  const StandId firer = actor_of(order);
  const StandId target = as<Stand>(*order.argument<Entity>(0));
  const Armament armament(board.battle[firer], weapon_in(board.battle, order));
  const Vouched vouched = vouched_in(order);
  const Point from = board.at(firer);
  const Point to = board.at(target);
  const Length range = vouched.range.value_or(distance(from, to));
  return {.firer = firer,
          .target = target,
          .armament = armament,
          .vouched = vouched,
          .band = vouched.band.value_or(range_band(board.rules, *armament.gun, range)),
          .arc = vouched.arc.value_or(arc_met(board, target, from)),
          .target_in_cover = vouched.cover.value_or(in_cover(board.battle, to)),
          .terrain = vouched.cover ? TerrainSet() : terrain_at(board.battle, to)};
}

Ruling shot_ruling(const Board& board, RuleId rule, const Shot& shot) {
  Ruling ruling{.rule = rule, .actor = shot.firer, .subject = shot.target};
  if (is_overwatch_time(board.phase())) ruling.fact("overwatch.fire"_rule, "overwatch"_word);
  if (shot.armament.weapon != nullptr) note_weapon(board, shot.firer, *shot.armament.weapon, ruling);
  const Word band = band_words[index(shot.band)];
  if (shot.vouched.band && !shot.vouched.range) {
    ruling.fact(rule, "band"_word, band);
    return ruling;
  }
  constexpr RuleId range = "fire.range"_rule;
  const Gun& gun = *shot.armament.gun;
  if (shot.vouched.range) {
    ruling.fact(range, "range"_word, *shot.vouched.range).fact(range, "by tape"_word);
  } else {
    ruling.fact(range, "range"_word, distance(board.at(shot.firer), board.at(shot.target)), gun.close.source);
  }
  if (gun.is_small_arms()) {
    ruling.fact(range, "small arms"_word, *board.rules.small_arms, board.rules.small_arms.source);
  } else {
    ruling.fact(range, "band"_word, band, range_limit(board.rules, gun, shot.band).source);
  }
  return ruling;
}

void note_clear_line(const Board& board, const Shot& shot, Ruling& ruling) {
  if (shot.vouched.gives_range()) return;
  if (!shot.target_in_cover || !board.battle[shot.target].armoured()) ruling.fact("fire.line"_rule, "line clear"_word);
  const SightLine line = sight_line(board.battle, board.at(shot.firer), board.at(shot.target));
  for_each_terrain(board.battle, line.limits, [&](const Terrain& terrain) {
    if (*terrain.see) ruling.fact("table.area"_rule, "sees through"_word, **terrain.see, terrain.see.source);
    if (*terrain.level > 0) ruling.fact("table.area"_rule, "level"_word, *terrain.level, terrain.level.source);
  });
}

void mark_fired(const Play& play, const Shot& shot, Seq cause) {
  play.set(stand::fired, shot.firer, true, cause);
  if (shot.armament.weapon != nullptr) spend_shot(play, shot.firer, *shot.armament.weapon, cause);
}

}  // namespace rollcall::fistful_of_tows
