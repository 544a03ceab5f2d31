#include "rollcall/games/test_of_arms/rules/artillery.h"

#include <algorithm>

#include "rollcall/games/test_of_arms/rules/batteries.h"
#include "rollcall/games/test_of_arms/rules/chemicals.h"
#include "rollcall/games/test_of_arms/rules/stacks.h"

namespace rollcall::test_of_arms {
namespace {

std::optional<MissionId> next_to_land(const Board& board) {
  for (const MissionId id : board.all<Mission>()) {
    if (lands_now(board, id)) return id;
  }
  return std::nullopt;
}

// HE has a column for each kind of target or, failing that, an attack factor to set against its defence.
void find_he_column(const Board& board, const Weapon& weapon, UnitId victim, Attack& attack) {
  const Factors& factors = board.card(victim);
  const auto& odds = factors.kind == UnitKind::afv ? weapon.he_afv : weapon.he_soft;
  if (*odds) {
    attack.at_fixed_odds(board.rules(), "artillery.table"_rule, {**odds, odds.source});
  } else if (*weapon.he_attack) {
    attack.ruling.fact("artillery.table"_rule, "attack"_word, **weapon.he_attack, weapon.he_attack.source);
    attack.ruling.fact("artillery.table"_rule, "defence"_word, factors.defence);
    attack.at_odds(board.rules(), {**weapon.he_attack, factors.defence});
  } else {
    attack.ruling.fact("artillery.table"_rule, "no attack"_word, {}, odds.source);
  }
}

void find_blast_column(const Board& board, MissionId id, UnitId victim, Attack& attack) {
  const Rules& rules = board.rules();
  const Munition munition = board.get(mission::munition, id);
  if (munition == Munition::bomb) {
    attack.at_fixed_odds(rules, "air.bomb"_rule, rules.air.bomb);
  } else if (munition == Munition::icmdp) {
    const bool afv = board.card(victim).kind == UnitKind::afv;
    attack.at_fixed_odds(rules, "artillery.icmdp"_rule, afv ? rules.artillery.icmdp_afv : rules.artillery.icmdp_soft);
  } else if (const Weapon* weapon = board.weapon(board.get(mission::by, id))) {
    find_he_column(board, *weapon, victim, attack);
  }
  attack.allow_for_cover(board, board.at(victim));
}

void bombard(Play& play, MissionId id, RuleId rule, Seq cause) {
  const auto find_column = [&play, id](Attack& attack, UnitId victim) { find_blast_column(play, id, victim, attack); };
  attack_each(play, {rule, id, "bombardment"_word, find_column}, play.counters_in(play.get(mission::at, id)), cause);
}

/// Smoke and light past the map's edge are dropped.
template <class K>
void lay_screen(Play& play, MissionId id, Hex hex, Seq cause) {
  if (!play.map().contains(hex)) return;
  play.create<K>(
      {{Screen<K>::side, play.active_side()}, {Screen<K>::at, hex}, {Screen<K>::by, play.get(mission::by, id)}}, cause);
}

void lay_smoke(Play& play, MissionId id, Seq cause) {
  const Rules& rules = play.rules();
  const Weapon* weapon = play.weapon(play.get(mission::by, id));
  Number size = rules.artillery.fixed_smoke;
  if (rules.smoke == SmokeSize::by_type && weapon != nullptr) size = {weapon->smoke->value_or(0), weapon->smoke.source};
  Ruling ruling{"artillery.smoke"_rule, id, {}, "laid"_word};
  ruling.fact("artillery.smoke"_rule, "size"_word, *size, size.source);
  ruling.fact("artillery.smoke"_rule, "smoke"_word, {}, rules.smoke.source);
  ruling.assuming("artillery.smoke"_rule, "downwind"_word, Standing::stand_in);
  const Seq laid = play.rule(std::move(ruling), cause);
  const Row screen{play.get(mission::at, id), play.weather().wind, size};
  for (int place = 0; place < screen.length; ++place) lay_screen<Smoke>(play, id, screen[place], laid);
}

void light_up(Play& play, MissionId id, RuleId rule, Number radius, Seq cause) {
  Ruling ruling{rule, id, {}, "laid"_word};
  ruling.fact(rule, "radius"_word, *radius, radius.source);
  const Seq laid = play.rule(std::move(ruling), cause);
  for (const Hex hex : hexes_within(play.get(mission::at, id), radius)) lay_screen<Light>(play, id, hex, laid);
}

void lay_mines(Play& play, MissionId id, Seq cause) {
  const Hex hex = play.get(mission::at, id);
  const Seq laid = play.rule({"artillery.fascam"_rule, id, {}, "laid"_word}, cause);
  if (!play.mined(hex)) play.create<Minefield>({{minefield::at, hex}}, laid);
}

void deliver(Play& play, MissionId id, Seq cause) {
  const Rules& rules = play.rules();
  switch (play.get(mission::munition, id)) {
    case Munition::he: bombard(play, id, "artillery.table"_rule, cause); break;
    case Munition::icmdp: bombard(play, id, "artillery.icmdp"_rule, cause); break;
    case Munition::bomb: bombard(play, id, "air.bomb"_rule, cause); break;
    case Munition::smoke: lay_smoke(play, id, cause); break;
    case Munition::illum: light_up(play, id, "artillery.illum"_rule, rules.artillery.illum_radius, cause); break;
    case Munition::flare: light_up(play, id, "air.flare"_rule, rules.air.flare_radius, cause); break;
    case Munition::chem: land_chemicals(play, id, cause); break;
    case Munition::fascam: lay_mines(play, id, cause); break;
    case Munition::counter_battery: fire_counter_battery(play, id, cause); break;
  }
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

// Counter-battery fire is never held over.
bool lands_now(const Board& board, MissionId id) {
  if (board.get(mission::side, id) != board.active_side()) return false;
  return board.rules().reading.missions_land == MissionsLand::same_turn || !board.get(mission::fresh, id) ||
         board.get(mission::munition, id) == Munition::counter_battery;
}

Seq announce_landing(Play& play, MissionId id) {
  play.set(mission::secret, id, std::nullopt, play.episode());
  Ruling ruling{"turn.sequence"_rule, id, {}, "lands"_word};
  ruling.fact("turn.sequence"_rule, "timing"_word, {}, play.rules().reading.missions_land.source);
  const Seq landing = play.rule(std::move(ruling), play.episode());
  const std::optional<BatteryId> guns = if_a<Battery>(play.get(mission::by, id));
  if (guns && !play.destroyed(*guns)) play.set(battery::used, *guns, true, landing);
  return landing;
}

bool land_next_mission(Play& play) {
  const std::optional<MissionId> id = next_to_land(play);
  if (!id) return false;
  const Seq landing = announce_landing(play, *id);
  deliver(play, *id, landing);
  // It may have taken others with it, or moved up a row as it cancelled the enemy's. Those now public are spent.
  play.remove_if<Mission>([&](MissionId landed) { return !play.get(mission::secret, landed); }, landing);
  return next_to_land(play).has_value();
}

void lift_smoke_and_light(Play& play) {
  lift_screens<Smoke>(play, "artillery.smoke"_rule);
  lift_screens<Light>(play, "artillery.illum"_rule);
}

}  // namespace rollcall::test_of_arms
