#include "rollcall/games/test_of_arms/rules/artillery.h"

#include <optional>
#include <utility>

#include "rollcall/games/test_of_arms/rules/aircraft.h"
#include "rollcall/games/test_of_arms/rules/batteries.h"
#include "rollcall/games/test_of_arms/rules/chemicals.h"
#include "rollcall/games/test_of_arms/rules/mines.h"
#include "rollcall/games/test_of_arms/rules/smoke_and_light.h"
#include "rollcall/games/test_of_arms/rules/stacks.h"

namespace rollcall::test_of_arms {
namespace {

/// The column that artillery.table gives HE. With none, its attack factor is set against defence.
Cited<std::optional<Ratio>> odds_of_he(const Weapon& weapon, const Factors& target) {
  return target.kind == UnitKind::afv ? weapon.he_afv : weapon.he_soft;
}

// Rule artillery.icmdp: ICMDP attacks AFVs on one fixed column, and all else on another.
Cited<Ratio> odds_of_icmdp(const Rules& rules, UnitKind target) {
  return target == UnitKind::afv ? rules.artillery.icmdp_afv : rules.artillery.icmdp_soft;
}

std::optional<MissionId> next_to_land(const Board& board) {
  for (const MissionId id : board.all<Mission>()) {
    if (lands_now(board, id)) return id;
  }
  return std::nullopt;
}

void find_he_column(const Board& board, const Weapon& weapon, UnitId victim, Attack& attack) {
  const Factors& factors = board.card(victim);
  const Cited<std::optional<Ratio>> odds = odds_of_he(weapon, factors);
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
    attack.at_fixed_odds(rules, "air.bomb"_rule, odds_of_bomb(rules));
  } else if (munition == Munition::icmdp) {
    attack.at_fixed_odds(rules, "artillery.icmdp"_rule, odds_of_icmdp(rules, board.card(victim).kind));
  } else if (const Weapon* weapon = board.weapon(board.get(mission::by, id))) {
    find_he_column(board, *weapon, victim, attack);
  }
  attack.allow_for_cover(board, board.at(victim));
}

void bombard(Play& play, MissionId id, RuleId rule, Seq cause) {
  const auto find_column = [&play, id](Attack& attack, UnitId victim) { find_blast_column(play, id, victim, attack); };
  attack_each(play, {rule, id, "bombardment"_word, find_column}, play.counters_in(play.get(mission::at, id)), cause);
}

void deliver(Play& play, MissionId id, Seq cause) {
  switch (play.get(mission::munition, id)) {
    case Munition::he: bombard(play, id, "artillery.table"_rule, cause); break;
    case Munition::icmdp: bombard(play, id, "artillery.icmdp"_rule, cause); break;
    case Munition::bomb: bombard(play, id, "air.bomb"_rule, cause); break;
    case Munition::smoke: lay_smoke(play, id, cause); break;
    case Munition::illum: lay_illumination(play, id, cause); break;
    case Munition::flare: lay_flare(play, id, cause); break;
    case Munition::chem: land_chemicals(play, id, cause); break;
    case Munition::fascam: lay_mines(play, id, cause); break;
    case Munition::counter_battery: fire_counter_battery(play, id, cause); break;
  }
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

}  // namespace rollcall::test_of_arms
