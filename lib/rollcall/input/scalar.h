#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "rollcall/core/node.h"

/// A node as a value of each type, whether it was written in quotes or not. None if it is no such value.
namespace rollcall {

/// A text as it is, a number as its digits, a flag as `true` or `false`.
std::optional<std::string> as_text(const Node& node);
/// Also `yes` and `no`, `on` and `off`, 1 and 0.
std::optional<bool> as_flag(const Node& node);
/// Also `+1` and `6.0`.
std::optional<std::int64_t> as_integer(const Node& node);
std::optional<Hex> as_hex(const Node& node, HexGrid grid = {});
std::optional<Length> as_length(const Node& node);
std::optional<Point> as_point(const Node& node);
/// Also `1/2`.
std::optional<Ratio> as_ratio(const Node& node);

/// The node as a message shows it: `"abc"`, `12`, `[1, 2]`, `a table`.
std::string describe(const Node& node);

}  // namespace rollcall
