#pragma once

#include <string>

#include "rollcall/core/errors.h"
#include "rollcall/core/node.h"

namespace rollcall {

/// `to_toml` of a table that was read from `original` and then changed, with the comments of `original` beside the
/// values that they stood by. Those whose value has gone come last. Throws `InputError` if `original` is not TOML.
std::string to_toml_with_comments(const Node& table, const Source& original);

}  // namespace rollcall
