#include "rollcall/view/json/csv_text.h"

#include "rollcall/core/text.h"

namespace rollcall {

/// A spreadsheet takes a cell that begins with one of these for a formula, unless an apostrophe goes before it.
std::string csv_text(std::string_view text) {
  const bool formula =
      std::string_view("=+-@").find(trim(text).substr(0, 1)) != std::string_view::npos && !trim(text).empty();
  std::string cell = formula ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c == '\n' ? ' ' : c);
  return text.find_first_of(",;\"") == std::string_view::npos ? cell : '"' + cell + '"';
}

}  // namespace rollcall
