#include "rollcall/games/test_of_arms/rules/chemicals.h"

#include <algorithm>

#include "rollcall/games/test_of_arms/rules/artillery.h"
#include "rollcall/games/test_of_arms/rules/stacks.h"

namespace rollcall::test_of_arms {
namespace {

/// A reason to shift a cloud's attack left.
struct Guard {
  Word reason{};
  Number columns;
};

Guard better_of(Guard a, Guard b) { return *b.columns > *a.columns ? b : a; }

// The revision has two clauses, one for pressurised AFVs and suits and one for enclosed AFVs and rain.
// It does not say how they combine.
void allow_for_protection(const Board& board, UnitId victim, Attack& attack) {
  const Rules::Protections& table = board.rules().protection;
  const Cited<Protection> reading = board.rules().reading.protection;
  const Factors& factors = board.card(victim);
  const bool enclosed = factors.kind == UnitKind::afv && factors.enclosed;
  const bool pressurised = enclosed && factors.built > *table.pressurised_after;

  Guard sealed;
  if (pressurised) sealed = {"pressurised"_word, table.pressurised};
  if (factors.chem_suits && !factors.is_vehicle()) sealed = {"chemical suits"_word, table.suits};
  Guard hull;
  if (enclosed && (!pressurised || reading == Protection::both_clauses)) hull = {"enclosed"_word, table.enclosed};
  Guard rain;
  if (board.weather().rain) rain = {"rain"_word, table.rain};

  if (pressurised) {
    attack.ruling.fact("cloud.protection"_rule, "built"_word, factors.built, table.pressurised_after.source);
  }
  if (pressurised || board.weather().rain) {
    attack.ruling.fact("cloud.protection"_rule, "protection"_word, {}, reading.source);
  }
  const auto apply = [&](std::initializer_list<Guard> guards) {
    for (const Guard& guard : guards) attack.shift_left("cloud.protection"_rule, guard.reason, guard.columns);
  };
  switch (*reading) {
    case Protection::add_rain: apply({sealed, hull, rain}); break;
    case Protection::best: apply({better_of(sealed, better_of(hull, rain))}); break;
    case Protection::either:
    case Protection::both_clauses: apply({sealed, better_of(hull, rain)}); break;
  }
}

AreaFire gas_of(const Board& board, CloudId id) {
  return {"cloud.attack"_rule, id, "chemical"_word, [&board, id](Attack& attack, UnitId victim) {
            const Rules& rules = board.rules();
            attack.at_fixed_odds(rules, "cloud.attack"_rule, rules.cloud.attack[board.get(cloud::strength, id)]);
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

/// The markers that one salvo or bomb gives.
Number size_of_strike(const Board& board, MissionId id) {
  const Weapon* weapon = board.weapon(board.get(mission::by, id));
  return weapon != nullptr ? Number{weapon->chem->value_or(1), weapon->chem.source} : board.rules().air.chem;
}

// All that a side lands on one hex in one phase are a single strike, which lands with the first.
void lay_cloud(Play& play, MissionId first, Seq cause) {
  const Rules& rules = play.rules();
  const Hex hex = play.get(mission::at, first);
  int salvoes = 1;
  MissionId largest = first;
  for (const MissionId id : play.all<Mission>()) {
    const bool joins = id != first && play.get(mission::munition, id) == Munition::chem &&
                       play.get(mission::at, id) == hex && lands_now(play, id);
    if (!joins) continue;
    announce_landing(play, id);
    ++salvoes;
    if (*size_of_strike(play, id) > *size_of_strike(play, largest)) largest = id;
  }

  const Number size = size_of_strike(play, largest);
  const bool bomb = is<Aircraft>(play.get(mission::by, largest));
  Ruling ruling{"cloud.strike"_rule, first, {}, "laid"_word};
  ruling.fact("cloud.strike"_rule, "salvoes"_word, salvoes, rules.cloud.heavy_salvoes.source);
  ruling.fact(bomb ? "air.chem"_rule : "artillery.table"_rule, "size"_word, *size, size.source);
  ruling.fact("cloud.strike"_rule, "chemical"_word, {}, rules.chemical.source);
  ruling.assuming("cloud.strike"_rule, "downwind"_word, Standing::interpretation);
  const int markers = size_within_map(play, {hex, play.weather().wind, size}, ruling);
  const Strength strength = salvoes >= *rules.cloud.heavy_salvoes ? Strength::heavy : Strength::light;
  const Seq strike = play.rule(std::move(ruling), cause);
  const CloudId id = play.create<Cloud>(
      {{cloud::side, play.active_side()}, {cloud::at, hex}, {cloud::size, markers}, {cloud::strength, strength}},
      strike);
  attack_row(play, gas_of(play, id), play.markers_of(id), strike);
}

// Each salvo attacks once and leaves no cloud, but everyone is degraded from then on.
void strike_map_wide(Play& play, MissionId id, Seq cause) {
  const Rules& rules = play.rules();
  const bool bomb = is<Aircraft>(play.get(mission::by, id));
  const Number hexes = bomb ? rules.map_wide.bomb_hexes : rules.map_wide.salvo_hexes;
  Ruling ruling{"chemical.map-wide"_rule, id, {}, "contaminates"_word};
  ruling.fact("chemical.map-wide"_rule, "size"_word, *hexes, hexes.source);
  ruling.fact("chemical.map-wide"_rule, "chemical"_word, {}, rules.chemical.source);
  const Seq strike = play.rule(std::move(ruling), cause);
  play.set(theatre::contaminated, {}, true, strike);
  const auto find_column = [&](Attack& attack, UnitId /*victim*/) {
    attack.at_fixed_odds(rules, "chemical.map-wide"_rule, rules.map_wide.attack);
  };
  attack_row(play, {"chemical.map-wide"_rule, id, "chemical"_word, find_column},
             {play.get(mission::at, id), play.weather().wind, hexes}, strike);
}

bool has_entered(const Board& board, UnitId mover, CloudId id) {
  return std::ranges::any_of(board.all<Exposure>(), [&](Id<Exposure> entry) {
    return board.get(exposure::unit, entry) == mover && board.get(exposure::cloud, entry) == id.row + 1;
  });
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

// It loses its windward marker, and what is left shifts with the wind and attacks again.
bool age_cloud(Play& play, CloudId id) {
  const Rules& rules = play.rules();
  const Row before = play.markers_of(id);
  const Row after{before[*rules.cloud.loses + *rules.cloud.drifts], before.direction,
                  std::max(0, before.length - *rules.cloud.loses)};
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
  attack_row(play, gas_of(play, id), play.markers_of(id), ageing);
  return true;
}

// A cloud attacks a unit only the first time in a player turn that it steps in.
void step_into_clouds(Play& play, const Units& group, Hex from, Seq cause) {
  for (const CloudId id : play.all<Cloud>()) {
    const Row markers = play.markers_of(id);
    if (!markers.contains(play.at(group.front())) || markers.contains(from)) continue;
    Units newcomers;
    for (const UnitId mover : group) {
      if (play.destroyed(mover) || has_entered(play, mover, id)) continue;
      newcomers.push_back(mover);
      play.create<Exposure>({{exposure::unit, mover}, {exposure::cloud, id.row + 1}}, cause);
    }
    attack_each(play, gas_of(play, id), newcomers, cause);
  }
}

bool near_cloud(const Board& board, CloudId id, Hex hex) {
  const Row markers = board.markers_of(id);
  const int measured_from = board.rules().reading.radius == Radius::any_marker ? markers.length : 1;
  for (int place = 0; place < measured_from; ++place) {
    if (distance(markers[place], hex) <= markers.length) return true;
  }
  return false;
}

bool near_a_cloud(const Board& board, Hex hex) {
  return std::ranges::any_of(board.all<Cloud>(), [&](CloudId id) { return near_cloud(board, id, hex); });
}

}  // namespace rollcall::test_of_arms
