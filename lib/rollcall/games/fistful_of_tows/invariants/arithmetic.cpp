#include "rollcall/games/fistful_of_tows/invariants/arithmetic.h"

#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/games/fistful_of_tows/invariants/ground.h"

namespace rollcall::fistful_of_tows {
namespace {

std::optional<StandId> if_stand(Entity entity) {
  return is<Stand>(entity) ? std::optional(as<Stand>(entity)) : std::nullopt;
}

}  // namespace

std::optional<StandId> stand_ordered_to(Word verb, const Given* given) {
  if (given == nullptr || given->order.verb != verb || given->order.actors.size() != 1) return std::nullopt;
  return if_stand(given->order.actors.front());
}

std::optional<StandId> stand_named_in(const Given& given) {
  return if_stand(given.order.argument<Entity>(0).value_or(Entity{}));
}

std::optional<FireOrder> fire_order(const Given* given) {
  const auto firer = stand_ordered_to("fire"_word, given);
  const auto target = firer ? stand_named_in(*given) : std::nullopt;
  if (!target) return std::nullopt;
  FireOrder fire{*firer, *target};
  for (std::size_t place = 1; place < given->order.arguments.size(); ++place) {
    if (const auto weapon = given->order.argument<Name>(place)) fire.weapon = weapon;
    if (const auto range = given->order.argument<Length>(place)) fire.range = range;
    const auto said = given->order.argument<Word>(place);
    if (said == "close"_word) fire.band = RangeBand::close;
    if (said == "medium"_word) fire.band = RangeBand::medium;
    if (said == "long"_word) fire.band = RangeBand::long_range;
    if (said == "front"_word || said == "flank"_word) fire.front = said == "front"_word;
    if (said == "cover"_word || said == "open"_word) fire.cover = said == "cover"_word;
  }
  return fire;
}

std::optional<StandId> stand_rolled_for(Word purpose, const Roll& roll) {
  return roll.asked.purpose == purpose ? if_stand(roll.asked.subject) : std::nullopt;
}

const Event* roll_for(Word purpose, const Watch& watch) {
  const auto found = std::ranges::find_if(watch.episode(), [&](const Event& event) {
    const auto* roll = event.get<Roll>();
    return roll != nullptr && roll->asked.purpose == purpose;
  });
  return found == watch.episode().end() ? nullptr : &*found;
}

int faces_reaching(const Roll& roll, int number, const Watch& watch) {
  const int plus = watch.modified(roll).plus;
  return static_cast<int>(std::ranges::count_if(roll.faces, [&](Face face) { return face.value + plus >= number; }));
}

bool gives_outcome(const Roll& roll, Word outcome, int number, const Watch& watch) {
  const int least = number - watch.modified(roll).plus;
  int first = 1;
  for (const Band& band : roll.asked.die.bands) {
    if (band.outcome == outcome ? first < least : band.up_to >= least) return false;
    first = band.up_to + 1;
  }
  return first > 1;
}

int dice_added(RuleId rule, const Watch& watch) {
  for (const Event& event : watch.episode()) {
    if (const auto* ruling = event.get<Ruling>(); ruling != nullptr && ruling->rule == rule)
      return watch.modified(*ruling).dice;
  }
  return 0;
}

const Gun& Facts::gun(const FireOrder& fire) const {
  if (const Weapon* chosen = weapon(fire)) return *chosen;
  return battle[fire.firer];
}

Length Facts::range(const FireOrder& fire) const {
  return fire.range ? *fire.range : distance(position.get(stand::at, fire.firer), position.get(stand::at, fire.target));
}

std::optional<RangeBand> Facts::band(const FireOrder& fire) const {
  if (fire.band && !fire.range) return fire.band;
  const Length away = range(fire);
  const auto& [close, medium, furthest, penetration, rate] = gun(fire);
  if (!*close && !*medium && !*furthest)
    return away <= *rules.small_arms ? std::optional(RangeBand::close) : std::nullopt;
  const auto is_within = [&](std::optional<Length> own, std::optional<Length> unit, int times) {
    return own ? away <= *own : unit && away.hundredths <= unit->hundredths * times;
  };
  if (*furthest && away > **furthest) return std::nullopt;
  if (is_within(close, {}, 0)) return RangeBand::close;
  if (is_within(medium, close, rules.medium_multiple)) return RangeBand::medium;
  if (is_within(furthest, close, rules.long_multiple)) return RangeBand::long_range;
  return std::nullopt;
}

int Facts::impact_number(const FireOrder& fire) const {
  const Point target = position.get(stand::at, fire.target);
  const Weapon* chosen = weapon(fire);
  int needs = rules.impact[index(band(fire).value_or(RangeBand::long_range))];
  if (chosen != nullptr) needs = chosen->impact->value_or(needs);
  if (fire.cover) return needs + (*fire.cover ? *rules.cover_penalty : 0);
  if (std::ranges::any_of(battle.cover, [&](const Rectangle& area) { return area.holds(target); }))
    needs += rules.cover_penalty;
  for (const Terrain& terrain : battle.terrains) {
    if (is_in_terrain(battle, terrain, target)) needs += terrain.impact;
  }
  return needs;
}

std::optional<int> Facts::save_number(const FireOrder& fire) const {
  std::optional<int> needs;
  for (const Terrain& terrain : battle.terrains) {
    if (!fire.cover && *terrain.save && is_in_terrain(battle, terrain, position.get(stand::at, fire.target)))
      needs = std::min(needs.value_or(**terrain.save), **terrain.save);
  }
  return needs;
}

int Facts::unsaved(const FireOrder& fire, int hits, const Watch& watch) const {
  const auto needs = save_number(fire);
  const Event* saves = needs ? roll_for("save"_word, watch) : nullptr;
  return saves != nullptr ? std::max(0, hits - faces_reaching(*saves->get<Roll>(), *needs, watch)) : hits;
}

int Facts::after_plain_hit(int tally) const {
  const bool each_counts = *rules.hits_count && *rules.hits_reading == HitsReading::per_hit;
  return each_counts ? std::min(tally + 1, limits::dice_in_a_pool) : std::max(tally, 1);
}

bool Facts::direct_hits_due() const {
  const PhaseId now = position.clock.phase;
  if (now == phase::move) return false;
  if (now == phase::return_fire) return true;
  const bool each_phase = *rules.check_time == CheckTime::each_phase;
  if (now == phase::overwatch || now == phase::fire) return each_phase;
  // No stand fires in the other two. Their end catches what a scenario brought, but not hits that await a later phase.
  if (each_phase) return battle.precedes(now, phase::move) || battle.precedes(phase::overwatch, now);
  if (now == phase::orders) return false;
  return battle.precedes(phase::return_fire, now) ||
         (battle.precedes(now, phase::move) && battle.precedes(now, phase::overwatch) &&
          battle.precedes(now, phase::fire));
}

std::optional<CheckDue> Facts::check_due(StandId stand, bool direct) const {
  const int shots = direct ? position.get(stand::hits, stand) : 0;
  const int shells = direct || position.clock.phase == phase::artillery ? position.get(stand::shell_hits, stand) : 0;
  if (shots + shells <= 0 || !alive(stand)) return std::nullopt;
  CheckDue check{.needs = rules.check[index(battle[stand].quality)], .clears_direct_hits = direct};
  if (!*rules.hits_count) return check;
  const int penetrations = battle[stand].armoured() ? shots : 0;
  switch (*rules.hits_reading) {
    case HitsReading::against: check.needs += std::max(penetrations - 1, 0) * *rules.hit_modifier; break;
    case HitsReading::against_all: check.needs += penetrations * *rules.hit_modifier; break;
    case HitsReading::per_hit: check.dice = std::min(shots + shells, limits::dice_in_a_pool); break;
    case HitsReading::as_written: check.needs -= penetrations * *rules.hit_modifier; break;
  }
  return check;
}

}  // namespace rollcall::fistful_of_tows
