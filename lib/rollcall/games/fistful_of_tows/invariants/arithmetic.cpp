#include "rollcall/games/fistful_of_tows/invariants/arithmetic.h"

#include <algorithm>

#include "rollcall/core/limits.h"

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

int faces_reaching(const Roll& roll, int number) {
  return static_cast<int>(std::ranges::count_if(roll.faces, [&](Face face) { return face.value >= number; }));
}

bool gives_outcome(const Roll& roll, Word outcome, int least, int beyond) {
  int first = 1;
  for (const Band& band : roll.asked.die.bands) {
    const bool inside = first >= least && band.up_to < beyond;
    const bool outside = band.up_to < least || first >= beyond || least >= beyond;
    if (band.outcome == outcome ? !inside : !outside) return false;
    first = band.up_to + 1;
  }
  return first > 1;
}

std::optional<RangeBand> Facts::band(const FireOrder& fire) const {
  if (fire.band) return fire.band;
  const int range = distance(position.get(stand::at, fire.firer), position.get(stand::at, fire.target)).hundredths;
  const std::optional<Length> close = *battle[fire.firer].close;
  if (range <= close.value_or(*rules.small_arms).hundredths) return RangeBand::close;
  if (close && range <= close->hundredths * *rules.medium_multiple) return RangeBand::medium;
  if (close && range <= close->hundredths * *rules.long_multiple) return RangeBand::long_range;
  return std::nullopt;
}

int Facts::impact_number(const FireOrder& fire) const {
  const Point target = position.get(stand::at, fire.target);
  const auto shelters = [&](const Rectangle& area) { return area.holds(target); };
  const bool covered = fire.cover ? *fire.cover : std::ranges::any_of(battle.cover, shelters);
  return *rules.impact[index(band(fire).value_or(RangeBand::long_range))] + (covered ? *rules.cover_penalty : 0);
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
