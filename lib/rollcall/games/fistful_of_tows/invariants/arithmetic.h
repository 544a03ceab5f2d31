#pragma once

#include <optional>

#include "rollcall/engine/invariant.h"
#include "rollcall/games/fistful_of_tows/model/battle.h"

/// The invariants' own reading of a position and of the rule set's numbers. It repeats what the rules work out,
/// on purpose: a check that asked the rules would agree with their mistakes.
namespace rollcall::fistful_of_tows {

/// A fire order by a stand at a stand.
struct FireOrder {
  StandId firer;
  StandId target;
  std::optional<Name> weapon;
  std::optional<Length> range;  ///< This and the rest are what the players vouched for.
  std::optional<RangeBand> band;
  std::optional<bool> front;
  std::optional<bool> cover;
};

/// The stand that an order with this verb is given to, if it is such an order.
std::optional<StandId> stand_ordered_to(Word verb, const Given* given);
/// The stand that is an order's first argument.
std::optional<StandId> stand_named_in(const Given& given);
std::optional<FireOrder> fire_order(const Given* given);
/// The stand that a roll with this purpose is made for.
std::optional<StandId> stand_rolled_for(Word purpose, const Roll& roll);

/// The first roll with this purpose in the present episode, or null.
const Event* roll_for(Word purpose, const Watch& watch);
/// How many of a roll's faces are at least this, with what modifiers add to each.
int faces_reaching(const Roll& roll, int number, const Watch& watch);
/// Whether a roll's bands give this outcome to just the faces that reach a number, likewise.
bool gives_outcome(const Roll& roll, Word outcome, int number, const Watch& watch);
/// The dice that modifiers add to a pool, by the episode's ruling under this rule.
int dice_added(RuleId rule, const Watch& watch);

/// A quality check, as it should be.
struct CheckDue {
  int dice = 1;
  int needs = 0;
  bool clears_direct_hits = false;
};

/// What an invariant can read or work out from the present position.
struct Facts {
  Facts(const Battle& of_battle, const Watch& watch)
      : battle(of_battle), rules(of_battle.rules), position(watch.position()) {}

  const Battle& battle;
  const Rules& rules;
  const Position& position;

  template <class T>
  T operator()(Field<Stand, T> field, StandId stand) const {
    return position.get(field, stand);
  }
  bool alive(StandId stand) const { return position.get(stand::status, stand) != Status::destroyed; }
  /// Alive, arrived and dismounted.
  bool deployed(StandId stand) const {
    return alive(stand) && position.get(stand::arrives, stand) == 0 && !position.get(stand::carrier, stand);
  }
  bool has_moved(StandId stand) const {
    return position.get(stand::moved, stand).hundredths != 0 || position.get(stand::transferred, stand);
  }
  /// Whether the present phase is the last of its half-turn.
  bool last_phase() const { return battle.frame->calendar.ends_player_turn(position.clock); }

  template <class Visit>
  void for_each_passenger(StandId carrier, Visit visit) const {
    if (*battle[carrier].carries == 0) return;
    for (const StandId rider : battle.infantry[battle[carrier].side]) {
      if (position.get(stand::carrier, rider) == carrier) visit(rider);
    }
  }
  /// Calls `visit(from, to)` for each leg of a move that goes anywhere.
  template <class Visit>
  void for_each_leg(StandId mover, const Order& order, Visit visit) const {
    Point from = position.get(stand::at, mover);
    for (const Value& argument : order.arguments) {
      const Point to = argument.get<Point>().value_or(from);
      if (to != from) visit(from, to);
      from = to;
    }
  }

  /// Null for the firer's own gun, and for a weapon that the rules lack.
  const Weapon* weapon(const FireOrder& fire) const { return fire.weapon ? battle.weapon(*fire.weapon) : nullptr; }
  const Gun& gun(const FireOrder& fire) const;
  Length range(const FireOrder& fire) const;
  /// None beyond the firer's reach.
  std::optional<RangeBand> band(const FireOrder& fire) const;
  /// For fire that is within reach.
  int impact_number(const FireOrder& fire) const;
  /// None if the target has no save.
  std::optional<int> save_number(const FireOrder& fire) const;
  /// How many of a shot's impacts or hits are left after the saves in its episode.
  int unsaved(const FireOrder& fire, int hits, const Watch& watch) const;
  /// What a tally becomes with one more hit that is no penetration hit.
  int after_plain_hit(int tally) const;
  /// Whether hits from direct fire are checked as the present phase ends.
  bool direct_hits_due() const;
  /// The check that a stand owes as the present phase ends, given `direct_hits_due`.
  std::optional<CheckDue> check_due(StandId stand, bool direct) const;
};

}  // namespace rollcall::fistful_of_tows
