#include "rollcall/input/type_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/core/measures.h"
#include "rollcall/core/text.h"
#include "rollcall/input/glossary.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

constexpr auto name_headings = names("name", "type", "id", "unit", "counter", "stand", "weapon", "terrain");
constexpr auto note_headings = names("note", "notes", "comment", "comments", "remarks", "description", "source");

/// A dash, too, says that a type has no such value.
bool is_blank(std::string_view cell) { return cell.find_first_not_of("-:") == std::string_view::npos; }

/// `1,5` is how much of the world writes one and a half.
std::string with_decimal_point(std::string_view cell) {
  std::string number(cell);
  std::ranges::replace(number, ',', '.');
  return parse_length(number) ? number : std::string(cell);
}

/// `Range (hexes)` is `Range`.
std::string_view without_units(std::string_view heading) { return trim(heading.substr(0, heading.find('('))); }

}  // namespace

void TypeList::add(const Source& sheet) {
  const std::vector<SheetRow> all = parse_csv(sheet);
  const auto keys_in = [&](const SheetRow& row) {
    return std::ranges::count_if(row.cells, [&](const auto& cell) { return key_for(unguarded(cell)).has_value(); });
  };
  const auto headings = std::ranges::max_element(all, {}, keys_in);
  if (headings == all.end() || keys_in(*headings) == 0) {
    return problems_.add(sheet.origin.at(0),
                         fmt::format("there is no list of types here: it needs a row of headings, \"name\" and any of "
                                     "{}, and below that a row for each type",
                                     listed(std::vector<std::string>(keys_.begin(), keys_.end()), "or")));
  }
  // A long list may repeat its headings on each page.
  std::vector<SheetRow> rows(headings + 1, all.end());
  std::erase_if(rows, [&](const SheetRow& row) { return row.cells == headings->cells; });
  const std::optional<Columns> columns = read_headings(*headings, rows);
  if (!columns) return;
  const std::size_t before = named_at_.size();
  for (const SheetRow& row : rows) add_row(row, *columns);
  if (named_at_.size() == before && problems_.empty())
    problems_.add(headings->origin, "there is no row of values below these headings");
}

Node TypeList::finish() && {
  problems_.throw_if_any();
  return std::move(types_);
}

std::optional<std::string_view> TypeList::key_for(std::string_view heading) const {
  const auto place = place_of_meaning(without_units(heading), keys_, Sense::key);
  return place ? std::optional(keys_[*place]) : std::nullopt;
}

std::optional<TypeList::Columns> TypeList::read_headings(const SheetRow& headings, std::span<const SheetRow> rows) {
  std::size_t width = headings.cells.size();
  for (const SheetRow& row : rows) width = std::max(width, row.cells.size());
  if (width > limits::sheet_columns) {
    problems_.add(headings.origin, fmt::format("the list is over the limit of {} columns", limits::sheet_columns));
    return std::nullopt;
  }
  Columns columns;
  std::vector<std::size_t> others;
  for (std::size_t column = 0; column < width; ++column) {
    const auto key = key_for(cell_at(headings, column));
    if (key && std::ranges::any_of(columns.keys, [&](const auto& other) { return other.second == *key; }))
      problems_.add(headings.origin, fmt::format("two columns give {}", in_quotes(*key)));
    if (key) columns.keys.emplace(column, *key);
    if (!key && std::ranges::any_of(rows, [&](const SheetRow& row) { return !is_blank(cell_at(row, column)); }))
      others.push_back(column);
  }
  const auto rank = [&](std::size_t column) {
    return place_of_word(cell_at(headings, column), name_headings).value_or(name_headings.size());
  };
  const auto named = std::ranges::min_element(others, {}, rank);
  if (named == others.end() || (rank(*named) == name_headings.size() && *named > columns.keys.begin()->first)) {
    problems_.add(headings.origin, "the list needs a column with the heading \"name\"");
    return std::nullopt;
  }
  columns.names = *named;
  others.erase(named);
  for (const std::size_t column : others) check_is_notes(headings, column, rows);
  return columns;
}

/// A column of notes may be left out. One of numbers may not, since its heading may be a key by another name.
void TypeList::check_is_notes(const SheetRow& headings, std::size_t column, std::span<const SheetRow> rows) {
  const std::string_view heading = cell_at(headings, column);
  if (heading.starts_with('#') || place_of_word(heading, note_headings)) return;
  const auto number = std::ranges::find_if(
      rows, [&](const SheetRow& row) { return parse_length(with_decimal_point(cell_at(row, column))).has_value(); });
  const std::string hint = suggestion(without_units(heading), keys_);
  if (heading.empty()) {
    if (number != rows.end())
      problems_.add(number->origin, fmt::format("cell {} of this row has no heading above it", column + 1));
  } else if (number != rows.end() || hint.ends_with('?')) {
    problems_.add(headings.origin, fmt::format("a type has no {}{}{} To leave a column out, begin its heading with #",
                                               in_quotes(heading), hint, hint.ends_with('?') ? "" : "."));
  } else {
    remarks_->push_back({headings.origin, fmt::format("the column {} is left out, as notes", in_quotes(heading))});
  }
}

void TypeList::add_row(const SheetRow& row, const Columns& columns) {
  Node values = Node::table();
  values.set_origin(row.origin);
  for (const auto& [column, key] : columns.keys) {
    if (!is_blank(cell_at(row, column)))
      (values[key] = with_decimal_point(cell_at(row, column))).set_origin(row.origin);
  }
  const std::string name(cell_at(row, columns.names));
  if (values == Node::table()) return;  // a note, or the title of a part of the list
  if (name.empty()) return problems_.add(row.origin, "this row has values, but no name");
  if (row.cells.size() <= columns.keys.rbegin()->first)
    return problems_.add(row.origin, "this row has fewer cells than there are headings; write - for no value");
  if (const auto [earlier, is_new] = named_at_.emplace(folded_name(name), row.origin); !is_new) {
    return problems_.add(row.origin,
                         fmt::format("{} already has a row, on line {}", in_quotes(name), earlier->second.line));
  }
  types_.push_back({name, std::move(values)});
}

}  // namespace rollcall
