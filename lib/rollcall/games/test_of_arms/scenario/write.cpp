#include <algorithm>
#include <string>
#include <string_view>

#include "rollcall/games/test_of_arms/model/weather.h"
#include "rollcall/games/test_of_arms/scenario/factors.h"
#include "rollcall/games/test_of_arms/scenario/map.h"
#include "rollcall/games/test_of_arms/scenario/scenario.h"

namespace rollcall::test_of_arms {
namespace {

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

Node& entry_for(Node& scenario, std::string_view list, Entity piece) {
  return scenario[list].get<Node::List>()->at(piece.row);
}

void write_flag(Node& table, std::string_view key, bool flag) {
  if (flag) table[key] = true;
}

void write_status(const Board& board, Entity piece, Node& table) {
  if (board.status(piece) != Status::ok) table["status"] = name_of(board.status(piece));
}

void write_units(const Board& board, Node& scenario) {
  for (const UnitId id : board.all<Unit>()) {
    Node& table = entry_for(scenario, "unit", id);
    if (const std::optional<UnitId> carrier = board.carrier(id)) {
      table["in"] = board.name(*carrier);
    } else {
      table["at"] = board.at(id);
    }
    write_status(board, id, table);
    write_flag(table, "fresh", board.get(unit::fresh, id));
    write_flag(table, "fired", board.get(unit::fired, id));
    if (board.get(unit::moved, id) != 0) table["moved"] = board.spent(id).as_decimal();
    write_flag(table, "halted", board.get(unit::halted, id));
  }
  for (const Id<Mover> id : board.all<Mover>()) {
    if (const auto mover = board.get(mover::unit, id)) entry_for(scenario, "unit", *mover)["just_moved"] = true;
  }
}

void write_support(const Board& board, Node& scenario) {
  for (const BatteryId id : board.all<Battery>()) {
    Node& table = entry_for(scenario, "battery", id);
    write_flag(table, "used", board.get(battery::used, id));
    write_status(board, id, table);
    write_flag(table, "fresh", board.get(battery::fresh, id));
    if (board.get(battery::last_p, id) != LastP::none) table["last_p"] = name_of(board.get(battery::last_p, id));
    By<Munition, int> spent;
    for (const Munition munition : shells) spent[munition] = board.get(battery::spent[index(munition)], id);
    if (Node salvoes = write_salvoes(spent); salvoes != Node::table()) table["spent"] = std::move(salvoes);
  }
  for (const AircraftId id : board.all<Aircraft>()) {
    Node& table = entry_for(scenario, "aircraft", id);
    write_status(board, id, table);
    if (board.get(aircraft::spent, id) != 0) table["spent"] = board.get(aircraft::spent, id);
  }
}

void write_clouds(const Board& board, Node& scenario) {
  write_flag(scenario, "contaminated", board.get(battlefield::contaminated));
  for (const CloudId id : board.all<Cloud>()) {
    const Hex at = board.get(cloud::at, id);
    scenario["cloud"].push(
        Node::Table{{"side", board.battle().sides[board.get(cloud::side, id)]},
                    {"at", board.map().contains(at) ? Node(at) : Node(Node::List{int{at.column}, int{at.row}})},
                    {"size", board.get(cloud::size, id)},
                    {"strength", name_of(board.get(cloud::strength, id))}});
  }
  for (const Id<Exposure> id : board.all<Exposure>()) {
    const std::optional<UnitId> who = board.get(exposure::unit, id);
    if (who)
      scenario["entered"].push(Node::Table{{"unit", board.name(*who)}, {"cloud", board.get(exposure::cloud, id)}});
  }
}

template <class K>
void write_screens(const Board& board, std::string_view key, Node& scenario) {
  for (const LaidScreen& screen : screens_on<K>(board)) {
    Node& table = scenario[key].push(Node::Table{{"side", board.battle().sides[screen.side]}});
    for (const Hex hex : screen.hexes) table["hexes"].push(hex);
    if (screen.by) table["by"] = board.name(screen.by);
  }
}

void write_missions(const Board& board, Node& scenario) {
  for (const MissionId id : board.all<Mission>()) {
    const std::optional<BatteryId> target = board.get(mission::target, id);
    const std::string aim = target ? board.name(*target) : to_string(board.get(mission::at, id));
    Node& table = scenario["mission"].push(
        Node::Table{{"by", board.name(board.get(mission::by, id))},
                    {"plotted", fmt::format("{} {}", name_of(board.get(mission::munition, id)), aim)}});
    write_flag(table, "fresh", board.get(mission::fresh, id));
  }
  for (const Id<Flight> id : board.all<Flight>()) {
    scenario["flight"].push(Node::Table{{"by", board.name(board.get(flight::by, id))},
                                        {"from", board.get(flight::from, id)},
                                        {"to", board.get(flight::to, id)}});
  }
}

}  // namespace

Node write_salvoes(const By<Munition, int>& salvoes) {
  Node table = Node::table();
  for (const Munition munition : shells) {
    if (salvoes[munition] != 0) table[name_of(munition)] = salvoes[munition];
  }
  return table;
}

Node write_battle(const Battle& battle) {
  Node scenario = Node::table();
  if (battle.year) scenario["year"] = *battle.year;
  for (const Hex hex : battle.objectives) scenario["objectives"].push(hex);
  write_pieces(battle, scenario);
  write_types(battle, scenario);
  scenario["map"] = write_map(battle.map, battle.rules);
  if (battle.weather.night) scenario["weather"]["night"] = true;
  if (battle.weather.rain) scenario["weather"]["rain"] = true;
  if (battle.weather.wind != Weather{}.wind) scenario["weather"]["wind_toward"] = name_of(battle.weather.wind);
  for (const Side side : both_sides) {
    if (battle.budget[side]) scenario["budget"][battle.sides[side]] = *battle.budget[side];
  }
  return scenario;
}

void write_board(const Board& board, Node& scenario) {
  write_units(board, scenario);
  write_support(board, scenario);
  if (!board.all<NewWeather>().empty()) scenario["weather"]["changed"] = write_weather(board.weather());
  write_clouds(board, scenario);
  write_screens<Smoke>(board, "smoke", scenario);
  write_screens<Light>(board, "light", scenario);
  write_missions(board, scenario);
  for (const Id<Minefield> id : board.all<Minefield>()) scenario["map"]["mines"].push(board.get(minefield::at, id));
  for (const Id<Objective> id : board.all<Objective>()) {
    const std::optional<Side> holder = board.get(objective::held, id);
    if (holder) scenario["held"][board.battle().sides[*holder]].push(board.get(objective::at, id));
  }
}

}  // namespace rollcall::test_of_arms
