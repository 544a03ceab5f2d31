#pragma once

#include <array>
#include <string>
#include <vector>

#include "rollcall/engine/scenario.h"

namespace rollcall {

/// Something in which a scenario comes out differently under two rule sets. It is exact: no dice are sampled.
struct ExactDifference {
  enum class Aspect : std::uint8_t { legality, cost, markers, odds };

  Aspect aspect{};
  std::string subject;  ///< An order, a piece, a kind of marker or a side's points.
  std::array<std::string, 2> results;
};
constexpr auto names_of(ExactDifference::Aspect /*tag*/) { return names("legality", "cost", "markers", "odds"); }

/// Works a scenario's orders out for every fall of the dice under each rule set, and lists what differs.
/// A refused order is skipped. Throws `OverBudget` unless the scenario is small.
std::vector<ExactDifference> exact_differences_of(const Node& scenario, const std::array<SharedRules, 2>& rules);

}  // namespace rollcall
