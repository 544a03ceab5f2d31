#include "rollcall/games/test_of_arms/rules/chemicals.h"

#include <algorithm>
#include <array>
#include <utility>

#include "rollcall/games/test_of_arms/rules/aircraft.h"
#include "rollcall/games/test_of_arms/rules/artillery.h"
#include "rollcall/games/test_of_arms/rules/stacks.h"

namespace rollcall::test_of_arms {
namespace {

/// The markers that one salvo or bomb gives.
Number markers_of_mission(const Board& board, MissionId id) {
  const Weapon* weapon = board.weapon(board.get(mission::by, id));
  if (weapon == nullptr) return markers_of_chemical_bomb(board.rules());
  return {weapon->chem->value_or(1), weapon->chem.source};
}

/// The chemical missions that make one cloud.
struct Strike {
  SmallVector<MissionId, 8> missions;
  MissionId largest;
  Strength strength = Strength::light;
};

// Rule cloud.strike: The chemicals that a side lands on one hex in one phase make one cloud, with the first of them:
// light, or heavy if there are enough. It has as many markers as the largest of them gives, from the target hex
// downwind.
Strike strike_that_begins_with(const Board& board, MissionId first) {
  Strike strike{.missions = {first}, .largest = first};
  for (const MissionId id : board.all<Mission>()) {
    const bool joins = id != first && board.get(mission::munition, id) == Munition::chem &&
                       board.get(mission::at, id) == board.get(mission::at, first) && lands_now(board, id);
    if (!joins) continue;
    strike.missions.push_back(id);
    if (*markers_of_mission(board, id) > *markers_of_mission(board, strike.largest)) strike.largest = id;
  }
  if (std::ssize(strike.missions) >= *board.rules().cloud.heavy_salvoes) strike.strength = Strength::heavy;
  return strike;
}

// Rule cloud.drift: Each turn, before new missions land, a cloud ages: it loses its upwind end and the rest moves with
// the wind, until no marker is left.
Row markers_after_ageing(const Rules& rules, const Row& before) {
  return {.first = before[*rules.cloud.loses + *rules.cloud.drifts],
          .direction = before.direction,
          .length = std::max(0, before.length - *rules.cloud.loses)};
}

// Rule cloud.attack: A cloud attacks the units of both sides in it, on the column for its strength and from its upwind
// hex on, as it lands and after each ageing. It also attacks a unit the first time in a player turn that it steps in
// from outside. Each cloud attacks on its own, oldest first.
Cited<Ratio> odds_of_cloud(const Rules& rules, Strength strength) { return rules.cloud.attack[strength]; }

bool steps_in(const Row& markers, Hex from, Hex to) { return markers.contains(to) && !markers.contains(from); }

bool has_entered(const Board& board, UnitId mover, CloudId id) {
  return std::ranges::any_of(board.all<Exposure>(), [&](Id<Exposure> entry) {
    return board.get(exposure::unit, entry) == mover && board.get(exposure::cloud, entry) == id.row + 1;
  });
}

/// A reason to shift a cloud's attack left.
struct Shift {
  Word reason{};
  Number columns;
};

Shift better_of(Shift a, Shift b) { return *b.columns > *a.columns ? b : a; }

bool is_enclosed_afv(const Factors& factors) { return factors.kind == UnitKind::afv && factors.enclosed; }

bool is_pressurised(const Rules& rules, const Factors& factors) {
  return is_enclosed_afv(factors) && factors.built > *rules.protection.pressurised_after;
}

// Rule cloud.protection: A cloud's attack shifts left for a pressurised AFV (one enclosed and built late enough) or
// infantry in chemical suits, and by less for an enclosed AFV or in rain.
std::array<Shift, 3> protection_of(const Rules& rules, const Factors& target, bool raining) {
  const Protection reading = rules.reading.protection;
  const bool pressurised = is_pressurised(rules, target);
  const bool enclosed = is_enclosed_afv(target) && (!pressurised || reading == Protection::both_clauses);

  Shift sealed;
  if (pressurised) sealed = {"pressurised"_word, rules.protection.pressurised};
  if (target.chem_suits && !target.is_vehicle()) sealed = {"chemical suits"_word, rules.protection.suits};
  Shift hull;
  if (enclosed) hull = {"enclosed"_word, rules.protection.enclosed};
  Shift rain;
  if (raining) rain = {"rain"_word, rules.protection.rain};

  // The revision does not say how its two clauses combine.
  if (reading == Protection::add_rain) return {sealed, hull, rain};
  if (reading == Protection::best) return {better_of(sealed, better_of(hull, rain))};
  return {sealed, better_of(hull, rain)};
}

// Rule chemical.map-wide: One chemical strike degrades every unit on the map for the rest of the game. Each salvo
// attacks a row of hexes from its target downwind, and a bomb its own hex, once, on a fixed column and with no
// protection. No cloud is left.
Number hexes_of_map_wide_strike(const Rules& rules, bool bomb) {
  return bomb ? rules.map_wide.bomb_hexes : rules.map_wide.salvo_hexes;
}

void allow_for_protection(const Board& board, UnitId victim, Attack& attack) {
  const Rules& rules = board.rules();
  const Factors& factors = board.card(victim);
  const bool pressurised = is_pressurised(rules, factors);
  if (pressurised) {
    attack.ruling.fact("cloud.protection"_rule, "built"_word, factors.built, rules.protection.pressurised_after.source);
  }
  if (pressurised || board.weather().rain) {
    attack.ruling.fact("cloud.protection"_rule, "protection"_word, {}, rules.reading.protection.source);
  }
  for (const Shift& shift : protection_of(rules, factors, board.weather().rain)) {
    attack.shift_left(rules, "cloud.protection"_rule, shift.reason, shift.columns);
  }
}

AreaFire attack_by_cloud(const Board& board, CloudId id) {
  return {"cloud.attack"_rule, id, "chemical"_word, [&board, id](Attack& attack, UnitId victim) {
            const Rules& rules = board.rules();
            attack.at_fixed_odds(rules, "cloud.attack"_rule, odds_of_cloud(rules, board.get(cloud::strength, id)));
            allow_for_protection(board, victim, attack);
          }};
}

/// Applies the reading on the map's edge to a cloud's markers, and notes it if they reach past the edge.
int size_within_map(const Board& board, const Row& markers, Ruling& ruling) {
  if (markers.length > 0 && !board.map().contains(markers[markers.length - 1])) {
    ruling.fact("cloud.drift"_rule, "map edge"_word, {}, board.rules().reading.off_map.source);
  }
  return markers_kept(board.battle(), markers);
}

void lay_cloud(Play& play, MissionId first, Seq cause) {
  const Rules& rules = play.rules();
  const Hex hex = play.get(mission::at, first);
  const Strike strike = strike_that_begins_with(play, first);
  for (const MissionId id : strike.missions) {
    if (id != first) announce_landing(play, id);
  }

  const Number size = markers_of_mission(play, strike.largest);
  const bool bomb = is<Aircraft>(play.get(mission::by, strike.largest));
  const auto salvoes = static_cast<int>(strike.missions.size());
  Ruling ruling{"cloud.strike"_rule, first, {}, "laid"_word};
  ruling.fact("cloud.strike"_rule, "salvoes"_word, salvoes, rules.cloud.heavy_salvoes.source);
  ruling.fact(bomb ? "air.chem"_rule : "artillery.table"_rule, "size"_word, *size, size.source);
  ruling.fact("cloud.strike"_rule, "chemical"_word, {}, rules.chemical.source);
  ruling.assuming("cloud.strike"_rule, "downwind"_word, Standing::interpretation);
  const int markers = size_within_map(play, {hex, play.weather().wind, size}, ruling);
  const Seq laid = play.rule(std::move(ruling), cause);
  const CloudId id = play.create<Cloud>(
      {{cloud::side, play.active_side()}, {cloud::at, hex}, {cloud::size, markers}, {cloud::strength, strike.strength}},
      laid);
  attack_row(play, attack_by_cloud(play, id), play.markers_of(id), laid);
}

void strike_map_wide(Play& play, MissionId id, Seq cause) {
  const Rules& rules = play.rules();
  const bool bomb = is<Aircraft>(play.get(mission::by, id));
  const Number hexes = hexes_of_map_wide_strike(rules, bomb);
  Ruling ruling{"chemical.map-wide"_rule, id, {}, "contaminates"_word};
  ruling.fact("chemical.map-wide"_rule, "size"_word, *hexes, hexes.source);
  ruling.fact("chemical.map-wide"_rule, "chemical"_word, {}, rules.chemical.source);
  const Seq strike = play.rule(std::move(ruling), cause);
  play.set(battlefield::contaminated, {}, true, strike);
  const auto find_column = [&](Attack& attack, UnitId /*victim*/) {
    attack.at_fixed_odds(rules, "chemical.map-wide"_rule, rules.map_wide.attack);
  };
  attack_row(play, {"chemical.map-wide"_rule, id, "chemical"_word, find_column},
             {play.get(mission::at, id), play.weather().wind, hexes}, strike);
}

}  // namespace

int markers_kept(const Battle& battle, const Row& markers) {
  if (battle.rules.reading.off_map == OffMap::keep) return markers.length;
  int kept = 0;
  while (kept < markers.length && battle.map.contains(markers[kept])) ++kept;
  return kept;
}

void land_chemicals(Play& play, MissionId first, Seq cause) {
  if (play.rules().chemical == Chemical::cloud) {
    lay_cloud(play, first, cause);
  } else {
    strike_map_wide(play, first, cause);
  }
}

bool ages_now(const Board& board, CloudId id) {
  switch (*board.rules().reading.cloud_turn) {
    case CloudTurn::own: return board.get(cloud::side, id) == board.active_side();
    case CloudTurn::game: return board.active_side() == Side::second;
    case CloudTurn::player: break;
  }
  return true;
}

bool age_cloud(Play& play, CloudId id) {
  const Rules& rules = play.rules();
  const Row after = markers_after_ageing(rules, play.markers_of(id));
  Ruling ruling{"cloud.drift"_rule, id};
  ruling.fact("cloud.drift"_rule, "loses"_word, *rules.cloud.loses, rules.cloud.loses.source);
  ruling.fact("cloud.drift"_rule, "drifts"_word, *rules.cloud.drifts, rules.cloud.drifts.source);
  ruling.fact("cloud.drift"_rule, "timing"_word, {}, rules.reading.cloud_turn.source);
  const int size = size_within_map(play, after, ruling);
  ruling.outcome = size > 0 ? "ages"_word : "disperses"_word;
  const Seq ageing = play.rule(std::move(ruling), play.episode());
  if (size == 0) {
    play.remove(id, ageing);
    return false;
  }
  play.set(cloud::at, id, after.first, ageing);
  play.set(cloud::size, id, size, ageing);
  attack_row(play, attack_by_cloud(play, id), play.markers_of(id), ageing);
  return true;
}

void step_into_clouds(Play& play, const Units& group, Hex from, Seq cause) {
  for (const CloudId id : play.all<Cloud>()) {
    if (!steps_in(play.markers_of(id), from, play.at(group.front()))) continue;
    Units newcomers;
    for (const UnitId mover : group) {
      if (play.destroyed(mover) || has_entered(play, mover, id)) continue;
      newcomers.push_back(mover);
      play.create<Exposure>({{exposure::unit, mover}, {exposure::cloud, id.row + 1}}, cause);
    }
    attack_each(play, attack_by_cloud(play, id), newcomers, cause);
  }
}

// Rule cloud.degraded: A unit no more hexes from a cloud than the cloud has markers is degraded, whatever its
// protection: its direct attacks are weakened, once however many clouds are near.
bool is_degraded_by(const Rules& rules, const Row& markers, Hex hex) {
  const int measured_from = rules.reading.radius == Radius::any_marker ? markers.length : 1;
  for (int place = 0; place < measured_from; ++place) {
    if (distance(markers[place], hex) <= markers.length) return true;
  }
  return false;
}

bool near_cloud(const Board& board, CloudId id, Hex hex) {
  return is_degraded_by(board.rules(), board.markers_of(id), hex);
}

bool near_a_cloud(const Board& board, Hex hex) {
  return std::ranges::any_of(board.all<Cloud>(), [&](CloudId id) { return near_cloud(board, id, hex); });
}

}  // namespace rollcall::test_of_arms
