#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace rollcall {

/// How many slips of typing would turn a name into the text typed. None if the text is more likely another name.
std::optional<std::size_t> slips_between(std::string_view typed, std::string_view name);

}  // namespace rollcall
