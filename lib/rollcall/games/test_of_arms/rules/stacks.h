#pragma once

#include <functional>
#include <utility>

#include "rollcall/games/test_of_arms/rules/combat.h"

/// Hits on stacks: whom an attack on a hex falls upon.
namespace rollcall::test_of_arms {

/// Whether the others in his hex keep an individual from being attacked.
bool shielded(const Board& board, UnitId target);

/// Who takes direct fire that names this counter, and the cause to give the attack.
std::pair<UnitId, Seq> pick_victim(Play& play, const Units& firers, UnitId named);

/// Whether this result, about to be applied to a unit, makes the individuals in its hex roll.
bool brings_companion_rolls(const Board& board, UnitId victim, Result result);
void roll_for_companions(Play& play, Hex hex, Seq cause);

/// A salvo, a bomb, mines or a cloud: something that attacks each counter in its way.
struct AreaFire {
  RuleId rule{};
  Entity source;
  Word purpose{};
  std::function<void(Attack&, UnitId)> find_column;
};

/// Attacks these counters in turn.
void attack_each(Play& play, const AreaFire& fire, const Units& counters, Seq cause);
/// Attacks all counters in a row of hexes, from its first hex on.
void attack_row(Play& play, const AreaFire& fire, const Row& hexes, Seq cause);

}  // namespace rollcall::test_of_arms
