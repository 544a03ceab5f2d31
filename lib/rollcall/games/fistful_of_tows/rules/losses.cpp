#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/games/fistful_of_tows/rules/chapters.h"

namespace rollcall::fistful_of_tows {
namespace {

/// The hits that one check answers for.
struct HitsDue {
  int direct = 0;
  int shell = 0;
  int penetration = 0;  ///< those of the direct hits that are on armour
};

/// What a check comes to.
struct Test {
  int needs = 0;
  int dice = 1;
};

bool checks_each_hit(const Rules& rules) { return *rules.hits_count && *rules.hits_reading == HitsReading::per_hit; }

void add_hits(const Play& play, Field<Stand, int> tally, StandId stand, int hits, Seq cause) {
  play.set(tally, stand, std::min(play.get(tally, stand) + hits, limits::dice_in_a_pool), cause);
}

/// Clears what can no longer matter, so that games which differ only in that are the same position.
void take_off(const Play& play, StandId stand, Seq cause) {
  play.set(stand::hits, stand, 0, cause);
  play.set(stand::shell_hits, stand, 0, cause);
  play.set(stand::overwatch, stand, false, cause);
  play.set(stand::halted, stand, false, cause);
  play.set(stand::carrier, stand, std::nullopt, cause);
  play.set(stand::status, stand, Status::destroyed, cause);
}

/// Whether hits from direct fire are checked as this phase ends.
bool fire_is_over(const Board& board) {
  const PhaseId now = board.phase();
  const auto between = [&](PhaseId first, PhaseId last) {
    return board.battle.precedes(first, now) && board.battle.precedes(now, last);
  };
  if (*board.rules.check_time == CheckTime::each_phase) {
    if (now == phase::artillery || now == phase::orders) return !between(phase::move, phase::overwatch);
    return now != phase::move;
  }
  if (now != phase::artillery) return now == phase::return_fire;
  return std::ranges::none_of(std::array{phase::move, phase::overwatch, phase::fire},
                              [&](PhaseId firing) { return between(firing, phase::return_fire); });
}

/// Applies the reading of the hits' modifier, and itemises it.
Test test_for(const Rules& rules, int plain, HitsDue hits, Ruling& ruling) {
  constexpr RuleId rule = "quality.hits"_rule;
  const int all = hits.direct + hits.shell;
  if (hits.penetration == 0 && all == 1) return {plain};
  ruling.fact(rule, "hits count"_word, *rules.hits_count, rules.hits_count.source);
  if (!*rules.hits_count) return {plain};
  if (checks_each_hit(rules)) {
    ruling.fact(rule, "hits"_word, all, rules.hits_reading.source);
    return {plain, std::min(all, limits::dice_in_a_pool)};
  }
  if (hits.penetration == 0) return {plain};
  int counted = hits.penetration;
  if (*rules.hits_reading == HitsReading::against) counted = hits.penetration - 1;
  // Adding to the die is taking from the number needed.
  if (*rules.hits_reading == HitsReading::as_written) counted = -hits.penetration;
  const int modifier = counted * *rules.hit_modifier;
  ruling.fact(rule, "penetration hits"_word, hits.penetration, rules.hits_reading.source)
      .plus(rule, "hits"_word, modifier, rules.hit_modifier.source);
  return {plain + modifier};
}

void check(const Play& play, StandId stand, HitsDue hits) {
  const Cited<int> plain = play.rules.check[index(play.battle[stand].quality)];
  Ruling ruling{.rule = "quality.check"_rule, .subject = stand};
  ruling.fact(ruling.rule, "needs"_word, *plain, plain.source);
  if (hits.direct > 0) ruling.fact(ruling.rule, "timing"_word, {}, play.rules.check_time.source);
  const Test test = test_for(play.rules, plain, hits, ruling);

  Die die = play.die().up_to(test.needs - 1, "fail"_word).otherwise("pass"_word);
  die.bands.front().decides = test.dice > 1 && die.bands.front().outcome == "fail"_word;
  const Rolled rolled = play.roll({"quality"_word, stand, stand, die, test.dice}, ruling, play.episode());
  const bool failed = rolled.any("fail"_word);
  ruling.outcome = failed ? "fail"_word : "pass"_word;
  const Seq cause = play.rule(std::move(ruling), rolled.seq());
  if (hits.direct > 0) play.set(stand::hits, stand, 0, cause);
  play.set(stand::shell_hits, stand, 0, cause);
  if (failed) destroy(play, stand, Loss::failed_check, cause);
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
  take_off(play, stand, cause);
  for (const StandId rider : play.passengers(stand)) {
    Ruling ruling{.rule = "fire.passengers"_rule, .subject = rider, .outcome = "destroyed"_word};
    ruling.fact(ruling.rule, "carrier"_word, stand);
    if (loss == Loss::failed_check) ruling.assuming(ruling.rule, "failed check"_word, Standing::interpretation);
    take_off(play, rider, play.rule(std::move(ruling), cause));
  }
}

NextStep check_next_stand(const Play& play, Step step) {
  const bool direct_due = fire_is_over(play);
  if (!direct_due && play.phase() != phase::artillery) return std::nullopt;
  for (std::size_t row = index(step); row < play.battle.stands.size(); ++row) {
    const StandId stand(row);
    const int direct = direct_due ? play.get(stand::hits, stand) : 0;
    const int shell = play.get(stand::shell_hits, stand);
    if (direct + shell == 0 || play.destroyed(stand)) continue;
    check(play, stand, {direct, shell, play.battle[stand].armoured() ? direct : 0});
    return static_cast<Step>(row + 1);
  }
  return std::nullopt;
}

}  // namespace rollcall::fistful_of_tows
