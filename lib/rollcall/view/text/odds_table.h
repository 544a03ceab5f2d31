#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "rollcall/session/commands/table.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// A table of odds as rows and columns. The last key's values are the columns, unless it is the only key.
struct OddsGrid {
  struct Entry {
    std::string text;   ///< `27.8`, `+5.0`, or `-` where the orders are refused
    std::string exact;  ///< the fraction, or the refusal
    double value = 0;
    bool is_refused = false;
  };
  /// One rule set's chances, or the difference between two.
  struct Panel {
    std::string title;
    bool is_difference = false;
    std::vector<Entry> entries;  ///< row after row
  };

  explicit OddsGrid(const TableResult& result);

  std::string title;
  std::vector<std::string> row_keys;
  std::vector<std::vector<std::string>> rows;  ///< The values of those keys; empty where they repeat the row above.
  std::string column_key;
  std::vector<std::string> columns;
  std::vector<Panel> panels;
};

void print_table(const TableResult& result, Printer& out);
/// Only whether the chance rises or falls as was claimed.
void print_trends(const TableResult& result, Printer& out);

}  // namespace rollcall
