#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rollcall/games/test_of_arms/model/fields.h"
#include "rollcall/games/test_of_arms/model/map.h"
#include "rollcall/games/test_of_arms/model/rules.h"

namespace rollcall::test_of_arms {

struct Weather {
  bool night = false;
  bool rain = false;
  Direction wind = Direction::south;  ///< toward which it blows

  bool operator==(const Weather&) const = default;
};

/// What is printed on a counter, and what was bought for it.
struct Factors {
  UnitKind kind = UnitKind::troop;
  int attack = 0;
  int range = 0;
  std::optional<int> attack_soft;  ///< at any target but an AFV
  std::optional<int> range_soft;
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
  bool is_armed() const { return attack > 0 || attack_soft > 0; }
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

  /// What one of a unit's `moved` stands for: a point, or half a point if some step on this map can cost a half.
  MovePoints move_unit = MovePoints::whole(1);

  /// The value of `moved` for so many points. No step costs less than 1 of these, so it also bounds a path's length.
  int in_move_units(MovePoints points) const { return move_unit.is_whole() ? points.rounded_up() : points.halves; }
};

}  // namespace rollcall::test_of_arms
