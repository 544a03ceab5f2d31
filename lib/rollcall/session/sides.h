#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rollcall/engine/bots.h"

/// Sides and their bots, as a user names them. These throw `InputError`, with the nearest name.
namespace rollcall {

/// `option` is where the name was given.
Side side_named(std::string_view name, const Frame& frame, std::string_view option);
std::optional<Side> side_if_named(const std::optional<std::string>& name, const Frame& frame, std::string_view option);
/// Each is `NAME` for both sides, or `SIDE=NAME`. The name `search:N` gives a budget.
BySide<std::optional<Bot>> bots_named(std::span<const std::string> names, const Frame& frame);

}  // namespace rollcall
