#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rollcall/games/test_of_arms/model/battle.h"

namespace rollcall::test_of_arms {

/// A position on its map, read in the game's words. It says where things are, and knows no rule.
class Board {
 public:
  Board(const Battle& battle, const Position& position) : battle_(&battle), position_(&position) {}

  const Battle& battle() const { return *battle_; }
  const Rules& rules() const { return battle_->rules; }
  const Map& map() const { return battle_->map; }
  Weather weather() const {
    if (all<NewWeather>().empty()) return battle_->weather;
    return {get(new_weather::night), get(new_weather::rain), get(new_weather::wind)};
  }
  const Position& position() const { return *position_; }
  Side active_side() const { return position_->clock.side; }
  PhaseId phase() const { return position_->clock.phase; }

  template <class K, class T>
  T get(Field<K, T> field, Id<K> id = {}) const {
    return position_->get(field, id);
  }
  template <class K>
  Ids<K> all() const {
    return position_->all<K>();
  }

  const UnitCard& card(UnitId id) const { return battle_->units[id.row]; }
  const BatteryCard& card(BatteryId id) const { return battle_->batteries[id.row]; }
  const AircraftCard& card(AircraftId id) const { return battle_->aircraft[id.row]; }
  /// These three take any entity, since a log may name one where a piece belongs.
  const std::string& name(Entity piece) const { return identity(piece).name; }
  Side side(Entity piece) const { return identity(piece).side; }
  Status status(Entity piece) const {
    if (is<Unit>(piece)) return get(unit::status, as<Unit>(piece));
    if (is<Battery>(piece)) return get(battery::status, as<Battery>(piece));
    return is<Aircraft>(piece) ? get(aircraft::status, as<Aircraft>(piece)) : Status::ok;
  }
  bool destroyed(Entity piece) const { return status(piece) == Status::destroyed; }
  /// The type of a battery or a mortar; null for anything else.
  const Weapon* weapon(Entity piece) const;

  Hex at(UnitId id) const { return get(unit::at, id); }
  std::optional<UnitId> carrier(UnitId id) const { return get(unit::in, id); }
  /// Whether it stands on the map: neither destroyed nor a passenger.
  bool is_counter(UnitId id) const { return get(unit::status, id) != Status::destroyed && !carrier(id); }
  /// These three are in scenario order.
  Units counters_in(Hex hex) const;
  Units individuals_in(Hex hex) const;  ///< those that are counters
  Units passengers_of(UnitId vehicle) const;

  MovePoints spent(UnitId id) const { return {get(unit::moved, id) * battle_->move_unit.halves}; }

  bool mined(Hex hex) const { return marker_in(minefield::at, hex).has_value(); }
  bool smoky(Hex hex) const { return marker_in(Screen<Smoke>::at, hex).has_value(); }
  bool lit(Hex hex) const { return marker_in(Screen<Light>::at, hex).has_value(); }
  template <class K>
  std::optional<Id<K>> marker_in(Field<K, Hex> place, Hex hex) const {
    for (const Id<K> marker : all<K>()) {
      if (get(place, marker) == hex) return marker;
    }
    return std::nullopt;
  }
  /// A cloud's markers, upwind first.
  Row markers_of(CloudId id) const {
    return {get(cloud::at, id), weather().wind, std::clamp(get(cloud::size, id), 0, longest_row)};
  }

 private:
  const Identity& identity(Entity piece) const {
    return is<Unit>(piece) ? card(as<Unit>(piece)) : identity_off_map(piece);
  }
  const Identity& identity_off_map(Entity piece) const;

  const Battle* battle_;
  const Position* position_;
};

/// Smoke or light that one piece has laid.
struct LaidScreen {
  Side side{};
  Entity by;
  std::vector<Hex> hexes;
};

/// The markers of `Smoke` or `Light`, oldest first, with each run that one piece laid together.
template <class K>
std::vector<LaidScreen> screens_on(const Board& board) {
  std::vector<LaidScreen> screens;
  for (const Id<K> id : board.all<K>()) {
    const Side side = board.get(Screen<K>::side, id);
    const Entity by = board.get(Screen<K>::by, id);
    if (screens.empty() || screens.back().side != side || screens.back().by != by) screens.push_back({side, by});
    screens.back().hexes.push_back(board.get(Screen<K>::at, id));
  }
  return screens;
}

/// The entity as an id of kind `K`, if it is one.
template <class K>
std::optional<Id<K>> if_a(std::optional<Entity> entity) {
  return entity && is<K>(*entity) ? std::optional(as<K>(*entity)) : std::nullopt;
}

template <class Range, class T>
bool holds(const Range& range, const T& item) {
  return std::ranges::find(range, item) != std::ranges::end(range);
}

}  // namespace rollcall::test_of_arms
