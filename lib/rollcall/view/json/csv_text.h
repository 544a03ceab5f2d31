#pragma once

#include <string>
#include <string_view>

namespace rollcall {

/// A cell of a CSV file that a spreadsheet will not take for a formula.
std::string csv_text(std::string_view text);

}  // namespace rollcall
