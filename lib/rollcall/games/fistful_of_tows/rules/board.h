#pragma once

#include <algorithm>
#include <optional>

#include "rollcall/engine/ledger.h"
#include "rollcall/games/fistful_of_tows/model/battle.h"

namespace rollcall::fistful_of_tows {

using Stands = SmallVector<StandId, 4>;

/// A position, read in the game's words.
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
  Side active() const { return position.clock.side; }
  PhaseId phase() const { return position.clock.phase; }

  Point at(StandId stand) const { return get(stand::at, stand); }
  bool destroyed(StandId stand) const { return get(stand::status, stand) == Status::destroyed; }
  bool destroyed(BatteryId battery) const { return get(battery::status, battery) == Status::destroyed; }
  bool hidden(StandId stand) const { return get(stand::secret, stand).has_value(); }
  bool in_reserve(StandId stand) const { return get(stand::arrives, stand) != 0; }
  bool mounted(StandId stand) const { return get(stand::carrier, stand).has_value(); }
  /// On the table on its own feet or tracks.
  bool deployed(StandId stand) const { return !destroyed(stand) && !in_reserve(stand) && !mounted(stand); }
  /// Deployed where the enemy can see it.
  bool in_view(StandId stand) const { return !hidden(stand) && deployed(stand); }
  bool has_moved(StandId stand) const { return get(stand::moved, stand) > Length{} || get(stand::transferred, stand); }

  Cited<Length> allowance(StandId stand) const {
    return *battle[stand].kind == StandKind::vehicle ? rules.vehicle_move : rules.foot_move;
  }
  bool in_cover(Point point) const {
    return std::ranges::any_of(battle.cover, [&](const Rectangle& area) { return area.holds(point); });
  }
  /// In scenario order.
  Stands passengers(StandId carrier) const {
    Stands riders;
    if (*battle[carrier].carries == 0) return riders;
    for (const StandId stand : battle.infantry[battle[carrier].side]) {
      if (get(stand::carrier, stand) == carrier) riders.push_back(stand);
    }
    return riders;
  }
};

/// A board that a rule may change.
struct Play : Board {
  Play(const Battle& of_battle, Ledger& in_ledger) : Board(of_battle, in_ledger.position()), ledger(in_ledger) {}

  Ledger& ledger;

  /// The order or phase that is being played.
  Seq episode() const { return ledger.episode(); }
  Die die() const { return Die(rules.sides); }
  /// Rolls the edition's dice, and has the ruling that will rest on them say which they are.
  Rolled roll(Throw asked, Ruling& ruling, Seq cause) const {
    ruling.fact(ruling.rule, "die"_word, *rules.dice == DiceEdition::d10 ? "d10"_word : "d6"_word, rules.dice.source);
    return ledger.roll(std::move(asked), cause);
  }
  Seq rule(Ruling ruling, Seq cause) const { return ledger.rule(std::move(ruling), cause); }
  template <class K, class T>
  void set(Field<K, T> field, Id<K> id, std::type_identity_t<T> value, Seq cause) const {
    ledger.set(field, id, value, cause);
  }
};

}  // namespace rollcall::fistful_of_tows
