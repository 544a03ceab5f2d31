#pragma once

#include "rollcall/games/test_of_arms/rules/combat.h"

/// Direct fire.
namespace rollcall::test_of_arms {

Verdict judge_fire(const Board& board, const Order& order, const Refuse& refuse);
void resolve_fire(Play& play, const Order& order);

/// The factors with which a unit fires at one kind of target.
struct Firepower {
  int attack = 0;
  int range = 0;
  bool missile = false;
};
Firepower firepower_against(const Factors& firer, const Factors& target);
/// The furthest that it can fire.
int reach_of(const Rules& rules, Firepower firer);

/// What a fire order adds on the players' word.
struct PlayersWord {
  std::optional<Ratio> odds;  ///< the column, after terrain
  int shift = 0;              ///< to the right if positive
  int drm = 0;
};

/// The attack that these units, in scenario order, would make on one counter of a hex, having aimed at `named`.
Attack direct_attack(const Board& board, const Units& firers, UnitId named, UnitId victim,
                     const PlayersWord& said = {});

}  // namespace rollcall::test_of_arms
