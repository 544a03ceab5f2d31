#pragma once

#include <string>
#include <vector>

#include "rollcall/log/header.h"

namespace rollcall {

/// A log's scenario, less its rules and its position, as dotted paths and texts such as `tank.defence` and `8`.
std::vector<RuleValue> setup_values(const Header& header);

/// A value as those texts have it.
std::string flat_text(const Node& node);

}  // namespace rollcall
