#include "rollcall/games/test_of_arms/display/scene.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "rollcall/games/test_of_arms/rules/aircraft.h"
#include "rollcall/games/test_of_arms/rules/chemicals.h"

namespace rollcall::test_of_arms {
namespace {

using Symbol = Scene::Symbol;
using Mark = Scene::Mark;

Scene::HexMap map_of(const Map& map, const Rules& rules) {
  Scene::HexMap drawn{.columns = map.columns(), .rows = map.rows(), .first = map.first(), .roads = map.roads()};
  for (std::size_t place = 0; place < map.size(); ++place) {
    const Hex hex = map.hex_at(place);
    for (const Terrain terrain : map[hex].terrain) {
      if (terrain != Terrain::clear) drawn.terrain.push_back({hex, rules[terrain].name});
    }
    if (map[hex].level != 0) drawn.heights.push_back({hex, map[hex].level});
  }
  for (const auto& [between, features] : map.hexsides()) {
    for (const Feature feature : features)
      drawn.hexsides.push_back({between.first, between.second, rules[feature].name});
  }
  return drawn;
}

Symbol symbol_of(const Factors& factors) {
  if (factors.kind == UnitKind::leader) return Symbol::leader;
  if (factors.kind == UnitKind::observer) return Symbol::observer;
  if (factors.mortar) return Symbol::mortar;
  if (factors.kind == UnitKind::soft_vehicle) return Symbol::truck;
  if (factors.kind == UnitKind::troop) return factors.missile ? Symbol::anti_tank : Symbol::infantry;
  // Counters do not say which AFVs are carriers, so the lightly armed pass for them.
  return factors.carries > 0 && factors.attack <= 3 ? Symbol::carrier : Symbol::armour;
}

Scene::Counter counter_of(const Board& board, UnitId id) {
  const UnitCard& card = board.card(id);
  Scene::Counter counter{.entity = id,
                         .symbol = symbol_of(card),
                         .type = card.type ? board.battle().types[*card.type].name : std::string(name_of(card.kind)),
                         .factors = fmt::format("{}-{}-{}-{}", card.attack, card.range, card.defence, card.move),
                         .status = board.status(id),
                         .at = board.at(id)};
  if (board.destroyed(id)) return counter;
  if (const std::optional<UnitId> carrier = board.carrier(id)) counter.carrier = *carrier;
  std::vector<std::string>& notes = counter.notes;
  if (card.attack_soft || card.range_soft) {
    notes.push_back(fmt::format("{}-{} at soft targets", card.attack_soft.value_or(card.attack),
                                card.range_soft.value_or(card.range)));
  }
  if (card.sight != Sight::none) notes.push_back(fmt::format("{} sight", name_of(card.sight)));
  if (card.chem_suits) notes.emplace_back("chemical suits");
  if (board.get(unit::fired, id)) notes.emplace_back("fired");
  if (board.get(unit::moved, id) > 0) notes.push_back(fmt::format("moved {}", board.spent(id).as_decimal()));
  if (board.get(unit::halted, id)) notes.emplace_back("halted by mines");
  if (board.get(battlefield::contaminated) || near_a_cloud(board, board.at(id))) notes.emplace_back("degraded");
  return counter;
}

Scene::Counter counter_of(const Board& board, BatteryId id) {
  Scene::Counter counter{id, Symbol::artillery, board.weapon(id)->name, {}, board.status(id)};
  if (board.get(battery::used, id)) counter.notes.emplace_back("used");
  if (const auto& bought = board.card(id).salvoes) {
    for (const Munition munition : shells) {
      const int left = (*bought)[munition] - board.get(battery::spent[index(munition)], id);
      if ((*bought)[munition] > 0) counter.notes.push_back(fmt::format("{} {} left", left, name_of(munition)));
    }
  }
  return counter;
}

Scene::Counter counter_of(const Board& board, AircraftId id) {
  const int bombs = board.card(id).bombs;
  return {.entity = id,
          .symbol = Symbol::aircraft,
          .type = "fighter-bomber",
          .status = board.status(id),
          .notes = {fmt::format("{} of {} bomb factors left", bombs - board.get(aircraft::spent, id), bombs)}};
}

void add_places(const Map& map, const Row& row, Scene::Marker& marker) {
  for (int place = 0; place < row.length; ++place) {
    marker.places.push_back(map.contains(row[place]) ? std::optional<Place>(row[place]) : std::nullopt);
  }
}

Scene::Marker marker_of(const Board& board, CloudId id) {
  const Row markers = board.markers_of(id);
  const int loses = board.rules().cloud.loses;
  Scene::Marker marker{.mark = Mark::cloud,
                       .side = board.get(cloud::side, id),
                       .label = std::string(name_of(board.get(cloud::strength, id))),
                       .turns_left = (markers.length + loses - 1) / loses};
  add_places(board.map(), markers, marker);
  const int reach = 2 * markers.length;
  const Hex first = markers.first;
  const Map& map = board.map();
  const int last_column = std::min<int>(first.column + reach, map.last().column);
  const int last_row = std::min<int>(first.row + reach, map.last().row);
  for (int column = std::max<int>(first.column - reach, map.first().column); column <= last_column; ++column) {
    for (int row = std::max<int>(first.row - reach, map.first().row); row <= last_row; ++row) {
      const Hex hex = map.hex(column, row);
      if (distance(hex, first) < reach && near_cloud(board, id, hex)) marker.halo.push_back(hex);
    }
  }
  return marker;
}

Scene::Marker marker_of(const Board& board, Id<Minefield> id) {
  return {.mark = Mark::mines, .places = {board.get(minefield::at, id)}};
}

Scene::Marker marker_of(const Board& board, MissionId id) {
  Scene::Marker marker{.mark = Mark::plotted,
                       .side = board.get(mission::side, id),
                       .label = fmt::format("{} from {}", name_of(board.get(mission::munition, id)),
                                            board.name(board.get(mission::by, id)))};
  if (const std::optional<BatteryId> target = board.get(mission::target, id)) {
    marker.label += " at " + board.name(*target);
  } else {
    marker.places.emplace_back(board.get(mission::at, id));
  }
  return marker;
}

Scene::Marker marker_of(const Board& board, Id<Flight> id) {
  const Entity plane = board.get(flight::by, id);
  Scene::Marker marker{.mark = Mark::flight, .side = board.side(plane), .label = board.name(plane)};
  const std::optional<Row> line = flight_of(board, plane);
  if (line && line->length <= 2 * longest_row) add_places(board.map(), *line, marker);
  return marker;
}

Scene::Marker marker_of(const Board& board, Id<Objective> id) {
  return {Mark::objective, board.get(objective::held, id), {board.get(objective::at, id)}};
}

template <class K>
void add_markers(const Board& board, std::vector<Scene::Marker>& markers) {
  for (const Id<K> id : board.all<K>()) markers.push_back(marker_of(board, id));
}

template <class K>
void add_screens(const Board& board, Mark mark, std::vector<Scene::Marker>& markers) {
  for (const LaidScreen& screen : screens_on<K>(board)) {
    markers.push_back({.mark = mark,
                       .side = screen.side,
                       .places = {screen.hexes.begin(), screen.hexes.end()},
                       .label = screen.by ? board.name(screen.by) : ""});
  }
}

/// For a kind that has a marker to each row.
template <class K>
SceneUpdate update_of_marker(const Board& board, Mark mark, const Change& change) {
  SceneUpdate::Markers markers{.mark = mark, .first = change.entity.row, .count = change.creates<K>() ? 0U : 1U};
  if (!change.removes<K>()) markers.now.push_back(marker_of(board, as<K>(change.entity)));
  return {.markers = std::move(markers)};
}

template <class K>
SceneUpdate update_of_screens(const Board& board, Mark mark) {
  SceneUpdate::Markers markers{mark};
  add_screens<K>(board, mark, markers.now);
  return {.markers = std::move(markers)};
}

/// With the units that it may degrade now, or may have degraded before.
SceneUpdate update_of_cloud(const Board& board, const Change& change) {
  const CloudId id = as<Cloud>(change.entity);
  const bool gone = change.removes<Cloud>();
  const Hex at = gone ? change.from(cloud::at) : board.get(cloud::at, id);
  const Hex was_at = change.sets(cloud::at) ? change.from(cloud::at) : at;
  const int size = gone ? change.from(cloud::size) : board.get(cloud::size, id);
  const int largest = change.sets(cloud::size) ? std::max(size, change.from(cloud::size)) : size;
  const int reach = 2 * std::clamp(largest, 0, longest_row);
  SceneUpdate update = update_of_marker<Cloud>(board, Mark::cloud, change);
  for (const UnitId unit : board.all<Unit>()) {
    if (std::min(distance(board.at(unit), at), distance(board.at(unit), was_at)) < reach)
      update.counters.push_back(counter_of(board, unit));
  }
  return update;
}

}  // namespace

Scene scene_of(const Board& board) {
  constexpr int degrees_in_a_direction = 60;
  const Weather weather = board.weather();
  Scene scene{.board = map_of(board.map(), board.rules()),
              .wind = static_cast<int>(weather.wind) * degrees_in_a_direction};
  if (weather.night) scene.conditions.emplace_back("night");
  if (weather.rain) scene.conditions.emplace_back("rain");
  scene.conditions.push_back(fmt::format("wind toward {}", name_of(weather.wind)));
  if (board.get(battlefield::contaminated)) scene.conditions.emplace_back("chemicals degrade every unit");

  for (const UnitId id : board.all<Unit>()) scene.counters.push_back(counter_of(board, id));
  for (const BatteryId id : board.all<Battery>()) scene.counters.push_back(counter_of(board, id));
  for (const AircraftId id : board.all<Aircraft>()) scene.counters.push_back(counter_of(board, id));

  add_markers<Cloud>(board, scene.markers);
  add_screens<Smoke>(board, Mark::smoke, scene.markers);
  add_screens<Light>(board, Mark::light, scene.markers);
  add_markers<Minefield>(board, scene.markers);
  add_markers<Mission>(board, scene.markers);
  add_markers<Flight>(board, scene.markers);
  add_markers<Objective>(board, scene.markers);
  return scene;
}

std::optional<SceneUpdate> scene_update_of(const Board& board, const Change& change) {
  const Entity entity = change.entity;
  if (is<Unit>(entity)) return SceneUpdate{{counter_of(board, as<Unit>(entity))}};
  if (is<Battery>(entity)) return SceneUpdate{{counter_of(board, as<Battery>(entity))}};
  if (is<Aircraft>(entity)) return SceneUpdate{{counter_of(board, as<Aircraft>(entity))}};
  if (is<Cloud>(entity)) return update_of_cloud(board, change);
  if (is<Smoke>(entity)) return update_of_screens<Smoke>(board, Mark::smoke);
  if (is<Light>(entity)) return update_of_screens<Light>(board, Mark::light);
  if (is<Minefield>(entity)) return update_of_marker<Minefield>(board, Mark::mines, change);
  if (is<Mission>(entity)) return update_of_marker<Mission>(board, Mark::plotted, change);
  if (is<Objective>(entity)) return update_of_marker<Objective>(board, Mark::objective, change);
  if (is<Exposure>(entity) || is<Mover>(entity)) return SceneUpdate{};
  return std::nullopt;
}

}  // namespace rollcall::test_of_arms
