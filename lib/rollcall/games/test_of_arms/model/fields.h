#pragma once

#include <array>
#include <optional>

#include "rollcall/games/test_of_arms/model/enums.h"
#include "rollcall/games/test_of_arms/model/geometry.h"
#include "rollcall/log/position.h"

/// All that can change in a game. A cell is cleared once it no longer matters, so that like positions are equal.
namespace rollcall::test_of_arms {

// clang-format off
struct Unit      { static constexpr Kind kind{1}; };
struct Battery   { static constexpr Kind kind{2}; };
struct Aircraft  { static constexpr Kind kind{3}; };
struct Objective { static constexpr Kind kind{4}; };
struct Battlefield   { static constexpr Kind kind{5}; };   ///< One row: the battlefield at large.
struct Minefield { static constexpr Kind kind{6}; };
struct Cloud     { static constexpr Kind kind{7}; };
struct Smoke     { static constexpr Kind kind{8}; };   ///< One hex of it.
struct Light     { static constexpr Kind kind{9}; };   ///< Likewise.
struct Mission   { static constexpr Kind kind{10}; };  ///< One salvo or store, plotted and yet to land.
struct Flight    { static constexpr Kind kind{11}; };
struct Exposure  { static constexpr Kind kind{12}; };  ///< A unit has stepped into a cloud in this player turn.
struct Mover     { static constexpr Kind kind{13}; };  ///< A unit has just moved, and enemies may react to it.
struct NewWeather { static constexpr Kind kind{14}; };  ///< The weather, once a script has changed the scenario's.
// clang-format on

using UnitId = Id<Unit>;
using BatteryId = Id<Battery>;
using AircraftId = Id<Aircraft>;
using CloudId = Id<Cloud>;
using MissionId = Id<Mission>;

namespace unit {
inline constexpr Field<Unit, Status> status{0, "status"};
inline constexpr Field<Unit, Hex> at{1, "at"};  ///< A passenger's is its carrier's.
inline constexpr Field<Unit, std::optional<UnitId>> in{2, "in"};
inline constexpr Field<Unit, bool> fired{3, "fired"};
inline constexpr Field<Unit, int> moved{4, "moved"};     ///< allowance spent, in the battle's `move_unit`
inline constexpr Field<Unit, bool> halted{5, "halted"};  ///< by mines
inline constexpr Field<Unit, bool> fresh{6, "fresh"};    ///< pinned in this player turn, which is its own side's
}  // namespace unit

namespace battery {
inline constexpr Field<Battery, Status> status{0, "status"};
inline constexpr Field<Battery, bool> used{1, "used"};
inline constexpr Field<Battery, bool> fresh{2, "fresh"};  ///< suppressed in this player turn, its own side's
inline constexpr Field<Battery, LastP> last_p{3, "last_p"};
/// Salvoes plotted, for each of `shells`. They are counted only where the battery's stock is limited.
inline constexpr std::array<Field<Battery, int>, shells.size()> spent{{{4, "spent_he"},
                                                                       {5, "spent_smoke"},
                                                                       {6, "spent_illum"},
                                                                       {7, "spent_chem"},
                                                                       {8, "spent_icmdp"},
                                                                       {9, "spent_fascam"},
                                                                       {10, "spent_counter_battery"}}};
}  // namespace battery

namespace aircraft {
inline constexpr Field<Aircraft, Status> status{0, "status"};
inline constexpr Field<Aircraft, int> spent{1, "spent"};  ///< bomb factors
}  // namespace aircraft

namespace objective {
inline constexpr Field<Objective, Hex> at{0, "at"};
inline constexpr Field<Objective, std::optional<Side>> held{1, "held"};
}  // namespace objective

namespace battlefield {
inline constexpr Field<Battlefield, bool> contaminated{0, "contaminated"};  ///< by a map-wide chemical strike
}  // namespace battlefield

namespace minefield {
inline constexpr Field<Minefield, Hex> at{0, "at"};
}  // namespace minefield

namespace cloud {
inline constexpr Field<Cloud, Side> side{0, "side"};
inline constexpr Field<Cloud, Hex> at{1, "at"};  ///< of the upwind marker, which may be past the edge
inline constexpr Field<Cloud, int> size{2, "size"};
inline constexpr Field<Cloud, Strength> strength{3, "strength"};
}  // namespace cloud

/// Smoke and light are laid and lifted alike.
template <class K>
struct Screen {
  static constexpr Field<K, Side> side{0, "side"};
  static constexpr Field<K, Hex> at{1, "at"};
  static constexpr Field<K, Entity> by{2, "by"};
};

namespace mission {
inline constexpr Field<Mission, std::optional<Side>> secret{0, "secret"};  ///< until it lands
inline constexpr Field<Mission, Side> side{1, "side"};
inline constexpr Field<Mission, Entity> by{2, "by"};
inline constexpr Field<Mission, Munition> munition{3, "munition"};
inline constexpr Field<Mission, Hex> at{4, "at"};
inline constexpr Field<Mission, std::optional<BatteryId>> target{5, "target"};  ///< of counter-battery fire
inline constexpr Field<Mission, bool> fresh{6, "fresh"};                        ///< plotted in this player turn
}  // namespace mission

namespace flight {
inline constexpr Field<Flight, std::optional<Side>> secret{0, "secret"};
inline constexpr Field<Flight, Entity> by{1, "by"};
inline constexpr Field<Flight, Hex> from{2, "from"};
inline constexpr Field<Flight, Hex> to{3, "to"};
}  // namespace flight

namespace exposure {
inline constexpr Field<Exposure, std::optional<UnitId>> unit{0, "unit"};
/// Counted from 1, oldest first. Clouds neither come nor go in the one phase that an exposure lasts.
inline constexpr Field<Exposure, int> cloud{1, "cloud"};
}  // namespace exposure

namespace mover {
inline constexpr Field<Mover, std::optional<UnitId>> unit{0, "unit"};
}  // namespace mover

namespace new_weather {
inline constexpr Field<NewWeather, bool> night{0, "night"};
inline constexpr Field<NewWeather, bool> rain{1, "rain"};
inline constexpr Field<NewWeather, Direction> wind{2, "wind_toward"};
}  // namespace new_weather

}  // namespace rollcall::test_of_arms
