#pragma once

#include <optional>

#include "rollcall/log/position.h"

/// The cells of a position of A Fistful of TOWs.
namespace rollcall::fistful_of_tows {

struct Stand {
  static constexpr Kind kind{1};
};
struct Battery {
  static constexpr Kind kind{2};
};
/// One row, for what belongs to no piece.
struct HalfTurn {
  static constexpr Kind kind{3};
};
/// Artillery fire that has been called, and has yet to land.
struct Mission {
  static constexpr Kind kind{4};
};
/// The count of the shots that a stand has fired with a weapon that has only so many. There is one from the start.
struct Ammunition {
  static constexpr Kind kind{5};
};

using AmmunitionId = Id<Ammunition>;
using StandId = Id<Stand>;
using BatteryId = Id<Battery>;
using MissionId = Id<Mission>;

namespace stand {
inline constexpr Field<Stand, Status> status{0, "status"};
/// A passenger's is its carrier's; a reserve's is where it will appear. `no_point` where players use a tape.
inline constexpr Field<Stand, Point> at{1, "at"};
/// A `direction`.
inline constexpr Field<Stand, Point> facing{2, "facing"};
inline constexpr Field<Stand, std::optional<StandId>> carrier{3, "in"};
/// Its own side, while it is in ambush or in reserve.
inline constexpr Field<Stand, std::optional<Side>> secret{4, "secret"};
inline constexpr Field<Stand, bool> ambush{5, "ambush"};
/// The turn in which a reserve appears; 0 once it has.
inline constexpr Field<Stand, int> arrives{6, "arrives"};
inline constexpr Field<Stand, bool> fired{7, "fired"};
/// The allowance spent in this half-turn.
inline constexpr Field<Stand, Length> moved{8, "moved"};
/// Has mounted or dismounted in this half-turn.
inline constexpr Field<Stand, bool> transferred{9, "transferred"};
inline constexpr Field<Stand, bool> overwatch{10, "overwatch"};
/// Is paying for overwatch with this half-turn's move.
inline constexpr Field<Stand, bool> halted{11, "halted"};
/// Unchecked hits from direct fire: on armour, penetration hits.
inline constexpr Field<Stand, int> hits{12, "hits"};
/// Unchecked hits from artillery.
inline constexpr Field<Stand, int> shell_hits{13, "shell_hits"};
}  // namespace stand

namespace battery {
inline constexpr Field<Battery, Status> status{0, "status"};
}  // namespace battery

namespace half_turn {
/// The stand that has just moved, at which overwatch may fire.
inline constexpr Field<HalfTurn, std::optional<StandId>> mover{0, "mover"};
}  // namespace half_turn

namespace mission {
inline constexpr Field<Mission, Side> side{0, "side"};
inline constexpr Field<Mission, std::optional<BatteryId>> battery{1, "battery"};
inline constexpr Field<Mission, Point> at{2, "at"};
/// The turn in which it lands.
inline constexpr Field<Mission, int> lands{3, "lands"};
inline constexpr Field<Mission, std::optional<Side>> secret{4, "secret"};
}  // namespace mission

namespace ammunition {
inline constexpr Field<Ammunition, std::optional<StandId>> stand{0, "stand"};
inline constexpr Field<Ammunition, Name> weapon{1, "weapon"};
inline constexpr Field<Ammunition, int> spent{2, "spent"};
/// Always its stand's side, so that it cannot give an ambush away.
inline constexpr Field<Ammunition, std::optional<Side>> secret{3, "secret"};
}  // namespace ammunition

namespace phase {
inline constexpr PhaseId artillery{0};
inline constexpr PhaseId move{1};
inline constexpr PhaseId overwatch{2};
inline constexpr PhaseId fire{3};
inline constexpr PhaseId return_fire{4};
inline constexpr PhaseId orders{5};
inline constexpr auto all = names("artillery", "move", "overwatch", "fire", "return-fire", "orders");
}  // namespace phase

}  // namespace rollcall::fistful_of_tows
