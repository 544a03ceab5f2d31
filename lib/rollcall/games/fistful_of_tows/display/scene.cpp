#include "rollcall/games/fistful_of_tows/display/scene.h"

#include <cmath>
#include <numbers>

#include "rollcall/core/text.h"
#include "rollcall/games/fistful_of_tows/rules/fire_at_armour.h"
#include "rollcall/games/fistful_of_tows/rules/line_of_fire.h"
#include "rollcall/games/fistful_of_tows/rules/terrain.h"
#include "rollcall/games/fistful_of_tows/rules/victory.h"

namespace rollcall::fistful_of_tows {
namespace {

Scene::Symbol symbol_of(const StandType& type) {
  if (*type.kind == StandKind::infantry) return Scene::Symbol::infantry;
  if (*type.kind == StandKind::gun) return Scene::Symbol::anti_tank;
  if (!type.armoured()) return Scene::Symbol::truck;
  return *type.carries > 0 ? Scene::Symbol::carrier : Scene::Symbol::armour;
}

/// `pen 5×4, armour 4/2, close 6"`, leaving out what it lacks.
std::string factors_of(const Battle& battle, const StandType& type) {
  std::string text =
      can_fire_at_armour(type) ? fmt::format("pen {}×{}", **type.penetration, **type.rate) : "small arms";
  if (type.armoured()) text += fmt::format(", armour {}/{}", type.front->value_or(0), type.flank->value_or(0));
  if (*type.close) text += fmt::format(", close {}\"", **type.close);
  if (*type.move) text += fmt::format(", move {}\"", **type.move);
  for (const Name weapon : *type.weapons) text += ", " + battle.weapon(weapon)->name;
  return text;
}

int degrees_of(Point facing) {
  const double radians = std::atan2(static_cast<double>(facing.x), static_cast<double>(facing.y));
  return static_cast<int>((std::lround(radians * 180 / std::numbers::pi) + 360) % 360);
}

std::vector<std::string> notes_on(const Board& board, StandId stand) {
  std::vector<std::string> notes;
  if (board.destroyed(stand)) return notes;
  if (const Quality quality = board.battle[stand].quality; quality != Quality::average)
    notes.emplace_back(name_of(quality));
  if (board.in_reserve(stand)) {
    notes.push_back(fmt::format("arrives in turn {} at {}", board.get(stand::arrives, stand), board.at(stand)));
  }
  for (const auto flag : {stand::ambush, stand::overwatch, stand::halted, stand::fired}) {
    if (board.get(flag, stand)) notes.emplace_back(flag.name);
  }
  if (const Length moved = board.get(stand::moved, stand); moved > Length{})
    notes.push_back(fmt::format("moved {}\"", moved));
  if (board.get(stand::transferred, stand)) notes.emplace_back(board.mounted(stand) ? "has mounted" : "has dismounted");
  if (board.deployed(stand) && in_cover(board.battle, board.at(stand))) notes.emplace_back("in cover");
  if (board.deployed(stand)) {
    for_each_terrain(board.battle, terrain_at(board.battle, board.at(stand)),
                     [&](const Terrain& terrain) { notes.push_back("in " + terrain.name); });
  }
  for (const Name id : *board.battle[stand].weapons) {
    const Weapon& weapon = *board.battle.weapon(id);
    if (board.ammunition_of(stand, weapon))
      notes.push_back(fmt::format("{}: {} left", weapon.name, **weapon.shots - board.shots_spent(stand, weapon)));
  }
  if (const int hits = board.get(stand::hits, stand) + board.get(stand::shell_hits, stand); hits > 0) {
    notes.push_back(counted(static_cast<std::uint64_t>(hits), "hit") + " to check");
  }
  return notes;
}

Scene::Counter counter_of(const Board& board, const Piece& piece) {
  Scene::Counter counter{.entity = piece.entity, .symbol = Scene::Symbol::artillery, .type = piece.sort};
  if (!is<Stand>(piece.entity)) {
    counter.status = board.get(battery::status, as<Battery>(piece.entity));
    return counter;
  }
  const StandId stand = as<Stand>(piece.entity);
  counter.symbol = symbol_of(board.battle[stand]);
  counter.factors = factors_of(board.battle, board.battle[stand]);
  counter.status = board.get(stand::status, stand);
  counter.notes = notes_on(board, stand);
  if (!board.in_reserve(stand) && board.has_point(stand)) counter.at = board.at(stand);
  if (const auto carrier = board.get(stand::carrier, stand)) {
    counter.carrier = *carrier;
  } else if (board.has_point(stand)) {
    counter.facing = degrees_of(board.get(stand::facing, stand));
  }
  return counter;
}

Scene::Marker marker_of(const Board& board, MissionId mission) {
  const auto battery = board.get(mission::battery, mission);
  const int lands = board.get(mission::lands, mission);
  return {.mark = Scene::Mark::plotted,
          .side = board.get(mission::side, mission),
          .places{Place(board.get(mission::at, mission))},
          .label = fmt::format("{}, lands in turn {}", battery ? board.name(*battery) : "mission", lands),
          .radius = board.rules.artillery_radius};
}

std::vector<Scene::Marker> objective_markers(const Board& board) {
  std::vector<Scene::Marker> markers;
  for (const Point objective : board.battle.objectives) {
    // A flag must not give an ambush away.
    markers.push_back({.mark = Scene::Mark::objective,
                       .side = objective_holder(board, objective, Counting::stands_in_view),
                       .places{Place(objective)},
                       .radius = board.rules.objective_radius});
  }
  return markers;
}

void add_missions(const Board& board, std::vector<Scene::Marker>& markers) {
  for (const MissionId mission : board.position.all<Mission>()) markers.push_back(marker_of(board, mission));
}

bool may_change_a_holder(const Change& change) {
  return change.sets(stand::at) || change.sets(stand::status) || change.sets(stand::carrier) ||
         change.sets(stand::secret) || change.sets(stand::arrives);
}

}  // namespace

Scene scene_of(const Board& board) {
  const Battle& battle = board.battle;
  Scene::Tabletop table{{battle.table.to.x}, {battle.table.to.y}};
  for (const Rectangle& area : battle.cover) table.cover.push_back({area.from, area.to});
  for (const Area& area : battle.areas)
    table.areas.push_back({battle.terrain_of(area).name, area.points, area.radius, battle.terrain_of(area).level});
  Scene drawn{.board = std::move(table)};
  for (const Piece& piece : battle.frame->pieces) drawn.counters.push_back(counter_of(board, piece));
  drawn.markers = objective_markers(board);
  add_missions(board, drawn.markers);
  return drawn;
}

std::optional<SceneUpdate> scene_update_of(const Board& board, const Change& change) {
  if (is<Ammunition>(change.entity)) return std::nullopt;
  SceneUpdate update;
  if (may_change_a_holder(change)) update.markers = {Scene::Mark::objective, objective_markers(board)};
  if (is<Mission>(change.entity))
    add_missions(board, update.markers.emplace(SceneUpdate::Markers{Scene::Mark::plotted}).now);
  if (const Piece* piece = board.battle.frame->pieces.find(change.entity))
    update.counters.push_back(counter_of(board, *piece));
  return update;
}

}  // namespace rollcall::fistful_of_tows
