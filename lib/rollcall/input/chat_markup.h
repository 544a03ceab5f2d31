#pragma once

#include <string>
#include <string_view>

namespace rollcall {

/// A line of HTML mail or chat as its reader saw it, with `\n` where it breaks and `~~` around what is struck out.
/// Brackets that hold no tag of HTML stay: VASSAL puts a player's name in them.
std::string without_html(std::string_view line);

}  // namespace rollcall
