#include "rollcall/input/csv.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

/// How many lines hold this character.
std::size_t lines_holding(std::string_view text, char mark) {
  std::size_t lines = 0;
  for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, text.find('\n', at)))
    ++lines;
  return lines;
}

/// That which the most lines hold; a title or a note may hold any.
char separator_of(std::string_view text) {
  constexpr std::string_view separators = ";,|\t";
  const char best = std::ranges::max(separators, {}, [&](char mark) { return lines_holding(text, mark); });
  const std::size_t lines = lines_holding(text, best);
  return lines < 3 && lines * 2 < lines_holding(text, ' ') ? ' ' : best;
}

class CsvReader {
 public:
  explicit CsvReader(const Source& source) : source_(&source), text_(plain_punctuation(source.text)), rest_(text_) {}

  std::vector<SheetRow> read() && {
    const std::string first = lower_case(rest_.substr(0, 6));
    const std::size_t declared = first.find("sep=");
    separator_ = declared <= 1 && declared + 4 < first.size() ? first[declared + 4] : separator_of(rest_);
    std::vector<SheetRow> rows;
    for (; !rest_.empty(); ++line_) {
      SheetRow row = read_row();
      if (!std::ranges::all_of(row.cells, &std::string::empty)) rows.push_back(std::move(row));
      skip(1);
    }
    return rows;
  }

 private:
  void skip(std::size_t size) { rest_.remove_prefix(std::min(size, rest_.size())); }
  bool at_line_end() const { return rest_.empty() || rest_.front() == '\n'; }

  SheetRow read_row() {
    SheetRow row{source_->line(line_), {}};
    skip(rest_.find_first_not_of("> "));
    if (rest_.starts_with("# ")) skip(rest_.find('\n'));
    if (at_line_end()) return row;
    for (;; skip(1)) {
      if (++cells_ > limits::values_in_a_file) {
        throw InputError(row.origin,
                         fmt::format("the file is over the limit of {} cells", with_commas(limits::values_in_a_file)));
      }
      row.cells.push_back(read_cell());
      if (at_line_end()) break;
    }
    if (separator_ == ' ') std::erase(row.cells, "");
    return row;
  }

  std::string read_cell() {
    skip(rest_.find_first_not_of(' '));
    if (rest_.starts_with("=\"")) skip(1);
    std::string cell = rest_.starts_with('"') ? read_quoted() : "";
    const std::string ends{separator_, '\n', separator_ == ' ' ? '\t' : '\n'};
    const std::string_view more = rest_.substr(0, rest_.find_first_of(ends));
    skip(more.size());
    return std::string(trim(cell.append(more)));
  }

  std::string read_quoted() {
    const Origin opening = source_->line(line_);
    std::string cell;
    while (rest_.starts_with('"')) {
      const std::size_t end = rest_.find('"', 1);
      if (end == std::string_view::npos) throw InputError(opening, "a cell in quotes is never closed");
      cell += rest_.substr(1, end - 1);
      skip(end + 1);
      if (rest_.starts_with('"')) cell += '"';
    }
    line_ += static_cast<std::size_t>(std::ranges::count(cell, '\n'));
    return cell;
  }

  const Source* source_;
  std::string text_;
  std::string_view rest_;
  char separator_ = ',';
  std::size_t line_ = 0;
  std::size_t cells_ = 0;
};

}  // namespace

std::vector<SheetRow> parse_csv(const Source& source) { return CsvReader(source).read(); }

std::string_view unguarded(std::string_view cell) {
  if (cell.starts_with("=\"") && cell.size() > 2 && cell.ends_with('"')) cell = cell.substr(2, cell.size() - 3);
  if (cell.starts_with('\'')) cell.remove_prefix(1);
  if (cell.ends_with('\'')) cell.remove_suffix(1);
  return trim(cell);
}

std::string_view cell_at(const SheetRow& row, std::size_t column) {
  return column < row.cells.size() ? unguarded(row.cells[column]) : std::string_view();
}

}  // namespace rollcall
