#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/games/fistful_of_tows/scenario/scenario.h"

namespace rollcall::fistful_of_tows {
namespace {

/// A stand without `at`, among others that have it, may be a slip.
void remark_on_missing_points(const Battle& battle, const Entry& scenario, std::vector<Problem>& remarks) {
  const std::vector<Entry> units = scenario["unit"].items(limits::pieces);
  if (std::ranges::none_of(units, [](const Entry& unit) { return static_cast<bool>(unit["at"]); })) return;
  for (const StandId stand : Ids<Stand>{units.size()}) {
    if (units[stand.row]["at"] || units[stand.row]["in"]) continue;
    remarks.push_back({units[stand.row].origin(),
                       fmt::format("{} has no `at`: it cannot move, and a shot by or at it must give the range",
                                   battle.name(stand))});
  }
}

/// As when numbers for a d10 are used with the d6 edition.
void remark_on_numbers_beyond_the_die(const Battle& battle, const Origin& origin, std::vector<Problem>& remarks) {
  const auto check = [&](std::optional<int> needs, std::string_view key, const std::string& name) {
    if (needs <= battle.rules.sides) return;
    remarks.push_back(
        {origin, fmt::format("the `{}` of {} is {}, which a d{} cannot roll", key, name, *needs, battle.rules.sides)});
  };
  for (const Weapon& weapon : battle.weapons) check(weapon.impact, "impact", weapon.name);
  for (const Terrain& terrain : battle.terrains) check(terrain.save, "save", terrain.name);
}

}  // namespace

void remark_on_battle(const Battle& battle, const Entry& scenario, std::vector<Problem>& remarks) {
  remark_on_missing_points(battle, scenario, remarks);
  remark_on_numbers_beyond_the_die(battle, (scenario["set"] ? scenario["set"] : scenario["rules"]).origin(), remarks);
}

}  // namespace rollcall::fistful_of_tows
