#include "rollcall/games/test_of_arms/rules/smoke_and_light.h"

#include <algorithm>
#include <utility>

namespace rollcall::test_of_arms {
namespace {

// Rule artillery.smoke: Smoke covers its type's number of hexes, from the target hex downwind as far as the map's edge,
// until its side's next drift.
Number hexes_of_smoke(const Rules& rules, const Weapon* weapon) {
  if (rules.smoke == SmokeSize::fixed || weapon == nullptr) return rules.artillery.fixed_smoke;
  return {weapon->smoke->value_or(0), weapon->smoke.source};
}

// Rule artillery.illum: Illumination lights the target hex and those around it, for both sides, until its own side's
// next drift.
LitArea lit_by_illumination(const Rules& rules, Hex target) { return {target, rules.artillery.illum_radius}; }

/// Smoke and light past the map's edge are dropped.
template <class K>
void lay_screen(Play& play, MissionId id, Hex hex, Seq cause) {
  if (!play.map().contains(hex)) return;
  play.create<K>(
      {{Screen<K>::side, play.active_side()}, {Screen<K>::at, hex}, {Screen<K>::by, play.get(mission::by, id)}}, cause);
}

template <class K>
void lift_screens(Play& play, RuleId rule) {
  const auto is_due = [&](Id<K> marker) { return play.get(Screen<K>::side, marker) == play.active_side(); };
  if (std::ranges::none_of(play.all<K>(), is_due)) return;
  Ruling ruling{.rule = rule, .outcome = "lifted"_word};
  ruling.assuming(rule, "timing"_word, Standing::interpretation);
  play.remove_if<K>(is_due, play.rule(std::move(ruling), play.episode()));
}

}  // namespace

void lay_smoke(Play& play, MissionId id, Seq cause) {
  const Rules& rules = play.rules();
  const Number size = hexes_of_smoke(rules, play.weapon(play.get(mission::by, id)));
  Ruling ruling{"artillery.smoke"_rule, id, {}, "laid"_word};
  ruling.fact("artillery.smoke"_rule, "size"_word, *size, size.source);
  ruling.fact("artillery.smoke"_rule, "smoke"_word, {}, rules.smoke.source);
  ruling.assuming("artillery.smoke"_rule, "downwind"_word, Standing::stand_in);
  const Seq laid = play.rule(std::move(ruling), cause);
  const Row screen{play.get(mission::at, id), play.weather().wind, size};
  for (int place = 0; place < screen.length; ++place) lay_screen<Smoke>(play, id, screen[place], laid);
}

void lay_illumination(Play& play, MissionId id, Seq cause) {
  light_up(play, id, "artillery.illum"_rule, lit_by_illumination(play.rules(), play.get(mission::at, id)), cause);
}

void light_up(Play& play, MissionId id, RuleId rule, LitArea area, Seq cause) {
  Ruling ruling{rule, id, {}, "laid"_word};
  ruling.fact(rule, "radius"_word, *area.radius, area.radius.source);
  const Seq laid = play.rule(std::move(ruling), cause);
  for (const Hex hex : hexes_within(area.centre, area.radius)) lay_screen<Light>(play, id, hex, laid);
}

void lift_smoke_and_light(Play& play) {
  lift_screens<Smoke>(play, "artillery.smoke"_rule);
  lift_screens<Light>(play, "artillery.illum"_rule);
}

}  // namespace rollcall::test_of_arms
