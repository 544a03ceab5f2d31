#include "rollcall/games/test_of_arms/invariants/arithmetic.h"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace rollcall::test_of_arms {
namespace {

/// The columns are in order, so the place of some odds is one less than how many columns they match or beat.
TableColumn column_reached(const Rules& rules, std::int64_t attack, std::int64_t defence) {
  const auto reached = [&](const ResultTable::Column& column) {
    return column.odds.over * defence <= column.odds.under * attack;
  };
  return {static_cast<int>(std::ranges::count_if(rules.fire.table.columns, reached)) - 1};
}

int protection_against_gas(const Board& board, const Factors& victim) {
  const Rules::Protections& shifts = board.rules().protection;
  const int rain = board.weather().rain ? *shifts.rain : 0;
  int first_clause = victim.chem_suits && !victim.is_vehicle() ? *shifts.suits : 0;
  int enclosed = 0;
  if (victim.kind == UnitKind::afv && victim.enclosed) {
    const bool pressurised = victim.built > *shifts.pressurised_after;
    if (pressurised) first_clause = shifts.pressurised;
    if (!pressurised || board.rules().reading.protection == Protection::both_clauses) enclosed = shifts.enclosed;
  }
  switch (*board.rules().reading.protection) {
    case Protection::add_rain: return first_clause + enclosed + rain;
    case Protection::best: return std::max({first_clause, enclosed, rain});
    default: return first_clause + std::max(enclosed, rain);
  }
}

TableColumn mission_column(const Board& board, MissionId id, UnitId victim) {
  const Rules& rules = board.rules();
  const bool afv = board.card(victim).kind == UnitKind::afv;
  const Weapon* weapon = board.weapon(board.get(mission::by, id));
  TableColumn column;
  switch (board.get(mission::munition, id)) {
    case Munition::chem: return column_at(rules, rules.map_wide.attack);
    case Munition::bomb: column = column_at(rules, rules.air.bomb); break;
    case Munition::icmdp:
      column = column_at(rules, afv ? rules.artillery.icmdp_afv : rules.artillery.icmdp_soft);
      break;
    case Munition::he:
      if (weapon == nullptr) break;
      if (const std::optional<Ratio> odds = afv ? weapon->he_afv : weapon->he_soft) {
        column = column_at(rules, *odds);
      } else {
        column = column_reached(rules, weapon->he_attack->value_or(0), board.card(victim).defence);
      }
      break;
    default: break;
  }
  return column.left_by(board.ground(board.at(victim)).shift);
}

/// Whether some hex, or both hexes of some side, that the line passes is of a sort.
template <class Sort>
bool crosses(const Board& board, Hex from, Hex to, Sort sort) {
  if (!board.map().contains(from) || !board.map().contains(to) || distance(from, to) < 2) return false;
  return std::ranges::any_of(line_between(to, from), [&](Crossing at) { return sort(at.left) && sort(at.right); });
}

}  // namespace

TableColumn column_at(const Rules& rules, Ratio odds) { return column_reached(rules, odds.over, odds.under); }

TableColumn column_stated(const Rules& rules, const Ruling& ruling) {
  const Item* item = ruling.item("column"_word);
  const std::optional<Ratio> odds = item != nullptr ? item->value.get<Ratio>() : std::nullopt;
  return odds ? column_at(rules, *odds) : TableColumn{};
}

std::string heading_of(const Rules& rules, TableColumn column) {
  if (!column.on_table()) return "no column";
  return to_string(rules.fire.table.columns[static_cast<std::size_t>(column.place)].odds);
}

std::optional<Result> cell_at(const Rules& rules, TableColumn column, std::optional<int> face) {
  if (!column.on_table() || !face || *face < 1) return std::nullopt;
  const std::vector<std::size_t>& cells = rules.fire.table.columns[static_cast<std::size_t>(column.place)].cells;
  const auto row = static_cast<std::size_t>(*face - 1);
  return row < cells.size() ? std::optional(static_cast<Result>(cells[row])) : std::nullopt;
}

bool night_applies(const Board& board, UnitId firer, Hex target) {
  return board.weather().night && *board.rules().night.weakens[board.card(firer).sight] &&
         (board.rules().reading.lit_halving == LitHalving::stays || !board.lit(target));
}

bool within_cloud_radius(const Board& board, Hex hex) {
  for (const CloudId id : board.all<Cloud>()) {
    const Row markers = board.markers_of(id);
    int nearest = distance(hex, markers.first);
    if (board.rules().reading.radius == Radius::any_marker && nearest < 2 * markers.length) {
      for (int place = 1; place < markers.length; ++place) nearest = std::min(nearest, distance(hex, markers[place]));
    }
    if (nearest <= markers.length) return true;
  }
  return false;
}

