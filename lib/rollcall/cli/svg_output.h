#pragma once

#include <string_view>

#include "rollcall/cli/command.h"

/// For commands that can give their result as a picture.
namespace rollcall::cli {

namespace flag {
inline constexpr Flag svg{"svg", "", "print a picture, in SVG"};
inline constexpr Flag output_svg{"output", "FILE", "with --svg, write the picture to this file", false, 'o'};
}  // namespace flag

/// Throws `UsageError` for `-o` without `--svg`, and for `--svg` with `--json`.
bool wants_svg(const Context& context);
/// To the file of `-o`, or else to standard output.
void deliver_svg(const Context& context, std::string_view picture);

}  // namespace rollcall::cli
