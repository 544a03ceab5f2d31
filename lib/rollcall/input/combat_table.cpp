#include "rollcall/input/combat_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

/// Nobody writes odds as `1:02` or `01-03`, but a spreadsheet writes times and dates so.
bool has_padded_number(std::string_view text) {
  for (std::size_t i = 0; i + 1 < text.size(); ++i) {
    const bool begins_number = i == 0 || (!is_ascii_digit(text[i - 1]) && text[i - 1] != '.');
    if (begins_number && text[i] == '0' && is_ascii_digit(text[i + 1])) return true;
  }
  return false;
}

std::optional<Ratio> odds_in(std::string_view heading) {
  if (heading.ends_with('+')) heading.remove_suffix(1);
  if (has_padded_number(heading)) return std::nullopt;
  std::string text = lower_case(heading);
  if (const std::size_t to = text.find(" to "); to != std::string::npos) text.replace(to, 4, "-");
  std::ranges::replace(text, ',', '.');
  return parse_ratio(text);
}

bool holds_digit(std::string_view text) { return std::ranges::any_of(text, is_ascii_digit); }

/// `3-Jan`, `01/03/2024`, `1:02:00`, and the serial numbers `45294` and `0.043`.
bool looks_like_a_date(std::string_view heading) {
  const auto is_letter = [](char c) { return is_ascii_letter(c) || static_cast<unsigned char>(c) >= 0x80; };
  const auto is_mark = [](char c) { return c == '-' || c == ':' || c == '.'; };
  const bool serial = heading.size() >= 5 && heading.find_first_not_of("0123456789.,") == std::string_view::npos;
  return holds_digit(heading) &&
         (serial || has_padded_number(heading) || heading.find('/') != std::string_view::npos ||
          std::ranges::count_if(heading, is_letter) >= 3 || std::ranges::count_if(heading, is_mark) >= 2);
}

std::optional<int> face_in(std::string_view cell) {
  const auto face = as_integer(Node(cell));
  return face && *face >= -most_table_rows && *face <= most_table_rows ? std::optional(static_cast<int>(*face))
                                                                       : std::nullopt;
}

/// Ranks rows as headings: by their odds, then by what may once have been odds.
std::pair<std::ptrdiff_t, std::ptrdiff_t> heading_likeness(const SheetRow& row) {
  const auto odds =
      std::ranges::count_if(row.cells, [](const auto& cell) { return odds_in(unguarded(cell)).has_value(); });
  return {std::ranges::count_if(row.cells, holds_digit) + odds, odds};
}

class CombatTableReader {
 public:
  CombatTableReader(const TableForm& form, Origin origin, Remarks& remarks)
      : form_(form), results_(form.results), origin_(std::move(origin)), remarks_(&remarks) {}

  std::vector<OddsColumn> read(std::span<const SheetRow> rows) {
    for (const SheetRow& row : find_headings(rows)) add_row(row);
    check_faces();
    std::size_t width = headings_.cells.size();
    for (const auto& [face, row] : faces_) width = std::max(width, row->cells.size());
    if (width > limits::sheet_columns) {
      throw InputError(origin_, fmt::format("the table is over the limit of {} columns", limits::sheet_columns));
    }
    for (std::size_t column = 0; column < width; ++column) {
      if (column != die_column_) add_column(column);
    }
    if (columns_.empty() && problems_.empty()) problems_.add(headings_.origin, "the table has no column of odds");
    problems_.throw_if_any();
    remark_on_the_die();
    remark_on_blank_columns();
    return std::move(columns_);
  }

