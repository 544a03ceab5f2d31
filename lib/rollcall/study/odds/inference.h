#pragma once

#include <map>
#include <optional>
#include <span>

#include "rollcall/study/odds/branches.h"
#include "rollcall/study/odds/step_table.h"

namespace rollcall {

/// The exact chance of each value of one variable after these steps; none if that would pass the budget.
///
/// It goes back through the steps to find those that can affect the variable. It then goes forward through those,
/// and holds variables together only while they depend on each other and are still needed. The budget's steps are
/// reduced by those that it takes.
std::optional<std::map<Cell, Chance>> chances_after(std::span<const RecordedStep> steps, std::span<const Cell> opening,
                                                    Variable variable, OddsBudget& budget);

}  // namespace rollcall
