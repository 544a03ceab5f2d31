#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "rollcall/engine/refusal.h"
#include "rollcall/engine/rule_set.h"

/// Finds the stand-ins that an answer turns on, by trying the values next to theirs.
namespace rollcall {

/// The rules and values that an answer was reached by.
struct Citations {
  std::set<RuleId> rules;
  std::set<ValueId> values;

  void add(const Event& event);
  void add(const Refusal& refusal, const Rulebook& book);
};

/// A stand-in with another value, under which the answer is another.
struct TurningValue {
  std::string path;
  std::string now;
  std::string other;
  std::string effect;
  bool in_a_table = false;  ///< Its path ends in a column and a face.
};

struct StandIns {
  std::size_t tried = 0;
  std::vector<TurningValue> turning;
  std::vector<std::string> without_values;  ///< Rules of ours that were used, and have no value to vary.
  bool are_ours = true;                     ///< Otherwise they are those of a game in Lua.
};

/// The effect of a value under which the faces that were thrown cannot settle the answer.
inline constexpr std::string_view other_dice_wanted = "the rules would ask for other dice";

/// Tries each stand-in that may have had a say, one at a time and a step either way. `effect` says how the answer
/// differs under those rules, or gives nothing; where it throws `InputError`, they cannot hold this game at all.
StandIns try_stand_ins(const RuleSet& rules, const Citations& cited,
                       const std::function<std::string(SharedRules)>& effect);

}  // namespace rollcall
