#pragma once

#include <cstddef>
#include <string>
#include <string_view>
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

/// A cell without the marks by which a spreadsheet is told to keep it as text: `'1-3`, `="1-3"`.
std::string_view unguarded(std::string_view cell);
/// The same for the cell in a column; empty past the end of the row.
std::string_view cell_at(const SheetRow& row, std::size_t column);

}  // namespace rollcall
