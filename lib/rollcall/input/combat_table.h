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

/// A table has a row for each face of its die.
inline constexpr int most_table_rows = 100;

struct OddsColumn {
  Ratio odds;
  std::vector<std::string_view> results;  ///< for each face from 1, one of the results allowed
  bool operator==(const OddsColumn&) const = default;
};

/// Finds a combat table among a spreadsheet's rows: the die down the left, odds along the top. Titles and notes
/// around it are left out. Throws `InputError`, with every problem; `origin` is for those of the table as a whole.
std::vector<OddsColumn> read_combat_table(std::span<const SheetRow> rows, std::span<const std::string_view> results,
                                          const Origin& origin, Remarks& remarks);

/// The result that a cell names; a blank one names `-`.
std::optional<std::string_view> result_in(std::string_view cell, std::span<const std::string_view> results);

}  // namespace rollcall