 private:
  /// Gives the rows below them.
  std::span<const SheetRow> find_headings(std::span<const SheetRow> rows) {
    std::pair<std::ptrdiff_t, std::ptrdiff_t> best_likeness;
    std::size_t best = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      die_column_ = first_that_is_no_result(rows[i]);
      if (best_likeness.first > 0 && face_in(cell_at(rows[i], die_column_))) {
        headings_ = rows[best];
        const bool lacks_corner = odds_in(cell_at(headings_, die_column_)).has_value();
        if (lacks_corner) headings_.cells.insert(headings_.cells.begin(), "");
        return rows.subspan(best + 1);
      }
      if (const auto likeness = heading_likeness(rows[i]);
          likeness >= best_likeness && !face_in(cell_at(rows[i], die_column_))) {
        best_likeness = likeness;
        best = i;
      }
    }
    throw InputError(
        origin_,
        "there is no combat table here: it needs a row of headings such as 1-2, 1-1, 2-1, and below that a "
        "row for each face, with the die in the first column");
  }

  bool is_result(std::string_view cell) const { return !cell.empty() && result_in(cell, results_); }

  /// In a row of the table, that is its face.
  std::size_t first_that_is_no_result(const SheetRow& row) const {
    std::size_t column = 0;
    // An owner's result may be named by a number.
    while (column < row.cells.size() && result_in(cell_at(row, column), results_) && !face_in(cell_at(row, column)))
      ++column;
    return column;
  }

  void add_row(const SheetRow& row) {
    const std::string_view die = cell_at(row, die_column_);
    if (const auto face = face_in(die)) {
      const auto [earlier, is_new] = faces_.emplace(*face, &row);
      if (is_new) return;
      return problems_.add(row.origin,
                           fmt::format("face {} already has a row, on line {}", *face, earlier->second->origin.line));
    }
    // A note such as "P = pin" is no row of the table.
    const auto results = std::ranges::count_if(row.cells, [&](const auto& cell) { return is_result(unguarded(cell)); });
    const auto filled = std::ssize(row.cells) - std::ranges::count(row.cells, "");
    const bool ruled_line = std::ranges::all_of(
        row.cells, [](const auto& cell) { return cell.find_first_not_of("-:") == std::string::npos; });
    const bool like_a_face = !die.empty() && is_ascii_digit(die.front()) && (results > 0 || die.size() <= 4);
    if (!ruled_line && (like_a_face || (results * 2 >= filled && !is_result(die)))) {
      problems_.add(row.origin, fmt::format("a row should begin with one face of the die, from {} to {}, not {}",
                                            form_.any_rows ? -most_table_rows : 1, most_table_rows, in_quotes(die)));
    }
  }

  bool runs_from_0_to_9() const { return faces_.size() == 10 && faces_.begin()->first == 0 && faces_.contains(9); }

  void check_faces() {
    if (!form_.any_rows && runs_from_0_to_9()) {
      faces_[10] = faces_[0];  // as a thrown d10's 0 is read
      faces_.erase(0);
    }
    const int lowest = faces_.empty() ? 1 : faces_.begin()->first;
    const std::string remedy =
        form_.any_rows || form_.die.empty() || lowest == 1 ? "" : fmt::format(", or name the die in {}", form_.die);
    if (!form_.any_rows && lowest < 1) {
      problems_.add(faces_[lowest]->origin,
                    fmt::format("a die has no face {}; number the rows from 1{}", lowest, remedy));
    }
    const int first = form_.any_rows ? lowest : 1;
    const int last = std::max(first + 1, faces_.empty() ? 0 : faces_.rbegin()->first);
    for (int face = first; face <= last; ++face) {
      if (faces_.contains(face)) continue;
      problems_.add(headings_.origin, fmt::format("the table has no row for face {}{}", face,
                                                  face < lowest && !remedy.empty() ? "; add one" + remedy : ""));
    }
  }

  void add_column(std::size_t column) {
    const std::string_view heading = cell_at(headings_, column);
    const std::optional<Ratio> odds = odds_in(heading);
    if (!odds) return check_is_no_column(column);
    if (std::ranges::count(columns_, *odds, &OddsColumn::odds) > 0) {
      return problems_.add(headings_.origin, fmt::format("two columns have the odds {}", *odds));
    }
    OddsColumn& added = columns_.emplace_back(OddsColumn{*odds, {}, faces_.empty() ? 1 : faces_.begin()->first});
    for (const auto& [face, row] : faces_) {
      const auto result = result_in(cell_at(*row, column), results_);
      added.results.push_back(result.value_or(""));
      if (column >= row->cells.size()) {
        problems_.add(row->origin, "this row has fewer cells than there are headings; write - for no effect");
      } else if (!result) {
        problems_.add(row->origin,
                      fmt::format("the cell under {} cannot be {}{}{}", *odds, in_quotes(cell_at(*row, column)),
                                  suggestion(cell_at(*row, column), results_), how_to_add(cell_at(*row, column))));
      }
    }
  }

  std::string how_to_add(std::string_view result) const {
    if (form_.more_results.empty() || !is_result_name(result)) return {};
    return fmt::format(" (a result of your own needs {}.{} in the rules or under [set])", form_.more_results, result);
  }

  /// A blank column or one of notes may be left out; one that holds results may not.
  void check_is_no_column(std::size_t column) {
    const std::string_view heading = cell_at(headings_, column);
    const auto holder =
        std::ranges::find_if(faces_, [&](const auto& face) { return is_result(cell_at(*face.second, column)); });
    if (looks_like_a_date(heading)) {
      problems_.add(
          headings_.origin,
          fmt::format("the heading {} looks like odds that a spreadsheet turned into a date or a time; format "
                      "the row as text and type them again, or type an apostrophe first: '1-3",
                      in_quotes(heading)));
    } else if (heading.empty() && holder != faces_.end()) {
      problems_.add(holder->second->origin, fmt::format("cell {} of this row has no heading above it", column + 1));
    } else if (holds_digit(heading) || holder != faces_.end()) {
      problems_.add(headings_.origin, fmt::format("the heading {} should be odds such as 1-2", in_quotes(heading)));
    }
  }

  /// A row too many or too few changes every chance, and nothing else would show it.
  void remark_on_the_die() {
    if (form_.any_rows && runs_from_0_to_9()) {
      remarks_->push_back({faces_.begin()->second->origin,
                           "no die shows 0 here, so only a modifier reaches this row; if your d10 is read from 0 to 9, "
                           "number the rows from 1 to 10"});
    }
    if (form_.any_rows || faces_.size() == 6 || faces_.size() == 10) return;
    remarks_->push_back(
        {faces_.rbegin()->second->origin,
         fmt::format("the table has {0} rows, so it is rolled with a d{0}; if that is not meant, give it "
                     "one row for each face of your die",
                     faces_.size())});
  }

  /// Cells may have been lost in copying. Blank columns around the table are only its margin.
  void remark_on_blank_columns() {
    std::vector<std::string> unfilled;
    std::optional<std::size_t> gap;
    std::optional<std::size_t> inner_gap;
    bool within = false;
    for (std::size_t column = 0; column < headings_.cells.size(); ++column) {
      const auto odds = odds_in(cell_at(headings_, column));
      const bool blank =
          std::ranges::all_of(faces_, [&](const auto& face) { return cell_at(*face.second, column).empty(); });
      if (odds && blank) unfilled.push_back(to_string(*odds));
      if (odds) inner_gap = gap;
      if (within && blank && !gap && cell_at(headings_, column).empty()) gap = column;
      within = within || odds;
    }
    if (!unfilled.empty()) {
      remarks_->push_back(
          {headings_.origin,
           fmt::format("the column under {} is blank, so an attack at those odds never has any effect; if that is "
                       "meant, write - in its cells",
                       listed(unfilled))});
    }
    if (inner_gap) {
      remarks_->push_back(
          {headings_.origin, fmt::format("column {} is blank, between two of odds, and is left out", *inner_gap + 1)});
    }
  }

  const TableForm& form_;
  std::span<const std::string_view> results_;
  Origin origin_;
  Remarks* remarks_;
  Problems problems_;
  SheetRow headings_;
  std::size_t die_column_ = 0;
  std::map<int, const SheetRow*> faces_;
  std::vector<OddsColumn> columns_;
};

}  // namespace

bool is_result_name(std::string_view name) {
  const auto is_allowed = [](char c) {
    return is_ascii_letter(c) || is_ascii_digit(c) || std::string_view("*/+!-").find(c) != std::string_view::npos;
  };
  return !name.empty() && name.size() <= longest_result_name && name.front() != '-' &&
         std::ranges::all_of(name, is_allowed);
}

std::optional<std::string_view> result_in(std::string_view cell, std::span<const std::string_view> results) {
  const auto place = place_of_word(cell.empty() || cell == "--" ? "-" : cell, results);
  return place ? std::optional(results[*place]) : std::nullopt;
}

std::vector<OddsColumn> read_combat_table(std::span<const SheetRow> rows, const TableForm& form, const Origin& origin,
                                          Remarks& remarks) {
  return CombatTableReader(form, origin, remarks).read(rows);
}

}  // namespace rollcall
