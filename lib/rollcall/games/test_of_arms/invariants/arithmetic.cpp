#include "rollcall/games/test_of_arms/invariants/arithmetic.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

namespace rollcall::test_of_arms {
namespace {

/// The columns are in order, so the place of some odds is one less than how many columns they match or beat.
TableColumn column_reached(const Rules& rules, std::int64_t attack, std::int64_t defence) {
  const auto reached = [&](const ResultTable::Column& column) {
    return ((column.odds.over * defence) - 1) / column.odds.under < attack;
  };
  return {static_cast<int>(std::ranges::count_if(rules.fire.table.columns, reached)) - 1};
}

/// Nothing moves what was never on the table, and nothing moves past its last column.
TableColumn moved_right(const Rules& rules, TableColumn column, int columns) {
  if (!column.on_table()) return column;
  return {std::clamp(column.place + columns, -1, static_cast<int>(rules.fire.table.columns.size()) - 1)};
}

/// One column of the terrain table, added up over the types in a hex.
int summed_over(const Board& board, Hex hex, Number Rules::Ground::* value) {
  int sum = 0;
  for (const Terrain type : board.map()[hex].terrain) sum += *(board.rules()[type].*value);
  return sum;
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

TableColumn column_with(const Rules& rules, std::int64_t attack, std::int64_t defence, const Modified& modified,
                        int left) {
  const TableColumn column = column_reached(rules, attack * modified.times.over, defence * modified.times.under);
  return moved_right(rules, column, modified.shift - left);
}

TableColumn mission_column(const Board& board, MissionId id, UnitId victim, const Modified& modified) {
  const Rules& rules = board.rules();
  const bool afv = board.card(victim).kind == UnitKind::afv;
  const Weapon* weapon = board.weapon(board.get(mission::by, id));
  const int cover = summed_over(board, board.at(victim), &Rules::Ground::shift);
  switch (board.get(mission::munition, id)) {
    case Munition::chem: return column_at(rules, rules.map_wide.attack, modified);
    case Munition::bomb: return column_at(rules, rules.air.bomb, modified, cover);
    case Munition::icmdp:
      return column_at(rules, afv ? rules.artillery.icmdp_afv : rules.artillery.icmdp_soft, modified, cover);
    case Munition::he:
      if (weapon == nullptr) return {};
      if (const std::optional<Ratio> odds = afv ? weapon->he_afv : weapon->he_soft)
        return column_at(rules, *odds, modified, cover);
      return column_with(rules, weapon->he_attack->value_or(0), board.card(victim).defence, modified, cover);
    default: return {};
  }
}

/// Whether some hex, or both hexes of some side, that the line passes is of a sort.
template <class Sort>
bool crosses(const Board& board, Hex from, Hex to, Sort sort) {
  if (!board.map().contains(from) || !board.map().contains(to) || distance(from, to) < 2) return false;
  return std::ranges::any_of(line_between(to, from), [&](Crossing at) { return sort(at.left) && sort(at.right); });
}

}  // namespace

TableColumn column_at(const Rules& rules, Ratio odds) { return column_reached(rules, odds.over, odds.under); }

TableColumn column_at(const Rules& rules, Ratio odds, const Modified& modified, int left) {
  return column_with(rules, odds.over, odds.under, modified, left);
}

TableColumn column_stated(const Rules& rules, const Ruling& ruling) {
  const Item* item = ruling.item("column"_word);
  const std::optional<Ratio> odds = item != nullptr ? item->value.get<Ratio>() : std::nullopt;
  return odds ? column_at(rules, *odds) : TableColumn{};
}

std::string heading_of(const Rules& rules, TableColumn column) {
  if (!column.on_table()) return "no column";
  return to_string(rules.fire.table.columns[static_cast<std::size_t>(column.place)].odds);
}

TableDice dice_due(const Rules& rules) {
  switch (*rules.fire.die) {
    case TableDie::d6: return {1, 6};
    case TableDie::d10: return {1, 10};
    case TableDie::two_d6: return {2, 6};
    case TableDie::rows: break;
  }
  return {1, static_cast<int>(rules.fire.table.columns.back().cells.size())};
}

std::optional<Result> result_at(const Board& board, TableColumn column, int roll, Entity subject) {
  if (!column.on_table()) return std::nullopt;
  const ResultTable& table = board.rules().fire.table;
  const std::vector<std::size_t>& cells = table.columns[static_cast<std::size_t>(column.place)].cells;
  const auto row = static_cast<std::size_t>(std::max(0, roll - table.first_row));
  const std::size_t cell = row < cells.size() ? cells[row] : cells.back();
  for (const OwnResult& own : board.rules().results) {
    if (own.letter != table.results[cell]) continue;
    const bool vehicle = is<Unit>(subject) && board.card(as<Unit>(subject)).is_vehicle();
    return own.effect[vehicle ? Profile::vehicle : Profile::foot];
  }
  return static_cast<Result>(cell);
}

int modifier_due(const Board& board, const Ruling& attack, const Watch& watch) {
  const int house = watch.modified(attack).plus;
  if (!is<Unit>(attack.subject)) return house;
  const int terrain = summed_over(board, board.at(as<Unit>(attack.subject)), &Rules::Ground::drm);
  if (is<Unit>(attack.actor)) return house + terrain + vouched_number(watch, "drm"_word);
  const std::optional<MissionId> salvo = if_a<Mission>(attack.actor);
  return house + (salvo && board.get(mission::munition, *salvo) != Munition::chem ? terrain : 0);
}

std::optional<Result> result_due(const Board& board, TableColumn column, const Ruling& attack, const Watch& watch) {
  const Roll* roll = roll_of(watch.episode(), watch.event());
  const TableDice dice = dice_due(board.rules());
  if (roll == nullptr || std::ssize(roll->faces) != dice.count) return std::nullopt;
  int total = modifier_due(board, attack, watch);
  for (const Face& face : roll->faces) {
    if (face.value < 1 || face.value > dice.sides) return std::nullopt;
    total += face.value;
  }
  return result_at(board, column, total, attack.subject);
}

GunFactors factors_for(const Board& board, UnitId firer, UnitId target) {
  const Factors& card = board.card(firer);
  const bool soft = board.card(target).kind != UnitKind::afv;
  return {soft && card.attack_soft ? *card.attack_soft : card.attack,
          soft && card.range_soft ? *card.range_soft : card.range};
}

bool has_range_to(const Board& board, UnitId firer, UnitId target) {
  const int own = factors_for(board, firer, target).range;
  const int range = distance(board.at(firer), board.at(target));
  const Ratio far = board.rules().fire.long_range.reach;
  return range <= own || (!board.card(firer).missile && range * far.under <= own * far.over);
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

FireShares shares_in(const Board& board, const Ruling& attack, const Watch& watch) {
  FireShares shares;
  for (const UnitId firer : firers_of(board, attack, watch))
    shares.push_back({firer, penalties_of(board, firer, board.at(as<Unit>(attack.subject)))});
  return shares;
}

// Every share is reckoned over the denominators of all four multipliers, whether or not it has them.
TableColumn direct_column(const Board& board, const FireShares& shares, const Ruling& ruling, const Watch& watch) {
  const UnitId victim = as<Unit>(ruling.subject);
  const Rules& rules = board.rules();
  const Ratio close = rules.fire.close.reach;
  Ratio degraded;
  for (const FireShare& share : shares) degraded = share.penalties.degraded.value_or(degraded);
  const std::array<Ratio, 4> multipliers{rules.fire.close.attack, rules.fire.long_range.attack, rules.night.attack,
                                         degraded};

  std::int64_t attack = 0;
  for (const auto& [firer, penalties] : shares) {
    if (!has_range_to(board, firer, victim)) continue;
    const GunFactors gun = factors_for(board, firer, victim);
    const std::int64_t range = distance(board.at(firer), board.at(victim));
    const bool is_close =
        range <= gun.range && !board.card(firer).missile && range * close.under <= std::int64_t{gun.range} * close.over;
    const std::array applies{is_close, range > gun.range, penalties.night, penalties.degraded.has_value()};
    std::int64_t share = gun.attack;
    for (std::size_t i = 0; i < applies.size(); ++i)
      share *= applies.at(i) ? multipliers.at(i).over : multipliers.at(i).under;
    attack += share;
  }
  std::int64_t defence = board.card(victim).defence;
  for (const Ratio multiplier : multipliers) defence *= multiplier.under;
  const int cover = summed_over(board, board.at(victim), &Rules::Ground::shift);
  return column_with(rules, attack, defence, watch.modified(ruling), cover - vouched_number(watch, "shift"_word));
}

TableColumn column_due(const Board& board, const Ruling& attack, const Watch& watch) {
  const Rules& rules = board.rules();
  const UnitId victim = as<Unit>(attack.subject);
  if (is<Unit>(attack.actor)) {
    if (const std::optional<Ratio> odds = vouched_odds(watch))
      return moved_right(rules, column_at(rules, *odds), vouched_number(watch, "shift"_word));
    return direct_column(board, shares_in(board, attack, watch), attack, watch);
  }
  const Modified modified = watch.modified(attack);
  if (const auto gas = if_a<Cloud>(attack.actor)) {
    return column_at(rules, rules.cloud.attack[board.get(cloud::strength, *gas)], modified,
                     protection_against_gas(board, board.card(victim)));
  }
  if (const auto salvo = if_a<Mission>(attack.actor)) return mission_column(board, *salvo, victim, modified);
  return is<Minefield>(attack.actor) ? column_at(rules, rules.artillery.mines, modified) : TableColumn{};
}

std::optional<MovePoints> price_of_step(const Board& board, UnitId mover, Hex from, Hex to) {
  const Map& map = board.map();
  const Profile profile = board.card(mover).profile();
  if (!map.contains(to)) return std::nullopt;
  if (map.road_joins(to, from)) return board.rules().road[profile];
  MovePoints price;
  for (const Terrain type : map[to].terrain) {
    const std::optional<MovePoints> cost = board.rules()[type].cost[profile];
    if (!cost) return std::nullopt;
    price = std::max(price, *cost);
  }
  for (const Feature type : map.features_between(to, from)) {
    const std::optional<MovePoints> cost = board.rules()[type].cost[profile];
    if (!cost) return std::nullopt;
    price += *cost;
  }
  return price;
}

// A hex blocks when the slope from the target up to its top is steeper than that up to the firer.
bool line_is_blocked(const Board& board, Hex from, Hex to) {
  const Map& map = board.map();
  const int rise_to_firer = map[from].level - map[to].level;
  return crosses(board, from, to, [&](Hex hex) {
    int height = 0;
    for (const Terrain type : map[hex].terrain) {
      if (*board.rules()[type].blocks) height = std::max(height, *board.rules()[type].height);
    }
    const int rise_to_top = map[hex].level + height - map[to].level;
    if (!map.contains(hex)) return false;
    return rise_to_firer == 0 ? rise_to_top > 0 : rise_to_top * distance(to, from) > rise_to_firer * distance(to, hex);
  });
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

bool has_shield(const Board& board, UnitId counter, const Watch& watch) {
  if (!board.card(counter).is_individual() || board.rules().stacks == Stacks::random) return false;
  if (watch.waived("stacks.individual"_rule, counter)) return false;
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
