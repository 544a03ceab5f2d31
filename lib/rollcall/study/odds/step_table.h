#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "rollcall/dice/weight.h"
#include "rollcall/log/value.h"

namespace rollcall {

/// A part of a game that the dice may decide: one cell of a piece, all the markers of a kind, or the faces left.
enum class Variable : std::uint32_t {};

using Assignment = std::map<Variable, Cell>;
using VariableSet = std::set<Variable>;

/// What one step of a game does, as a decision tree. It branches on each variable that the rules looked at. A leaf has
/// what they may then write, and in how many of the ways that the dice can fall.
struct StepTable {
  struct Branch;

  Variable read{};
  std::vector<Branch> branches;
  std::map<Assignment, BigInt> outcomes;

  bool is_leaf() const { return branches.empty(); }
  bool operator==(const StepTable& other) const;

  /// With only what it writes to these, and without the branches that then make no difference.
  StepTable restricted_to(const VariableSet& wanted) const;
  /// What must be known before the step: all that it reads, and those of `written` that some outcome leaves alone.
  void add_inputs(const VariableSet& written, VariableSet& inputs) const;
  /// Multiplies the ways of each leaf, so that all leaves have the same total.
  void level_leaves();
};

struct StepTable::Branch {
  Cell value = 0;
  StepTable then;

  bool operator==(const Branch&) const = default;
};

struct RecordedStep {
  StepTable table;
  VariableSet written;
};

}  // namespace rollcall
