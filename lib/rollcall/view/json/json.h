#pragma once

#include <string>

#include "rollcall/core/node.h"

namespace rollcall {

/// On one line and in ASCII, with members in their own order.
std::string to_json(const Node& node);
/// Throws `InputError`.
Node from_json(std::string_view text);

}  // namespace rollcall
