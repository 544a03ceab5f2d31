#pragma once

#include <string>
#include <string_view>

#include "rollcall/study/compare/sweep.h"

namespace rollcall::svg {

/// Each side's share of wins against the value that was varied, with its intervals, as a whole file.
std::string curve(const Sweep& sweep, std::string_view title);

}  // namespace rollcall::svg
