#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/audit/invariant_checker.h"
#include "rollcall/audit/user_invariants.h"
#include "rollcall/study/search/shrink.h"

namespace rollcall {

/// A small game that breaks an invariant.
struct Counterexample {
  Case game;
  Violation violation;  ///< its first
  std::string sentence;
  bool claimed = false;  ///< by its rule set, so that either the rule or the invariant is at fault
  CaseSize size_at_first;
  std::size_t source = 0;  ///< Which of the failing games it came from.
  Node factors;            ///< as `deciding_factors` gives them
};

/// The first breach of each invariant that a game breaks, of those claimed or asked for.
std::vector<Violation> first_breaches(const Case& game, const UserInvariants& asked_for);

/// Of a game that is known to break the invariant, as it stands.
Counterexample as_counterexample(const Case& game, const std::string& invariant, const UserInvariants& asked_for,
                                 const Workers& workers = {});

/// Shrinks each game, keeping this invariant broken, and gives the smallest.
/// None if no game breaks it when its orders and dice are played again.
std::optional<Counterexample> smallest_counterexample(std::span<const Case> failing, const std::string& invariant,
                                                      const UserInvariants& asked_for, ShrinkOptions options);

/// For a fault in Lua: the words that say where it arose, with the position as a scenario.
std::string from_this_position(const Setup& setup, const Position& position);

}  // namespace rollcall
