#pragma once

#include <optional>
#include <string>

#include "rollcall/games/fistful_of_tows/model/battle.h"

namespace rollcall::fistful_of_tows {

using Stands = SmallVector<StandId, 4>;

/// A position on its table, read in the game's words. It says where things are, and knows no rule.
struct Board {
  Board(const Battle& of_battle, const Position& at_position)
      : battle(of_battle), rules(of_battle.rules), position(at_position) {}

  const Battle& battle;
  const Rules& rules;
  const Position& position;

  template <class K, class T>
  T get(Field<K, T> field, Id<K> id = {}) const {
    return position.get(field, id);
  }
  const std::string& name(Entity piece) const { return battle.name(piece); }
  const std::string& name(Side side) const { return battle.frame->sides[side]; }
  int turn() const { return position.clock.turn; }
  Side active_side() const { return position.clock.side; }
  PhaseId phase() const { return position.clock.phase; }

  Point at(StandId stand) const { return get(stand::at, stand); }
  /// False where the players measure with a tape.
  bool has_point(StandId stand) const { return at(stand) != no_point; }
  bool destroyed(StandId stand) const { return get(stand::status, stand) == Status::destroyed; }
  bool destroyed(BatteryId battery) const { return get(battery::status, battery) == Status::destroyed; }
  bool destroyed(Entity piece) const {
    return is<Stand>(piece) ? destroyed(as<Stand>(piece)) : destroyed(as<Battery>(piece));
  }
  bool hidden(StandId stand) const { return get(stand::secret, stand).has_value(); }
  bool in_reserve(StandId stand) const { return get(stand::arrives, stand) != 0; }
  bool mounted(StandId stand) const { return get(stand::carrier, stand).has_value(); }
  /// On the table on its own feet or tracks.
  bool deployed(StandId stand) const { return !destroyed(stand) && !in_reserve(stand) && !mounted(stand); }
  /// Deployed where the enemy can see it.
  bool in_view(StandId stand) const { return !hidden(stand) && deployed(stand); }

  /// In scenario order.
  Stands passengers(StandId carrier) const {
    Stands riders;
    if (*battle[carrier].carries == 0) return riders;
    for (const StandId stand : battle.infantry[battle[carrier].side]) {
      if (position.passes(stand::carrier, stand, [carrier](std::optional<StandId> in) { return in == carrier; }))
        riders.push_back(stand);
    }
    return riders;
  }
  /// None for a weapon with no limit, and in the enemy's view.
  std::optional<AmmunitionId> ammunition_of(StandId stand, const Weapon& weapon) const {
    if (!*weapon.shots) return std::nullopt;
    for (const AmmunitionId count : position.all<Ammunition>()) {
      if (get(ammunition::stand, count) == stand && get(ammunition::weapon, count) == weapon.id) return count;
    }
    return std::nullopt;
  }
  int shots_spent(StandId stand, const Weapon& weapon) const {
    const auto count = ammunition_of(stand, weapon);
    return count ? get(ammunition::spent, *count) : 0;
  }
};

}  // namespace rollcall::fistful_of_tows
