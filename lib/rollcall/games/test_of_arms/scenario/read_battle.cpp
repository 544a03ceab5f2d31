#include <string_view>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/games/test_of_arms/model/weather.h"
#include "rollcall/games/test_of_arms/scenario/factors.h"
#include "rollcall/games/test_of_arms/scenario/map.h"
#include "rollcall/games/test_of_arms/scenario/scenario.h"
#include "rollcall/input/glossary.h"
#include "rollcall/input/spelling.h"

namespace rollcall::test_of_arms {
namespace {

constexpr int most_objectives = 100;
constexpr auto unit_keys = names("id", "side", "type", "at", "in", "status", "fresh", "fired", "moved", "halted",
                                 "just_moved", "plotted", "factors");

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
    battle.types.push_back(
        {entry.key_as_name(), read_factors(entry, battle.rules, {}), static_cast<bool>(entry["kind"])});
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

}  // namespace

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

Battle read_battle(const Entry& scenario, const RuleSet& rules, Frame& frame) {
  scenario["weather"].allow_only(weather_keys, names("changed"));
  const auto& numbers = rules.read_as<Rules>();
  Map map = read_map(scenario["map"], numbers);
  Battle battle{numbers, frame.sides, frame.calendar, std::move(map), read_weather(scenario["weather"], {})};
  battle.move_unit = move_unit_of(battle.map, battle.rules);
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

}  // namespace rollcall::test_of_arms
