#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/engine/scenario.h"

/// Keeps made-up positions to those that play could reach, by what the game says of them.
namespace rollcall {

/// A position's flaws in words, by which they can be known again in another set-up.
std::vector<std::string> flaws_of(const Setup& setup, const Position& position);

/// The scenario without the keys and pieces that are at fault, except for the flaws that are `allowed`.
/// None if that cannot mend it. Throws `InputError` if what is left is no scenario.
std::optional<Scenario> without_flaws(Scenario scenario, std::span<const std::string> allowed = {});

}  // namespace rollcall
