#pragma once

#include <array>
#include <cstdint>

#include "rollcall/core/terms.h"

/// The game's enumerations, with their names in scenarios and rule sets.
namespace rollcall::test_of_arms {

/// A row of the terrain table. An owner's own types follow these.
enum class Terrain : std::uint16_t { clear, woods, town, hill, water };
constexpr auto names_of(Terrain /*tag*/) { return names("clear", "woods", "town", "hill", "water"); }

/// What lies along a hexside. Likewise.
enum class Feature : std::uint16_t { river };
constexpr auto names_of(Feature /*tag*/) { return names("river"); }

enum class UnitKind : std::uint8_t { afv, soft_vehicle, troop, leader, observer };
constexpr auto names_of(UnitKind /*tag*/) { return names("afv", "soft-vehicle", "troop", "leader", "observer"); }

/// All that moving and seeing ask of a unit's kind.
enum class Profile : std::uint8_t { vehicle, foot };
constexpr auto names_of(Profile /*tag*/) { return names("vehicle", "foot"); }

enum class Sight : std::uint8_t { none, ir, ii, thermal };
constexpr auto names_of(Sight /*tag*/) { return names("none", "ir", "ii", "thermal"); }

/// A row of the vision table.
enum class Condition : std::uint8_t { daylight, smoke, rain, night };
constexpr auto names_of(Condition /*tag*/) { return names("daylight", "smoke", "rain", "night"); }

/// What a cell of the combat table does. An owner's own results each do one of these.
enum class Result : std::uint8_t { miss, pin, kill };
constexpr auto names_of(Result /*tag*/) { return names("-", "P", "X"); }

/// What a mission delivers. Guns and mortars fire the first seven; aircraft drop `chem` and the last two.
enum class Munition : std::uint8_t { he, smoke, illum, chem, icmdp, fascam, counter_battery, bomb, flare };
constexpr auto names_of(Munition /*tag*/) {
  return names("he", "smoke", "illum", "chem", "icmdp", "fascam", "counter-battery", "bomb", "flare");
}
inline constexpr std::array shells{Munition::he,    Munition::smoke,  Munition::illum,          Munition::chem,
                                   Munition::icmdp, Munition::fascam, Munition::counter_battery};

enum class Strength : std::uint8_t { light, heavy };
constexpr auto names_of(Strength /*tag*/) { return names("light", "heavy"); }

/// The game turn of a P against a battery that the next P would follow straight after.
enum class LastP : std::uint8_t { none, this_turn, last_turn };
constexpr auto names_of(LastP /*tag*/) { return names("none", "this-turn", "last-turn"); }

/// Every value of an enumeration, in order.
template <Named E>
constexpr auto every() {
  std::array<E, names_of(E{}).size()> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
  return values;
}

/// One thing for each value of an enumeration.
template <Named E, class T>
struct By {
  std::array<T, names_of(E{}).size()> items{};

  constexpr T& operator[](E key) { return items[index(key)]; }
  constexpr const T& operator[](E key) const { return items[index(key)]; }
};

namespace phase {
inline constexpr PhaseId plot{0};
inline constexpr PhaseId first_fire{1};
inline constexpr PhaseId move{2};
inline constexpr PhaseId last_fire{3};
inline constexpr PhaseId drift{4};
inline constexpr PhaseId artillery{5};
inline constexpr auto all = names("plot", "first-fire", "move", "last-fire", "drift", "artillery");
}  // namespace phase

}  // namespace rollcall::test_of_arms
