#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rollcall/games/test_of_arms/model/fields.h"
#include "rollcall/games/test_of_arms/model/geometry.h"
#include "rollcall/games/test_of_arms/model/rules.h"

namespace rollcall::test_of_arms {

class Map {
 public:
  static constexpr int usual_size = 20;

  Map() : Map(usual_size, usual_size) {}
  Map(int columns, int rows) : columns_(columns), rows_(rows), terrain_(index_of({columns, rows}) + 1) {}

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  std::size_t size() const { return terrain_.size(); }
  bool contains(Hex hex) const { return hex.column >= 1 && hex.column <= columns_ && hex.row >= 1 && hex.row <= rows_; }
  /// Hexes of the map are numbered from 0, in the order of their names.
  std::size_t index_of(Hex hex) const { return static_cast<std::size_t>(((hex.column - 1) * rows_) + hex.row - 1); }
  Hex hex_at(std::size_t place) const {
    return {(static_cast<int>(place) / rows_) + 1, (static_cast<int>(place) % rows_) + 1};
  }

  /// Clear past the edge.
  Terrain operator[](Hex hex) const { return contains(hex) ? terrain_[index_of(hex)] : Terrain::clear; }
  void set(Hex hex, Terrain terrain) { terrain_[index_of(hex)] = terrain; }

 private:
  int columns_;
  int rows_;
  std::vector<Terrain> terrain_;
};

struct Weather {
  bool night = false;
  bool rain = false;
  Direction wind = Direction::south;  ///< toward which it blows
};

/// What is printed on a counter, and what was bought for it.
struct Factors {
  UnitKind kind = UnitKind::troop;
  int attack = 0;
  int range = 0;
  int defence = 1;
  int move = 2;
  int carries = 1;
  int built = 0;  ///< 0 if it is not known
  bool missile = false;
  bool enclosed = false;
  bool chem_suits = false;
  Sight sight = Sight::none;
  std::optional<std::size_t> mortar;  ///< its row of the artillery table
  std::string platoon;

  bool is_vehicle() const { return kind == UnitKind::afv || kind == UnitKind::soft_vehicle; }
  bool is_individual() const { return kind == UnitKind::leader || kind == UnitKind::observer; }
  Profile profile() const { return is_vehicle() ? Profile::vehicle : Profile::foot; }
};

/// A scenario's `[type.NAME]`.
struct UnitType {
  std::string name;
  Factors factors;
  bool has_kind = false;
};

struct Identity {
  std::string name;
  Side side{};
};

struct UnitCard : Identity, Factors {
  std::optional<std::size_t> type;
};

struct BatteryCard : Identity {
  std::size_t weapon = 0;                    ///< its row of the artillery table
  std::optional<By<Munition, int>> salvoes;  ///< None: it has no limit.
};

struct AircraftCard : Identity {
  int bombs = 0;
};

using Units = SmallVector<UnitId, 8>;

/// All that a scenario fixes for the whole game. Pieces are in scenario order.
struct Battle {
  Rules rules;
  BySide<std::string> sides;
  Calendar calendar;
  Map map;
  Weather weather;
  std::vector<Hex> objectives;
  std::optional<int> year;
  BySide<std::optional<int>> budget;
  std::vector<UnitType> types;
  std::vector<UnitCard> units;
  std::vector<BatteryCard> batteries;
  std::vector<AircraftCard> aircraft;

  // Indexes, so that a rule about a few units need not look at them all.
  BySide<std::vector<UnitId>> forces;
  std::vector<UnitId> individuals;
  BySide<std::vector<Entity>> guns;  ///< batteries and mortars
};

}  // namespace rollcall::test_of_arms
