#pragma once

#include "rollcall/games/fistful_of_tows/rules/play.h"

/// Missiles, and the other weapons that a stand has beside its own gun.
namespace rollcall::fistful_of_tows {

/// What a stand fires with.
struct Armament {
  Armament(const StandType& stand, const Weapon* with)
      : gun(with != nullptr ? with : static_cast<const Gun*>(&stand)), weapon(with) {}

  const Gun* gun;
  const Weapon* weapon;  ///< Null for its own gun.

  bool is_heat() const { return weapon != nullptr && *weapon->heat; }
  Length least_range() const { return weapon != nullptr ? weapon->least->value_or(Length{}) : Length{}; }
};

/// Whether a stand may fire a weapon now, at whatever target.
Verdict judge_weapon(const Board& board, StandId firer, const Weapon& weapon, const Refuse& refuse);
/// Adds what `judge_weapon` has found to the ruling on a shot.
void note_weapon(const Board& board, StandId firer, const Weapon& weapon, Ruling& ruling);
void spend_shot(const Play& play, StandId firer, const Weapon& weapon, Seq cause);

}  // namespace rollcall::fistful_of_tows
