#include "rollcall/games/fistful_of_tows/rules/quality_check.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/games/fistful_of_tows/rules/losses.h"

namespace rollcall::fistful_of_tows {
namespace {

/// The hits that one check is for.
struct Hits {
  int direct = 0;
  int artillery = 0;
  int penetration = 0;  ///< those of the direct hits that are on armour

  int all() const { return direct + artillery; }
};

/// What the hits do to a check.
struct HitsEffect {
  int added_to_number = 0;
  int dice = 1;
};

// Rule quality.hits: With ten-sided dice, penetration hits modify the quality check; the reading says how.
HitsEffect effect_of_hits(const Rules& rules, Hits hits) {
  if (!*rules.hits_count) return {};
  const int for_each_hit = *rules.hit_modifier;
  switch (*rules.hits_reading) {
    case HitsReading::against: return {.added_to_number = for_each_hit * std::max(0, hits.penetration - 1)};
    case HitsReading::against_all: return {.added_to_number = for_each_hit * hits.penetration};
    // To add to the die is to take from the number.
    case HitsReading::as_written: return {.added_to_number = -for_each_hit * hits.penetration};
    case HitsReading::per_hit: break;
  }
  return {.dice = std::min(hits.all(), limits::dice_in_a_pool)};
}

// Rule quality.check: Once the firing is over, every surviving stand that was hit rolls a die, in scenario order, and
// is destroyed unless it reaches the number for its quality. Its hits are then forgotten; until then it fights as
// usual. Artillery hits are checked as the artillery phase ends, and the reading says when others are.
Throw quality_roll(const Rules& rules, StandId stand, Quality quality, HitsEffect effect, const Modified& modified) {
  const int needs = *rules.check[index(quality)] + effect.added_to_number;
  Die die = die_needing(rules, needs - modified.plus, "pass"_word, "fail"_word);
  // Of several dice, one that fails is enough.
  die.bands.front().decides = effect.dice > 1 && die.bands.front().outcome == "fail"_word;
  return {.purpose = "quality"_word, .who = stand, .subject = stand, .die = die, .count = effect.dice};
}

/// Whether hits from direct fire are checked as a phase ends.
///
///   the phase that ends   each-phase   after-all-fire
///   artillery             yes *        yes *
///   move                  no           no
///   overwatch             yes          no
///   fire                  yes          no
///   return-fire           yes          yes
///   orders                yes *        no
///
/// * Nobody fires in these, but a scenario may begin there with hits. They wait if a house rule has put the phase
///   in the middle of the firing.
bool checks_direct_hits(const Battle& battle, PhaseId ending) {
  const auto lies_between = [&](PhaseId first, PhaseId last) {
    return battle.precedes(first, ending) && battle.precedes(ending, last);
  };
  const bool each_phase = *battle.rules.check_time == CheckTime::each_phase;
  if (ending == phase::move) return false;
  if (ending == phase::overwatch || ending == phase::fire) return each_phase;
  if (ending == phase::return_fire) return true;
  if (each_phase) return !lies_between(phase::move, phase::overwatch);
  if (ending == phase::orders) return false;
  return !lies_between(phase::move, phase::return_fire) && !lies_between(phase::overwatch, phase::return_fire) &&
         !lies_between(phase::fire, phase::return_fire);
}

void note_effect_of_hits(const Rules& rules, Hits hits, HitsEffect effect, Ruling& ruling) {
  constexpr RuleId rule = "quality.hits"_rule;
  if (hits.penetration == 0 && hits.all() == 1) return;  // Every reading agrees about that.
  ruling.fact(rule, "hits count"_word, *rules.hits_count, rules.hits_count.source);
  if (checks_each_hit(rules)) {
    ruling.fact(rule, "hits"_word, hits.all(), rules.hits_reading.source);
  } else if (*rules.hits_count && hits.penetration > 0) {
    ruling.fact(rule, "penetration hits"_word, hits.penetration, rules.hits_reading.source)
        .plus(rule, "hits"_word, effect.added_to_number, rules.hit_modifier.source);
  }
}

void make_quality_check(const Play& play, StandId stand, Hits hits) {
  const Quality quality = play.battle[stand].quality;
  const HitsEffect effect = effect_of_hits(play.rules, hits);

  const Cited<int> number = play.rules.check[index(quality)];
  Ruling ruling{.rule = "quality.check"_rule, .subject = stand};
  ruling.fact(ruling.rule, "needs"_word, *number, number.source);
  if (hits.direct > 0) ruling.fact(ruling.rule, "timing"_word, {}, play.rules.check_time.source);
  note_effect_of_hits(play.rules, hits, effect, ruling);

  const Modified modified = play.modify("quality"_word, ruling);
  const Rolled rolled =
      play.roll(quality_roll(play.rules, stand, quality, effect, modified), ruling, modified, play.episode());
  const bool failed = rolled.any("fail"_word);
  ruling.outcome = failed ? "fail"_word : "pass"_word;
  const Seq cause = play.rule(std::move(ruling), rolled.seq());
  if (hits.direct > 0) play.set(stand::hits, stand, 0, cause);
  play.set(stand::shell_hits, stand, 0, cause);
  if (failed) destroy(play, stand, Loss::failed_check, cause);
}

}  // namespace

NextStep make_next_quality_check(const Play& play, Step step) {
  const bool direct_due = checks_direct_hits(play.battle, play.phase());
  if (!direct_due && play.phase() != phase::artillery) return std::nullopt;
  for (std::size_t row = index(step); row < play.battle.stands.size(); ++row) {
    const StandId stand(row);
    if (!play.takes_up(stand)) continue;
    const int direct = direct_due ? play.get(stand::hits, stand) : 0;
    const int artillery = play.get(stand::shell_hits, stand);
    if (direct + artillery == 0 || play.destroyed(stand)) continue;
    make_quality_check(play, stand, {direct, artillery, play.battle[stand].armoured() ? direct : 0});
    return static_cast<Step>(row + 1);
  }
  return std::nullopt;
}

}  // namespace rollcall::fistful_of_tows
