#pragma once

#include <string>
#include <vector>

#include "rollcall/input/text_file.h"

namespace rollcall {

/// A row of a spreadsheet.
struct SheetRow {
  Origin origin;
  std::vector<std::string> cells;  ///< without their quotes, or the spaces around them
};

/// Reads cells parted by commas, semicolons, tabs or bars, whichever the text uses, or else by spaces.
/// Leaves out blank rows and `#` comments. Throws `InputError`.
std::vector<SheetRow> parse_csv(const Source& source);

}  // namespace rollcall
