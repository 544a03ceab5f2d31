#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "rollcall/engine/rulebook.h"

/// Modifiers and scripts as values of a rule set, so that they are logged, compared and switched like any other.
namespace rollcall {

/// `modifier.*.KEY`, `script.*` and `house.*`, which every game has.
std::vector<Setting> house_settings();

/// What a value's path says that it is.
constexpr bool is_modifier_path(std::string_view path) { return path.starts_with("modifier."); }
constexpr bool is_condition_path(std::string_view path) { return is_modifier_path(path) && path.ends_with(".when"); }
constexpr bool is_script_path(std::string_view path) { return path.starts_with("script."); }

/// What stands for a script among values: `12 lines, 3fa0c1d2e4b59687`.
std::string script_summary(std::string_view text);

/// The game's book as the modifiers and scripts among these values extend it. It keeps that game alive.
std::shared_ptr<const Rulebook> book_under(const Rulebook& book, std::span<const RuleValue> values);

}  // namespace rollcall
