#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/core/measures.h"
#include "rollcall/input/csv.h"

namespace rollcall {

/// No row's number lies further from 0.
inline constexpr int most_table_rows = 100;
inline constexpr std::size_t longest_result_name = 12;

/// What a rule set lets its table hold.
struct TableForm {
  std::vector<std::string_view> results;
  bool any_rows = false;  ///< Any run of whole numbers. Otherwise there is a row for each face of the die.
  /// For messages: the value that would allow any rows, and the path below which results are added. May be empty.
  std::string_view die;
  std::string_view more_results;
};

struct OddsColumn {
  Ratio odds;
  std::vector<std::string_view> results;  ///< for each row, one of the results allowed
  int first_row = 1;
  bool operator==(const OddsColumn&) const = default;
};

/// Finds a combat table among a spreadsheet's rows: the die down the left, odds along the top. Titles and notes
/// around it are left out. Throws `InputError`, with every problem; `origin` is for those of the table as a whole.
std::vector<OddsColumn> read_combat_table(std::span<const SheetRow> rows, const TableForm& form, const Origin& origin,
                                          Remarks& remarks);

/// Whether a cell can hold this, however the table is saved: a few letters, digits and the marks `* / + ! -`.
bool is_result_name(std::string_view name);

/// The result that a cell names; a blank one names `-`.
std::optional<std::string_view> result_in(std::string_view cell, std::span<const std::string_view> results);

}  // namespace rollcall
