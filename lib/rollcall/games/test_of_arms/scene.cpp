#include "rollcall/games/test_of_arms/scene.h"

#include <algorithm>
#include <string>

#include "rollcall/games/test_of_arms/chemicals.h"
#include "rollcall/games/test_of_arms/plotting.h"

namespace rollcall::test_of_arms {
namespace {

using Symbol = Scene::Symbol;
using Mark = Scene::Mark;
using SceneMarkers = std::vector<Scene::Marker>;

Scene::HexMap map_of(const Map& map) {
  Scene::HexMap drawn{map.columns(), map.rows()};
  for (std::size_t place = 0; place < map.size(); ++place) {
    const Hex hex = map.hex_at(place);
    if (map[hex] != Terrain::clear) drawn.terrain.push_back({hex, std::string(name_of(map[hex]))});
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
  if (card.sight != Sight::none) notes.push_back(fmt::format("{} sight", name_of(card.sight)));
  if (card.chem_suits) notes.emplace_back("chemical suits");
  if (board.get(unit::fired, id)) notes.emplace_back("fired");
  if (board.get(unit::moved, id) > 0) notes.push_back(fmt::format("moved {}", board.get(unit::moved, id)));
  if (board.get(unit::halted, id)) notes.emplace_back("halted by mines");
  if (board.get(theatre::contaminated) || near_a_cloud(board, board.at(id))) notes.emplace_back("degraded");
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
  for (std::size_t place = 0; place < board.map().size(); ++place) {
    const Hex hex = board.map().hex_at(place);
    if (distance(hex, markers.first) < 2 * markers.length && near_cloud(board, id, hex)) marker.halo.push_back(hex);
  }
  return marker;
}

template <class K>
void add_screens(const Board& board, Mark mark, SceneMarkers& markers) {
  for (const LaidScreen& screen : screens_on<K>(board)) {
    markers.push_back({.mark = mark,
                       .side = screen.side,
                       .places = {screen.hexes.begin(), screen.hexes.end()},
                       .label = screen.by ? board.name(screen.by) : ""});
  }
}

void add_plans(const Board& board, SceneMarkers& markers) {
  for (const MissionId id : board.all<Mission>()) {
    Scene::Marker marker{.mark = Mark::plotted,
                         .side = board.get(mission::side, id),
                         .label = fmt::format("{} from {}", name_of(board.get(mission::munition, id)),
                                              board.name(board.get(mission::by, id)))};
    if (const std::optional<BatteryId> target = board.get(mission::target, id)) {
      marker.label += " at " + board.name(*target);
    } else {
      marker.places.emplace_back(board.get(mission::at, id));
    }
    markers.push_back(std::move(marker));
  }
  for (const Id<Flight> id : board.all<Flight>()) {
    const Entity plane = board.get(flight::by, id);
    Scene::Marker marker{.mark = Mark::flight, .side = board.side(plane), .label = board.name(plane)};
    const std::optional<Row> line = flight_of(board, plane);
    if (line && line->length <= 2 * longest_row) add_places(board.map(), *line, marker);
    markers.push_back(std::move(marker));
  }
}

SceneMarkers markers_on(const Board& board) {
  SceneMarkers markers;
  for (const CloudId id : board.all<Cloud>()) markers.push_back(marker_of(board, id));
  add_screens<Smoke>(board, Mark::smoke, markers);
  add_screens<Light>(board, Mark::light, markers);
  for (const Id<Minefield> id : board.all<Minefield>()) {
    markers.push_back({.mark = Mark::mines, .places = {board.get(minefield::at, id)}});
  }
  add_plans(board, markers);
  for (const Id<Objective> id : board.all<Objective>()) {
    markers.push_back({Mark::objective, board.get(objective::held, id), {board.get(objective::at, id)}});
  }
  return markers;
}

}  // namespace

Scene scene_of(const Board& board) {
  constexpr int degrees_in_a_direction = 60;
  const Weather& weather = board.weather();
  Scene scene{.board = map_of(board.map()), .wind = static_cast<int>(weather.wind) * degrees_in_a_direction};
  if (weather.night) scene.conditions.emplace_back("night");
  if (weather.rain) scene.conditions.emplace_back("rain");
  scene.conditions.push_back(fmt::format("wind toward {}", name_of(weather.wind)));
  if (board.get(theatre::contaminated)) scene.conditions.emplace_back("chemicals degrade every unit");

  for (const UnitId id : board.all<Unit>()) scene.counters.push_back(counter_of(board, id));
  for (const BatteryId id : board.all<Battery>()) scene.counters.push_back(counter_of(board, id));
  for (const AircraftId id : board.all<Aircraft>()) scene.counters.push_back(counter_of(board, id));

  scene.markers = markers_on(board);
  return scene;
}

std::optional<SceneUpdate> scene_update_of(const Board& board, const Change& change) {
  const Entity entity = change.entity;
  if (is<Cloud>(entity) || is<Theatre>(entity)) return std::nullopt;  // They may degrade any unit.
  if (is<Unit>(entity)) return SceneUpdate{{counter_of(board, as<Unit>(entity))}};
  if (is<Battery>(entity)) return SceneUpdate{{counter_of(board, as<Battery>(entity))}};
  if (is<Aircraft>(entity)) return SceneUpdate{{counter_of(board, as<Aircraft>(entity))}};
  if (is<Exposure>(entity) || is<Mover>(entity)) return SceneUpdate{};
  return SceneUpdate{.markers = markers_on(board)};
}

}  // namespace rollcall::test_of_arms
