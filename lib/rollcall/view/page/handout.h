#pragma once

#include <string>
#include <string_view>

#include "rollcall/engine/rulebook.h"

namespace rollcall::page {

/// A page for reading and printing, as one file with no script. `body` is markup, and the rest is text.
std::string handout(const Rulebook& book, std::string_view title, std::string_view subtitle, std::string body);

}  // namespace rollcall::page
