#pragma once

#include <optional>
#include <string_view>

#include "rollcall/engine/scenario.h"

namespace rollcall {

/// The scenario with so many times a side's force, to the nearest piece in each list, such as its units or its
/// batteries. The mix of types is kept as nearly as whole pieces allow, whatever their order in the file. Passengers go
/// with their carrier, and do not count. A copy of `tank` is `tank-2`, and stands where it does. No budget binds it.
Scenario with_force(const Scenario& scenario, Side side, double times);

/// The side of the key `force.SIDE`; none for another key. Throws `InputError` if there is no such side.
std::optional<Side> side_multiplied(std::string_view key, const Frame& frame);
/// A value of that key. Throws `InputError`.
double times_a_force(std::string_view value);

std::optional<double> plain_number(std::string_view text);

}  // namespace rollcall
