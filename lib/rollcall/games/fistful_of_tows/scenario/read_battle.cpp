#include <algorithm>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/games/fistful_of_tows/rules/range.h"
#include "rollcall/games/fistful_of_tows/scenario/areas.h"
#include "rollcall/games/fistful_of_tows/scenario/scenario.h"
#include "rollcall/games/fistful_of_tows/scenario/stand_values.h"

namespace rollcall::fistful_of_tows {
namespace {

constexpr auto unit_keys =
    names("id", "side", "type", "quality", "at", "in", "facing", "status", "overwatch", "ambush", "arrives", "fired",
          "moved", "just_moved", "transferred", "halted", "hits", "shell_hits", "spent");

/// The scenario's own types, and then the rule set's that those do not replace.
std::vector<const NamedType*> types_to_choose_from(const Battle& battle) {
  std::vector<const NamedType*> types;
  types.reserve(battle.types.size() + battle.rules.stands.size());
  for (const NamedType& own : battle.types) types.push_back(&own);
  for (const NamedType& usual : battle.rules.stands) {
    if (std::ranges::count(battle.types, usual.name, &NamedType::name) == 0) types.push_back(&usual);
  }
  return types;
}

void name_weapons(const Entry& scenario, const Battle& battle, Frame& frame) {
  for (const Weapon& weapon : battle.weapons) {
    if (const std::string* other = frame.names.find(weapon.id))
      scenario.complain(fmt::format("a log cannot tell the weapons {} and {} apart; rename one", *other, weapon.name));
    frame.names.add(weapon.name);
  }
}

void read_own_types(const Entry& table, Battle& battle) {
  const std::vector<Entry> types = table.members();
  if (types.size() > limits::pieces)
    return table.complain(fmt::format("a scenario may have at most {} types", limits::pieces));
  for (const Entry& entry : types) {
    entry.allow_only(type_keys);
    NamedType type{entry.key_as_name(), basis_of_type(battle.rules, entry.key())};
    read_stand_values(entry, battle, type.values);
    battle.types.push_back(std::move(type));
  }
}

void read_stands(const Entry& units, Battle& battle, Frame& frame) {
  const std::vector<const NamedType*> types = types_to_choose_from(battle);
  std::vector<std::string_view> type_names(types.size());
  std::ranges::transform(types, type_names.begin(), &NamedType::name);
  for (const Entry& unit : units.items(limits::pieces)) {
    unit.allow_only(unit_keys, type_keys);
    const StandId stand(battle.stands.size());
    std::string name = unit.required("id").name();
    const Side side = read_side(unit.required("side"), frame);
    const std::size_t row = unit.required("type").choice(type_names);
    Profile profile{types[row]->values, side, unit["quality"].choice(Quality::average), row < battle.types.size()};
    read_stand_values(unit, battle, profile);
    if (std::ssize(*profile.weapons) > limits::weapons_of_a_stand) {
      unit.complain(fmt::format("{} has more than the limit of {} weapons", name, limits::weapons_of_a_stand));
      profile.weapons = {};
    }
    profile.reach = longest_range(battle.rules, profile);
    for (const Name weapon : *profile.weapons)
      profile.reach = std::max(profile.reach, longest_range(battle.rules, *battle.weapon(weapon)));
    battle.forces[side].push_back(stand);
    if (*profile.kind == StandKind::infantry) battle.infantry[side].push_back(stand);
    battle.stands.push_back(std::move(profile));
    frame.pieces.add({std::move(name), side, stand, types[row]->name});
  }
}

void read_batteries(const Entry& batteries, Frame& frame) {
  std::size_t row = 0;
  for (const Entry& battery : batteries.items(limits::pieces)) {
    battery.allow_only({"id", "side", "status", "plotted"});
    std::string name = battery.required("id").name();
    frame.pieces.add({std::move(name), read_side(battery.required("side"), frame), BatteryId(row++), "battery"});
  }
}

void read_ground(const Entry& scenario, Battle& battle) {
  const Entry table = scenario["table"];
  table.allow_only({"width", "depth"});
  const Length width = table["width"].length({1, limits::table_inches}, {usual_table.x});
  const Length depth = table["depth"].length({1, limits::table_inches}, {usual_table.y});
  battle.table.to = {width.hundredths, depth.hundredths};
  for (const Entry& area : scenario["cover"].items(limits::pieces)) {
    area.allow_only({"from", "to"});
    const Point from = area.required("from").point();
    battle.cover.push_back(Rectangle::between(from, area.required("to").point()));
  }
  for (const Entry& objective : scenario["objectives"].items(limits::pieces)) {
    battle.objectives.push_back(on_table(battle, objective, objective.point()));
  }
}

}  // namespace

Point on_table(const Battle& battle, const Entry& entry, Point point) {
  if (battle.table.holds(point)) return point;
  entry.complain(fmt::format("{} is off the table, which runs from 0,0 to {}", point, battle.table.to));
  return {};
}

Battle read_battle(const Entry& scenario, const RuleSet& values, Frame& frame) {
  Battle battle{.rules = values.read_as<Rules>(), .weapons = read_weapons(values)};
  name_weapons(scenario, battle, frame);
  read_ground(scenario, battle);
  read_areas(scenario["area"], values, battle);
  read_own_types(scenario["type"], battle);
  read_stands(scenario["unit"], battle, frame);
  read_batteries(scenario["battery"], frame);
  return battle;
}

}  // namespace rollcall::fistful_of_tows
