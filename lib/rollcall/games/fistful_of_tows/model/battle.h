#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "rollcall/games/fistful_of_tows/model/area.h"
#include "rollcall/games/fistful_of_tows/model/catalogue.h"
#include "rollcall/games/fistful_of_tows/model/fields.h"
#include "rollcall/games/fistful_of_tows/model/rules.h"
#include "rollcall/games/fistful_of_tows/model/words.h"

namespace rollcall::fistful_of_tows {

/// What never changes about a stand.
struct Profile : StandType {
  Side side{};
  Quality quality = Quality::average;
  bool is_of_own_type = false;  ///< Its type is the scenario's, and no row of the stand table.
  Length reach;                 ///< The longest range of its gun and weapons.
};

inline constexpr Point usual_table{7200, 4800};

/// All that a scenario fixes: the rules' numbers, the table and the forces.
struct Battle {
  Rules rules;
  Rectangle table{{}, usual_table};
  std::vector<Rectangle> cover;
  std::vector<Terrain> terrains;  ///< those that some area has
  std::vector<Area> areas;
  std::vector<Point> objectives;
  std::vector<Weapon> weapons;
  std::vector<NamedType> types;
  std::vector<Profile> stands;
  BySide<std::vector<StandId>> forces;    ///< in scenario order
  BySide<std::vector<StandId>> infantry;  ///< those of them that can ride
  const Frame* frame = nullptr;

  const Profile& operator[](StandId stand) const { return stands[stand.row]; }
  const Terrain& terrain_of(const Area& area) const { return terrains[area.terrain]; }
  /// Null if the rules have no such weapon.
  const Weapon* weapon(Name id) const {
    const auto found = std::ranges::find(weapons, id, &Weapon::id);
    return found != weapons.end() ? &*found : nullptr;
  }
  const std::string& name(Entity piece) const { return frame->pieces[piece].name; }
  Side side(Entity piece) const { return frame->pieces[piece].side; }
  /// Whether one phase comes before another in a half-turn.
  bool precedes(PhaseId first, PhaseId second) const {
    const std::vector<PhaseId>& sequence = frame->calendar.sequence;
    return std::ranges::find(sequence, first) < std::ranges::find(sequence, second);
  }
};

}  // namespace rollcall::fistful_of_tows
