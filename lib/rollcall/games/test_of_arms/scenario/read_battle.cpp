#include <algorithm>
#include <string_view>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/games/test_of_arms/scenario/scenario.h"
#include "rollcall/input/glossary.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"

namespace rollcall::test_of_arms {
namespace {

constexpr Bounds factor_bounds{0, 999};
constexpr Bounds year_bounds{0, 9999};
constexpr int most_hexes = limits::map_hexes * limits::map_hexes;
constexpr int most_objectives = 100;
constexpr auto factor_keys = names("kind", "attack", "range", "defence", "move", "missile", "enclosed", "built",
                                   "carries", "sight", "chem_suits", "platoon", "mortar");
constexpr auto unit_keys = names("id", "side", "type", "at", "in", "status", "fresh", "fired", "moved", "halted",
                                 "just_moved", "plotted", "factors");

Map read_map(const Entry& entry) {
  entry.allow_only({"columns", "rows", "woods", "town", "hill", "water", "mines"});
  const int columns = entry["columns"].number({1, limits::map_hexes}, Map::usual_size);
  Map map(columns, entry["rows"].number({1, limits::map_hexes}, Map::usual_size));
  for (const Terrain terrain : {Terrain::woods, Terrain::town, Terrain::hill, Terrain::water}) {
    for (const Entry& item : entry[name_of(terrain)].items(most_hexes)) {
      const Hex hex = read_hex(item, map);
      if (hex != item.hex()) continue;
      if (map[hex] != Terrain::clear && map[hex] != terrain) {
        item.complain(fmt::format("{} cannot be both {} and {}", hex, name_of(map[hex]), name_of(terrain)));
      }
      map.set(hex, terrain);
    }
  }
  return map;
}

Weather read_weather(const Entry& entry) {
  entry.allow_only({"night", "rain", "wind_toward"});
  return {entry["night"].flag(), entry["rain"].flag(), entry["wind_toward"].choice(Weather{}.wind)};
}

/// A row of the artillery table, among those that can be mounted so.
std::size_t read_weapon(const Entry& entry, const Rules& rules, Mounting mounting) {
  SmallVector<std::string_view, 8> choices;
  SmallVector<std::size_t, 8> rows;
  for (std::size_t row = 0; row < rules.artillery.types.size(); ++row) {
    const Weapon& weapon = rules.artillery.types[row];
    if (weapon.mounting != mounting && weapon.mounting != Mounting::either) continue;
    choices.emplace_back(weapon.name);
    rows.push_back(row);
  }
  const std::size_t chosen = entry.choice({choices.data(), choices.size()});
  return rows.empty() ? 0 : rows[chosen];
}

struct PrintedFactor {
  std::string_view key;
  int Factors::* member;
  Bounds bounds = factor_bounds;
};
/// In the order in which a counter shows them.
constexpr std::array printed_factors{PrintedFactor{"attack", &Factors::attack}, PrintedFactor{"range", &Factors::range},
                                     PrintedFactor{"defence", &Factors::defence, {1, factor_bounds.most}},
                                     PrintedFactor{"move", &Factors::move}};

/// `"7-8-9-5"` or `[7, 8, 9, 5]`: a number for each of `printed_factors`, or none at all.
std::vector<int> read_factor_row(const Entry& row) {
  std::vector<int> numbers;
  if (!row) return numbers;
  std::vector<std::optional<std::int64_t>> given;
  for (const Entry& item : row.items(limits::pieces)) {
    const std::string text = plain_punctuation(as_text(*item.node()).value_or(""));
    for (const std::string_view part : split(text, '-')) given.push_back(parse_integer(trim(part)));
  }
  if (given.size() != printed_factors.size() || std::ranges::count(given, std::optional<std::int64_t>()) > 0) {
    row.complain(
        fmt::format(R"("factors" should be four numbers, attack-range-defence-move, such as "6-6-8-5", not {})",
                    describe(*row.node())));
    return numbers;
  }
  for (const auto& [key, member, bounds] : printed_factors) {
    const std::int64_t number = given[numbers.size()].value_or(0);
    if (number < bounds.least || number > bounds.most) {
      row.complain(fmt::format(R"(the {} in "factors" should be from {} to {}, not {})", key, bounds.least, bounds.most,
                               number));
      return {};
    }
    numbers.push_back(static_cast<int>(number));
  }
  return numbers;
}

void read_printed_factors(const Entry& entry, Factors& factors) {
  const std::vector<int> row = read_factor_row(entry["factors"]);
  for (std::size_t place = 0; place < printed_factors.size(); ++place) {
    const auto& [key, member, bounds] = printed_factors.at(place);
    factors.*member = entry[key].number(bounds, row.empty() ? factors.*member : row[place]);
    if (row.empty() || factors.*member == row[place]) continue;
    entry[key].complain(fmt::format(R"("{}" is {}, but "factors" (attack-range-defence-move) gives {}; leave one out)",
                                    key, factors.*member, row[place]));
  }
}

/// What the entry does not give stays as it is in `factors`.
Factors read_factors(const Entry& entry, const Rules& rules, Factors factors) {
  factors.kind = entry["kind"].choice(factors.kind);
  read_printed_factors(entry, factors);
  factors.carries = entry["carries"].number(factor_bounds, factors.carries);
  factors.built = entry["built"].number(year_bounds, factors.built);
  factors.missile = entry["missile"].flag(factors.missile);
  factors.enclosed = entry["enclosed"].flag(factors.enclosed);
  factors.chem_suits = entry["chem_suits"].flag(factors.chem_suits);
  factors.sight = entry["sight"].choice(factors.sight);
  factors.platoon = entry["platoon"].name(factors.platoon);
  if (const Entry mortar = entry["mortar"]) factors.mortar = read_weapon(mortar, rules, Mounting::mortar);
  return factors;
}

/// Calls `visit` with the key and both values of each factor, the kind apart, that is not as in `base`.
template <class Visit>
void for_each_own_factor(const Factors& factors, const Factors& base, const Rules& rules, Visit visit) {
  const auto compare = [&]<class T>(std::string_view key, T Factors::* member) {
    if (factors.*member != base.*member) visit(key, Node(factors.*member), Node(base.*member));
  };
  compare("attack", &Factors::attack);
  compare("range", &Factors::range);
  compare("defence", &Factors::defence);
  compare("move", &Factors::move);
  compare("missile", &Factors::missile);
  compare("enclosed", &Factors::enclosed);
  compare("built", &Factors::built);
  compare("carries", &Factors::carries);
  if (factors.sight != base.sight) visit("sight", Node(name_of(factors.sight)), Node(name_of(base.sight)));
  compare("chem_suits", &Factors::chem_suits);
  compare("platoon", &Factors::platoon);
  const auto mortar = [&](const Factors& of) {
    return Node(of.mortar ? rules.artillery.types[*of.mortar].name : "none");
  };
  if (factors.mortar != base.mortar) visit("mortar", mortar(factors), mortar(base));
}

void write_factors(const Factors& factors, const Factors& base, bool with_kind, const Rules& rules, Node& table) {
  if (with_kind) table["kind"] = name_of(factors.kind);
  for_each_own_factor(factors, base, rules,
                      [&](std::string_view key, Node value, const Node& /*usual*/) { table[key] = std::move(value); });
}

Identity read_identity(const Entry& entry, const Frame& frame) {
  return {entry.required("id").name(), read_side(entry.required("side"), frame)};
}

void read_types(const Entry& table, Battle& battle) {
  const std::vector<Entry> types = table.members();
  if (types.size() > limits::pieces) {
    table.complain(fmt::format("a scenario may have at most {} types", limits::pieces));
    return;
  }
  for (const Entry& entry : types) {
    entry.allow_only(factor_keys, names("factors"));
    const Node name(entry.key());
    Problems unusable;
    if (Entry(name, unusable).name() != entry.key() || entry.key().empty()) {
      entry.complain("a type's name should be short, and on one line with single spaces");
    }
    battle.types.push_back(
        {std::string(entry.key()), read_factors(entry, battle.rules, {}), static_cast<bool>(entry["kind"])});
  }
}

std::optional<std::size_t> read_type_of(const Entry& entry, std::span<const std::string_view> types) {
  if (!entry) return std::nullopt;
  if (types.empty()) {
    entry.complain(fmt::format("there is no type \"{0}\": give its values under [type.{0}]", entry.name()));
    return std::nullopt;
  }
  const std::size_t type = entry.choice(types, types.size());
  return type < types.size() ? std::optional(type) : std::nullopt;
}

void read_units(const Entry& list, Battle& battle, Frame& frame) {
  std::vector<std::string_view> type_names;
  type_names.reserve(battle.types.size());
  for (const UnitType& type : battle.types) type_names.emplace_back(type.name);
  for (const Entry& entry : list.items(limits::pieces)) {
    entry.allow_only(unit_keys, factor_keys);
    const std::optional<std::size_t> type = read_type_of(entry["type"], type_names);
    if (type ? !battle.types[*type].has_kind : !entry["type"]) entry.required("kind");
    const UnitId id(battle.units.size());
    const UnitCard& card = battle.units.emplace_back(
        UnitCard{read_identity(entry, frame),
                 read_factors(entry, battle.rules, type ? battle.types[*type].factors : Factors{}), type});
    frame.pieces.add({card.name, card.side, id, std::string(name_of(card.kind))});
    battle.forces[card.side].push_back(id);
    if (card.is_individual()) battle.individuals.push_back(id);
    if (card.mortar) battle.guns[card.side].emplace_back(id);
  }
}

void read_batteries(const Entry& list, Battle& battle, Frame& frame) {
  for (const Entry& entry : list.items(limits::pieces)) {
    entry.allow_only({"id", "side", "type", "salvoes", "spent", "used", "status", "fresh", "last_p", "plotted"});
    const BatteryId id(battle.batteries.size());
    BatteryCard& card = battle.batteries.emplace_back(
        BatteryCard{read_identity(entry, frame), read_weapon(entry.required("type"), battle.rules, Mounting::battery)});
    if (const Entry salvoes = entry["salvoes"]) card.salvoes = read_salvoes(salvoes);
    frame.pieces.add({card.name, card.side, id, "battery"});
    battle.guns[card.side].emplace_back(id);
  }
}

void read_aircraft(const Entry& list, Battle& battle, Frame& frame) {
  for (const Entry& entry : list.items(limits::pieces)) {
    entry.allow_only({"id", "side", "bombs", "spent", "status", "plotted"});
    const AircraftId id(battle.aircraft.size());
    const AircraftCard& card =
        battle.aircraft.emplace_back(AircraftCard{read_identity(entry, frame), entry["bombs"].number(factor_bounds)});
    frame.pieces.add({card.name, card.side, id, "aircraft"});
  }
}

Node write_identity(const Battle& battle, const Identity& identity) {
  return Node::Table{{"id", identity.name}, {"side", battle.sides[identity.side]}};
}

void write_pieces(const Battle& battle, Node& scenario) {
  for (const UnitCard& card : battle.units) {
    Node& unit = scenario["unit"].push(write_identity(battle, card));
    const UnitType plain;
    const UnitType& type = card.type ? battle.types[*card.type] : plain;
    if (card.type) unit["type"] = type.name;
    write_factors(card, type.factors, !type.has_kind || card.kind != type.factors.kind, battle.rules, unit);
  }
  for (const BatteryCard& card : battle.batteries) {
    Node& battery = scenario["battery"].push(write_identity(battle, card));
    battery["type"] = battle.rules.artillery.types[card.weapon].name;
    if (card.salvoes) battery["salvoes"] = write_salvoes(*card.salvoes);
  }
  for (const AircraftCard& card : battle.aircraft) {
    scenario["aircraft"].push(write_identity(battle, card))["bombs"] = card.bombs;
  }
}

/// Only those that some unit is of.
void write_types(const Battle& battle, Node& scenario) {
  for (std::size_t row = 0; row < battle.types.size(); ++row) {
    if (std::ranges::none_of(battle.units, [&](const UnitCard& card) { return card.type == row; })) continue;
    const UnitType& type = battle.types[row];
    write_factors(type.factors, {}, type.has_kind, battle.rules, scenario["type"][type.name] = Node::table());
  }
}

Node write_map(const Map& map) {
  Node table = Node::Table{{"columns", map.columns()}, {"rows", map.rows()}};
  for (const Terrain terrain : {Terrain::woods, Terrain::town, Terrain::hill, Terrain::water}) {
    for (std::size_t place = 0; place < map.size(); ++place) {
      if (map[map.hex_at(place)] == terrain) table[name_of(terrain)].push(map.hex_at(place));
    }
  }
  return table;
}

}  // namespace

Hex read_hex(const Entry& entry, const Map& map) {
  const Hex corner(1, 1);
  const Hex hex = entry.hex(corner);
  if (map.contains(hex)) return hex;
  entry.complain(fmt::format("{} is off the map, which runs from 0101 to {}", hex, Hex(map.columns(), map.rows())));
  return corner;
}

BySide<Entry> entries_by_side(const Entry& table, const BySide<std::string>& sides) {
  table.allow_only({sides[Side::first], sides[Side::second]});
  return {{table[sides[Side::first]], table[sides[Side::second]]}};
}

By<Munition, int> read_salvoes(const Entry& table) {
  const auto keys = names_of(Munition{});
  const auto kinds = std::span(keys).first(shells.size());
  By<Munition, int> salvoes;
  By<Munition, std::string_view> given;
  for (const Entry& entry : table.members()) {
    const auto place = place_of_meaning(entry.key(), kinds, Sense::verb);
    if (!place) {
      entry.complain(fmt::format("unknown key {} in {}{}", in_quotes(entry.key()), in_quotes(table.key()),
                                 suggestion(entry.key(), kinds)));
      continue;
    }
    const auto munition = static_cast<Munition>(*place);
    if (const std::string_view earlier = std::exchange(given[munition], entry.key()); !earlier.empty())
      entry.complain(fmt::format("{} is given twice, also as {}", in_quotes(entry.key()), in_quotes(earlier)));
    salvoes[munition] = entry.number(factor_bounds);
  }
  return salvoes;
}

Node write_salvoes(const By<Munition, int>& salvoes) {
  Node table = Node::table();
  for (const Munition munition : shells) {
    if (salvoes[munition] != 0) table[name_of(munition)] = salvoes[munition];
  }
  return table;
}

Battle read_battle(const Entry& scenario, const RuleSet& rules, Frame& frame) {
  Battle battle{Rules(rules), frame.sides, frame.calendar, read_map(scenario["map"]),
                read_weather(scenario["weather"])};
  for (const Entry& item : scenario["objectives"].items(most_objectives)) {
    const Hex hex = read_hex(item, battle.map);
    if (!holds(battle.objectives, hex)) battle.objectives.push_back(hex);
  }
  if (const Entry year = scenario["year"]) battle.year = year.number(year_bounds);
  const BySide<Entry> budget = entries_by_side(scenario["budget"], frame.sides);
  for (const Side side : both_sides) {
    if (budget[side]) battle.budget[side] = budget[side].number({0, limits::number});
  }
  read_types(scenario["type"], battle);
  read_units(scenario["unit"], battle, frame);
  read_batteries(scenario["battery"], battle, frame);
  read_aircraft(scenario["aircraft"], battle, frame);
  return battle;
}

std::vector<Override> overrides_in(const Battle& battle) {
  std::vector<Override> found;
  for (std::size_t row = 0; row < battle.units.size(); ++row) {
    const UnitCard& card = battle.units[row];
    if (!card.type) continue;
    const UnitType& type = battle.types[*card.type];
    const auto note = [&](std::string_view key, Node value, Node usual) {
      const bool is_own = key == "platoon" || (key == "sight" && type.factors.sight == Sight::none) ||
                          (key == "chem_suits" && card.chem_suits);
      if (!is_own) found.push_back({UnitId(row), type.name, std::string(key), std::move(value), std::move(usual)});
    };
    if (type.has_kind && card.kind != type.factors.kind) note("kind", name_of(card.kind), name_of(type.factors.kind));
    for_each_own_factor(card, type.factors, battle.rules, note);
  }
  return found;
}

Node all_factors(const Battle& battle, Entity piece) {
  if (is<Battery>(piece)) return Node::Table{{"type", {}}, {"salvoes", {}}};
  if (is<Aircraft>(piece)) return Node::Table{{"bombs", battle.aircraft[piece.row].bombs}};
  const UnitCard& card = battle.units[piece.row];
  Node factors = Node::Table{{"type", {}}};
  for (const std::string_view key : factor_keys) factors[key];
  const Factors unlike_any{.attack = -1, .range = -1, .defence = -1, .move = -1, .carries = -1};
  write_factors(card, unlike_any, true, battle.rules, factors);
  return factors;
}

Node write_battle(const Battle& battle) {
  Node scenario = Node::table();
  if (battle.year) scenario["year"] = *battle.year;
  for (const Hex hex : battle.objectives) scenario["objectives"].push(hex);
  write_pieces(battle, scenario);
  write_types(battle, scenario);
  scenario["map"] = write_map(battle.map);
  if (battle.weather.night) scenario["weather"]["night"] = true;
  if (battle.weather.rain) scenario["weather"]["rain"] = true;
  if (battle.weather.wind != Weather{}.wind) scenario["weather"]["wind_toward"] = name_of(battle.weather.wind);
  for (const Side side : both_sides) {
    if (battle.budget[side]) scenario["budget"][battle.sides[side]] = *battle.budget[side];
  }
  return scenario;
}

}  // namespace rollcall::test_of_arms
