#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/engine/rule_draft.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/engine/rule_set.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"

// The part of `RuleDraft` that takes combat tables, whole or by column or cell.
namespace rollcall {
namespace {

bool is_row_number(std::string_view text) { return is_digits(text.substr(text.starts_with('-') ? 1 : 0)); }

}  // namespace

TableForm RuleDraft::form_of(const Setting& table) {
  TableForm form{.results = option_names(table), .die = table.die, .more_results = table.more_results};
  if (const auto die = values_.find(table.die); die != values_.end())
    form.any_rows = die->second.text != setting_for(*book_, table.die)->options.front().name;
  if (table.more_results.empty()) return form;
  for (const auto& [name, is_old] : names_at(std::string(table.more_results))) form.results.emplace_back(name);
  return form;
}

void RuleDraft::read_tables() {
  int source = -1;
  for (const TableChange& change : std::exchange(unread_tables_, {})) {
    if (std::exchange(source, change.source) != change.source) given_.clear();
    copying_ = change.copied;
    set_in_table(change, form_of(*change.setting), change.rest, change.given);
  }
  copying_ = false;
}

void RuleDraft::set_in_table(const TableChange& change, const TableForm& form, std::string_view rest,
                             const Node& given) try {
  const std::string& table = change.table;
  changed_tables_[table] = given.origin();
  if (rest.empty()) {
    if (const auto* columns = given.get<Node::Table>()) {
      for (const auto& [key, value] : *columns) set_in_table(change, form, key.empty() ? "." : key, value);
      return;
    }
    note_given(table, given.origin());
    const std::vector<OddsColumn> columns = read_rule_table(form, given, change.folder, files_, remarks_, *input_);
    erase_below(table);
    for (const auto& [odds, results, first_row] : columns) {
      for (int row = first_row; const std::string_view result : results)
        put(fmt::format("{}.{}.{}", table, odds, row++), *change.setting, std::string(result), given.origin());
    }
    return;
  }
  const std::string_view face =
      rest.find('.') != std::string_view::npos && is_row_number(last_step(rest)) ? last_step(rest) : "";
  const std::string_view heading = face.empty() ? rest : rest.substr(0, rest.size() - face.size() - 1);
  const auto odds = as_ratio(Node(heading));
  if (!odds) {
    throw InputError(given.origin(),
                     fmt::format("a column of {} is named by odds such as 1-2, not {}", table, in_quotes(heading)));
  }
  set_column(path_below(table, to_string(*odds)), *change.setting, form, face, given);
} catch (const InputError& error) {
  problems_.add(error);
  if (values_.size() > limits::rule_values) problems_.throw_if_any();
}

void RuleDraft::set_column(const std::string& column, const Setting& setting, const TableForm& form,
                           std::string_view face, const Node& given) {
  const int least = form.any_rows ? -most_table_rows : 1;
  const auto set_cell = [&](std::string_view row, const Node& result) {
    const auto number = parse_integer(row).value_or(least - 1);
    if (number < least || number > most_table_rows) {
      throw InputError(result.origin(), fmt::format("a row of {} is named by a face from {} to {}, not {}", column,
                                                    least, most_table_rows, in_quotes(row)));
    }
    const std::string path = path_below(column, std::to_string(number));
    note_given(path, result.origin());
    put(path, setting, std::string(read_rule_cell(form, path, result)), result.origin());
  };
  if (!face.empty()) return set_cell(face, given);
  if (const auto* cells = given.get<Node::Table>()) {
    for (const auto& [row, result] : *cells) set_cell(row, result);
    return;
  }
  const Node::List results = listed_words(given);
  if (results.empty()) throw InputError(given.origin(), fmt::format("{} needs a result for each face", column));
  int row = form.any_rows ? rows_of(std::string(path_above(column))).least : 1;
  erase_below(column);
  for (const Node& result : results) set_cell(std::to_string(row++), result);
}

void RuleDraft::check_result_name(const AddedName& added) {
  const std::string_view name = last_step(added.branch.path);
  for (const Setting& table : book_->settings) {
    if (table.more_results.empty() || added.branch.path != path_below(table.more_results, name)) continue;
    if (place_of_word(name, option_names(table))) {
      problems_.add(added.origin, fmt::format("{} is a result already; give yours another letter", in_quotes(name)));
    } else if (!is_result_name(name)) {
      problems_.add(added.origin, fmt::format("a result is named as in the table's cells, by up to {} letters, digits "
                                              "or marks (* / + ! -), not {}",
                                              longest_result_name, in_quotes(name)));
    }
  }
}

Bounds RuleDraft::rows_of(const std::string& table) const {
  const std::string prefix = table + '.';
  std::optional<Bounds> rows;
  for (auto cell = values_.lower_bound(prefix); cell != values_.end() && cell->first.starts_with(prefix); ++cell) {
    const auto row = static_cast<int>(parse_integer(last_step(cell->first)).value_or(0));
    rows = rows ? Bounds{std::min(rows->least, row), std::max(rows->most, row)} : Bounds{row, row};
  }
  return rows.value_or(Bounds{1, 0});
}

void RuleDraft::check_table(const std::string& table, const Origin& origin) {
  const std::string prefix = table + '.';
  std::map<std::string_view, int> cells;
  for (auto cell = values_.lower_bound(prefix); cell != values_.end() && cell->first.starts_with(prefix); ++cell) {
    std::string_view place = std::string_view(cell->first).substr(prefix.size());
    ++cells[take_step(place)];
  }
  const Bounds rows = rows_of(table);
  const int sides = rows.most - rows.least + 1;
  if (sides < 2) return problems_.add(origin, fmt::format("{} needs at least one column and two rows", table));
  if (rows.least != 1 && !form_of(*setting_for(*book_, prefix + "1-1.1")).any_rows) {
    return problems_.add(origin, fmt::format("{} begins at row {}, and its die at 1", table, rows.least));
  }
  std::vector<std::string> short_columns;
  for (const auto& [odds, count] : cells) {
    if (count < sides) short_columns.emplace_back(odds);
  }
  if (short_columns.empty()) return;
  problems_.add(origin, fmt::format("{} has {} rows, so each column needs {} results; there are fewer under {}", table,
                                    sides, sides, listed(short_columns)));
}

}  // namespace rollcall
