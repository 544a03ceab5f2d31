#pragma once

#include <string>
#include <string_view>

#include "rollcall/view/text/many_games.h"

namespace rollcall {

Node comparison_data(const Comparison& comparison);
Node sweep_data(const Sweep& sweep);
/// A row for each variant and metric. `first_heading` names the column of variants.
std::string comparison_csv(const Comparison& comparison, std::string_view first_heading);

}  // namespace rollcall
