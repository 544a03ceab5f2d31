#pragma once

#include <cstddef>
#include <string_view>

namespace rollcall {

/// Where a search may begin to match.
enum class MatchStart : bool { at_an_anchor, anywhere };

/// The most characters that Lua could look at in matching a pattern against a text of this length.
/// Its matcher cannot be interrupted, so this is worked out beforehand.
double most_matching_work(std::string_view pattern, std::size_t length, MatchStart start);

}  // namespace rollcall
