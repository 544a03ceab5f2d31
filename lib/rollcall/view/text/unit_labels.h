#pragma once

#include <string>
#include <vector>

#include "rollcall/log/header.h"

namespace rollcall {

/// A short label for each piece, in the roster's order: `T3` for `tank3`, `CA` for `captain`. It is two ASCII
/// letters, or a letter and a number; in capitals for the first side, and small for the second. No two are the same.
///
/// A label lasts for the whole game, even in a side's view, where the roster grows as hidden pieces are seen. Those
/// that begin in the open have the same labels in every view.
std::vector<std::string> unit_labels(const Header& header);

}  // namespace rollcall
