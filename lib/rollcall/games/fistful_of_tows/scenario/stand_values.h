#pragma once

#include <array>
#include <string_view>

#include "rollcall/games/fistful_of_tows/model/battle.h"
#include "rollcall/input/entry.h"

/// The values that a scenario may give to a type, or to one stand.
namespace rollcall::fistful_of_tows {

inline constexpr auto type_keys = names("kind", "close", "front", "flank", "penetration", "rate", "carries", "move",
                                        "medium", "long", "front_heat", "flank_heat", "weapons");

/// Replaces those that the entry gives.
void read_stand_values(const Entry& entry, const Battle& battle, StandType& type);

/// One of a stand's values, as a scenario has it.
struct StandColumn {
  std::string_view key;
  Node value;
  ValueId source{};  ///< None if the scenario gives it, or nothing does.

  bool operator==(const StandColumn&) const = default;
};
/// In the order of `type_keys`.
std::array<StandColumn, type_keys.size()> columns_of(const Battle& battle, const StandType& type);

/// What a `[type.NAME]` has before its own values: the stand table's row of that name, or else nothing.
StandType basis_of_type(const Rules& rules, std::string_view name);

}  // namespace rollcall::fistful_of_tows
