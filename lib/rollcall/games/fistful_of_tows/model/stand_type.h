#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/engine/rule_set.h"

/// The stand table and the weapons. A value with no source is the scenario's own, or was left out.
namespace rollcall::fistful_of_tows {

/// Infantry and guns move on foot, and only infantry rides.
enum class StandKind : std::uint8_t { vehicle, gun, infantry };
constexpr auto names_of(StandKind /*tag*/) { return names("vehicle", "gun", "infantry"); }

/// The most that a stand's values may be. The product of the first two is `limits::dice_in_a_pool`.
inline constexpr Bounds rate_bounds{1, 25};
inline constexpr Bounds penetration_bounds{0, 40};
inline constexpr Bounds armour_bounds{0, 100};
inline constexpr Bounds carries_bounds{0, 20};
inline constexpr Bounds reach_bounds{0, 1000};

/// What a stand fires with: its own gun, or a weapon.
struct Gun {
  Cited<std::optional<Length>> close;
  Cited<std::optional<Length>> medium;
  Cited<std::optional<Length>> long_range;
  Cited<std::optional<int>> penetration;
  Cited<std::optional<int>> rate;

  bool is_small_arms() const { return !*close && !*medium && !*long_range; }
  bool operator==(const Gun&) const = default;
};

struct Weapon : Gun {
  std::string name;
  Name id{};
  Cited<std::optional<Length>> least;
  Cited<std::optional<int>> impact;
  Cited<bool> heat;
  Cited<bool> still;
  Cited<std::optional<int>> shots;
};

using WeaponIds = SmallVector<Name, 2>;

struct StandType : Gun {
  Cited<StandKind> kind;
  Cited<std::optional<int>> front;
  Cited<std::optional<int>> flank;
  Cited<std::optional<int>> front_heat;
  Cited<std::optional<int>> flank_heat;
  Cited<int> carries;
  Cited<std::optional<Length>> move;
  Cited<WeaponIds> weapons;

  bool armoured() const { return front->has_value() || flank->has_value(); }
  bool operator==(const StandType&) const = default;
};

/// A row of the stand table, or a scenario's `[type.NAME]`.
struct NamedType {
  std::string name;
  StandType values;
};

// All of the rule set's, in the order of their names.
std::vector<NamedType> read_stand_table(const RuleSet& values);
std::vector<Weapon> read_weapons(const RuleSet& values);

}  // namespace rollcall::fistful_of_tows
