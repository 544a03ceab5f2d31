#include <algorithm>
#include <utility>

#include "rollcall/games/fistful_of_tows/scenario/areas.h"
#include "rollcall/games/fistful_of_tows/scenario/scenario.h"
#include "rollcall/games/fistful_of_tows/scenario/stand_values.h"

namespace rollcall::fistful_of_tows {
namespace {

/// Only what the basis would not give by itself.
void write_stand_values(const Battle& battle, const StandType& own, const StandType& basis, Node& table) {
  if (own == basis) return;
  const auto usual = columns_of(battle, basis);
  for (std::size_t place = 0; StandColumn & column : columns_of(battle, own)) {
    if (column != usual.at(place++)) table[column.key] = std::move(column.value);
  }
}

StandType type_of(const Battle& battle, const Piece& piece) {
  const auto own = std::ranges::find(battle.types, piece.sort, &NamedType::name);
  return own != battle.types.end() ? own->values : basis_of_type(battle.rules, piece.sort);
}

void write_profile(const Battle& battle, const Piece& piece, Node& unit) {
  const Profile& profile = battle[as<Stand>(piece.entity)];
  unit["type"] = piece.sort;
  if (profile.quality != Quality::average) unit["quality"] = name_of(profile.quality);
  write_stand_values(battle, profile, type_of(battle, piece), unit);
}

Node facing_node(Point facing) {
  const auto point = std::ranges::find(compass_directions, facing);
  if (point == compass_directions.end()) return facing;
  return compass_names[static_cast<std::size_t>(point - compass_directions.begin())];
}

void write_stand(const Board& board, StandId stand, Node& unit) {
  if (const auto carrier = board.get(stand::carrier, stand)) {
    unit["in"] = board.name(*carrier);
  } else {
    if (board.has_point(stand)) unit["at"] = board.at(stand);
    if (board.in_reserve(stand)) unit["arrives"] = board.get(stand::arrives, stand);
  }
  if (const Point facing = board.get(stand::facing, stand); facing != compass_directions.front()) {
    unit["facing"] = facing_node(facing);
  }
  if (board.destroyed(stand)) unit["status"] = "destroyed";
  for (const auto flag : {stand::ambush, stand::overwatch, stand::halted, stand::fired, stand::transferred}) {
    if (board.get(flag, stand)) unit[flag.name] = true;
  }
  if (const Length moved = board.get(stand::moved, stand); moved != Length{}) unit["moved"] = moved;
  if (board.get(half_turn::mover) == stand) unit["just_moved"] = true;
  for (const auto tally : {stand::hits, stand::shell_hits}) {
    if (board.get(tally, stand) != 0) unit[tally.name] = board.get(tally, stand);
  }
  for (const Name id : *board.battle[stand].weapons) {
    const Weapon& weapon = *board.battle.weapon(id);
    if (const int spent = board.shots_spent(stand, weapon); spent != 0) unit["spent"][weapon.name] = spent;
  }
}

Node& item_of(Node& scenario, std::string_view list, Entity piece) {
  return scenario[list].get<Node::List>()->at(piece.row);
}

}  // namespace

std::vector<Override> overrides_in(const Battle& battle) {
  std::vector<Override> found;
  for (const Piece& piece : battle.frame->pieces) {
    if (!is<Stand>(piece.entity)) continue;
    const StandType& profile = battle[as<Stand>(piece.entity)];
    const StandType type = type_of(battle, piece);
    if (profile == type) continue;
    const auto own = columns_of(battle, profile);
    const auto usual = columns_of(battle, type);
    for (std::size_t column = 0; column < own.size(); ++column) {
      if (own[column].value == usual[column].value) continue;
      found.push_back({piece.entity, piece.sort, std::string(own[column].key), own[column].value, usual[column].value});
    }
  }
  return found;
}

Node write_battle(const Battle& battle) {
  Node scenario = Node::table();
  if (battle.table.to != usual_table) {
    scenario["table"]["width"] = Length{battle.table.to.x};
    scenario["table"]["depth"] = Length{battle.table.to.y};
  }
  for (const Point objective : battle.objectives) scenario["objectives"].push(objective);
  for (const Rectangle& area : battle.cover) scenario["cover"].push(Node::Table{{"from", area.from}, {"to", area.to}});
  for (const Area& area : battle.areas) scenario["area"].push(write_area(battle, area));
  for (const NamedType& type : battle.types)
    write_stand_values(battle, type.values, basis_of_type(battle.rules, type.name),
                       scenario["type"][type.name] = Node::table());
  for (const Piece& piece : battle.frame->pieces) {
    Node& item = scenario[is<Stand>(piece.entity) ? "unit" : "battery"].push(
        Node::Table{{"id", piece.name}, {"side", battle.frame->sides[piece.side]}});
    if (is<Stand>(piece.entity)) write_profile(battle, piece, item);
  }
  return scenario;
}

Node all_factors(const Battle& battle, Entity piece) {
  if (!is<Stand>(piece)) return Node::table();
  const Profile& profile = battle[as<Stand>(piece)];
  Node factors = Node::Table{{"quality", name_of(profile.quality)}};
  for (StandColumn& column : columns_of(battle, profile)) {
    // Claims already read `kind` as what sort of piece it is.
    if (column.key != "kind") factors[column.key] = column.value != Node("none") ? std::move(column.value) : Node();
  }
  return factors;
}

void write_position(const Board& board, Node& scenario) {
  for (const StandId stand : board.position.all<Stand>()) write_stand(board, stand, item_of(scenario, "unit", stand));
  for (const BatteryId battery : board.position.all<Battery>()) {
    if (board.destroyed(battery)) item_of(scenario, "battery", battery)["status"] = "destroyed";
  }
  // Not as `plotted`, which can say neither that a mission was only just called nor which battery called first.
  for (const MissionId mission : board.position.all<Mission>()) {
    Node& item = scenario["mission"].push(Node::table());
    if (const auto battery = board.get(mission::battery, mission)) item["battery"] = board.name(*battery);
    item["at"] = board.get(mission::at, mission);
    item["lands"] = board.get(mission::lands, mission);
  }
}

}  // namespace rollcall::fistful_of_tows
