#include <algorithm>
#include <array>
#include <utility>

#include "rollcall/games/fistful_of_tows/scenario/scenario.h"

namespace rollcall::fistful_of_tows {
namespace {

/// One of a stand's factors, as a scenario has it.
struct StandColumn {
  std::string_view key;
  Node value;
  ValueId source{};  ///< None if the scenario gives it.
};

std::array<StandColumn, 7> columns_of(const StandType& type) {
  const auto optional = [](std::string_view key, const auto& cited) {
    return StandColumn{key, *cited ? Node(**cited) : Node("none"), cited.source};
  };
  return {StandColumn{"kind", name_of(*type.kind), type.kind.source},
          optional("close", type.close),
          optional("front", type.front),
          optional("flank", type.flank),
          optional("penetration", type.penetration),
          optional("rate", type.rate),
          StandColumn{"carries", *type.carries, type.carries.source}};
}

void write_profile(const Profile& profile, const std::string& type, Node& unit) {
  unit["type"] = type;
  if (profile.quality != Quality::average) unit["quality"] = name_of(profile.quality);
  for (StandColumn& column : columns_of(profile)) {
    if (column.source == ValueId{}) unit[column.key] = std::move(column.value);
  }
}

Node facing_node(Point facing) {
  const auto* point = std::ranges::find(compass_directions, facing);
  if (point == compass_directions.end()) return facing;
  return compass_names[static_cast<std::size_t>(point - compass_directions.begin())];
}

void write_stand(const Board& board, StandId stand, Node& unit) {
  if (const auto carrier = board.get(stand::carrier, stand)) {
    unit["in"] = board.name(*carrier);
  } else {
    unit["at"] = board.at(stand);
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
}

Node& item_of(Node& scenario, std::string_view list, Entity piece) {
  return scenario[list].get<Node::List>()->at(piece.row);
}

}  // namespace

std::vector<Override> overrides_in(const Battle& battle, const RuleSet& values) {
  std::vector<Override> found;
  for (const Piece& piece : battle.frame->pieces) {
    if (!is<Stand>(piece.entity)) continue;
    const auto own = columns_of(battle[as<Stand>(piece.entity)]);
    const auto usual = columns_of(read_stand_type(values, piece.sort));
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
  for (const Piece& piece : battle.frame->pieces) {
    Node& item = scenario[is<Stand>(piece.entity) ? "unit" : "battery"].push(
        Node::Table{{"id", piece.name}, {"side", battle.frame->sides[piece.side]}});
    if (is<Stand>(piece.entity)) write_profile(battle[as<Stand>(piece.entity)], piece.sort, item);
  }
  return scenario;
}

Node all_factors(const Battle& battle, Entity piece) {
  if (!is<Stand>(piece)) return Node::table();
  const Profile& profile = battle[as<Stand>(piece)];
  const auto if_any = [](const auto& value) { return *value ? Node(**value) : Node(); };
  return Node::Table{{"quality", name_of(profile.quality)},
                     {"close", if_any(profile.close)},
                     {"front", if_any(profile.front)},
                     {"flank", if_any(profile.flank)},
                     {"penetration", if_any(profile.penetration)},
                     {"rate", if_any(profile.rate)},
                     {"carries", *profile.carries}};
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
