#pragma once

#include <cstddef>

#include "rollcall/games/test_of_arms/model/battle.h"
#include "rollcall/input/entry.h"

/// The factors of a unit or a type, as a scenario gives them.
namespace rollcall::test_of_arms {

inline constexpr Bounds factor_bounds{0, 999};
inline constexpr Bounds year_bounds{0, 9999};
inline constexpr auto factor_keys =
    names("kind", "attack", "range", "defence", "move", "missile", "enclosed", "built", "carries", "sight",
          "chem_suits", "platoon", "mortar", "attack_soft", "range_soft");

/// A row of the artillery table, among those that can be mounted so.
std::size_t read_weapon(const Entry& entry, const Rules& rules, Mounting mounting);
/// What the entry does not give stays as it is in `factors`.
Factors read_factors(const Entry& entry, const Rules& rules, Factors factors);
/// Writes those that are not as in `base`.
void write_factors(const Factors& factors, const Factors& base, bool with_kind, const Rules& rules, Node& table);

}  // namespace rollcall::test_of_arms
