#pragma once

#include <string>
#include <vector>

#include "rollcall/engine/rule_set.h"

namespace rollcall {

/// The values that are one step from this one. Some may be out of bounds. Beside `none` is the smallest whole value.
std::vector<std::string> values_beside(const Setting& setting, const std::string& now);

/// A rule set with one thing changed by one step.
struct Neighbour {
  std::string path;
  std::string name;  ///< `cover.impact = 2`
  std::vector<std::string> assignments;
};

/// For each stand-in value. A table moves as a whole, by one column.
std::vector<Neighbour> neighbours_of_stand_ins(const RuleSet& rules);

}  // namespace rollcall