FirePenalties penalties_of(const Board& board, UnitId firer, Hex target) {
  const Rules& rules = board.rules();
  FirePenalties penalties{.night = rules.visibility == Visibility::table && night_applies(board, firer, target)};
  if (rules.chemical == Chemical::map_wide) {
    if (board.get(battlefield::contaminated)) penalties.degraded = rules.map_wide.degraded;
  } else if (within_cloud_radius(board, board.at(firer))) {
    penalties.degraded = rules.cloud.degraded;
  }
  return penalties;
}

TableColumn direct_column(const Board& board, UnitId firer, UnitId victim, FirePenalties penalties) {
  const Rules& rules = board.rules();
  const Factors& gun = board.card(firer);
  const std::int64_t range = distance(board.at(firer), board.at(victim));
  const Ratio close = rules.fire.close.reach;
  Ratio for_range;
  if (range > gun.range) {
    for_range = rules.fire.long_range.attack;
  } else if (!gun.missile && range * close.under <= std::int64_t{gun.range} * close.over) {
    for_range = rules.fire.close.attack;
  }
  std::int64_t attack = gun.attack;
  std::int64_t defence = board.card(victim).defence;
  for (const Ratio factor :
       {for_range, penalties.night ? *rules.night.attack : Ratio{}, penalties.degraded.value_or(Ratio{})}) {
    attack *= factor.over;
    defence *= factor.under;
  }
  return column_reached(rules, attack, defence).left_by(board.ground(board.at(victim)).shift);
}

TableColumn column_due(const Board& board, const Ruling& attack, const Watch& watch) {
  const Rules& rules = board.rules();
  const UnitId victim = as<Unit>(attack.subject);
  if (const auto firer = if_a<Unit>(attack.actor)) {
    if (const std::optional<Ratio> odds = vouched_odds(watch)) return column_at(rules, *odds);
    return direct_column(board, *firer, victim, penalties_of(board, *firer, board.at(victim)));
  }
  if (const auto gas = if_a<Cloud>(attack.actor)) {
    return column_at(rules, rules.cloud.attack[board.get(cloud::strength, *gas)])
        .left_by(protection_against_gas(board, board.card(victim)));
  }
  if (const auto salvo = if_a<Mission>(attack.actor)) return mission_column(board, *salvo, victim);
  return is<Minefield>(attack.actor) ? column_at(rules, rules.artillery.mines) : TableColumn{};
}

bool line_is_blocked(const Board& board, Hex from, Hex to) {
  return crosses(board, from, to, [&](Hex hex) { return *board.ground(hex).blocks && board.map().contains(hex); });
}

int sight_limit(const Board& board, UnitId viewer, Hex hex, Profile target) {
  const Rules& rules = board.rules();
  const Hex from = board.at(viewer);
  SmallVector<Condition, 3> rows;
  const auto smoky = [&](Hex in) { return board.smoky(in); };
  if (!board.all<Smoke>().empty() && (smoky(from) || smoky(hex) || crosses(board, from, hex, smoky))) {
    rows.push_back(Condition::smoke);
  }
  const bool unlit = !board.lit(hex);
  if (board.weather().night && unlit) rows.push_back(Condition::night);
  if (board.weather().rain && (unlit || rules.reading.lit_rain != LitRain::ignored)) rows.push_back(Condition::rain);
  if (rows.empty()) rows.push_back(Condition::daylight);

  const auto limit_of = [&](Sight sight) {
    int limit = std::numeric_limits<int>::max();
    for (const Condition row : rows) limit = std::min(limit, rules.vision[row][sight][target]->value_or(-1));
    return limit;
  };
  const Sight sight = rules.visibility == Visibility::table ? board.card(viewer).sight : Sight::none;
  return std::max(limit_of(Sight::none), limit_of(sight));
}

bool has_shield(const Board& board, UnitId counter) {
  if (!board.card(counter).is_individual() || board.rules().stacks == Stacks::random) return false;
  const std::size_t counters = board.counters_in(board.at(counter)).size();
  if (board.rules().reading.alone == Alone::no_other_counter) return counters > 1;
  return counters > board.individuals_in(board.at(counter)).size();
}

int markers_due(const Board& board) {
  int markers = 0;
  for (const MissionId id : board.all<Mission>()) {
    if (board.get(mission::secret, id) || board.get(mission::munition, id) != Munition::chem) continue;
    const Weapon* weapon = board.weapon(board.get(mission::by, id));
    markers = std::max(markers, weapon == nullptr ? *board.rules().air.chem : weapon->chem->value_or(1));
  }
  return markers;
}

bool ages_in_drift_of(const Rules& rules, Side owner, Side active) {
  if (rules.reading.cloud_turn == CloudTurn::player) return true;
  return active == (rules.reading.cloud_turn == CloudTurn::own ? owner : Side::second);
}

}  // namespace rollcall::test_of_arms
