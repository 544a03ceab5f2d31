#pragma once

#include <map>
#include <string>
#include <vector>

#include "rollcall/study/odds/branches.h"

namespace rollcall {

/// What one field of a unit may come to.
struct FieldOdds {
  struct Outcome {
    std::string value;
    Chance chance;
  };

  Entity unit;
  std::string field;
  std::vector<Outcome> outcomes;  ///< the least first
};

FieldOdds field_odds(const std::map<Cell, Chance>& chances, const Setup& setup, Entity unit, FieldId field);
FieldOdds field_odds(const Branches& branches, const Setup& setup, Entity unit, FieldId field);
/// For each of `Rulebook::lasting_fields` that the dice decide, by unit.
std::vector<FieldOdds> field_odds(const Branches& branches, const Setup& setup);

}  // namespace rollcall
