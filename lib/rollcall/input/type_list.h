#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rollcall/core/node.h"
#include "rollcall/input/csv.h"

namespace rollcall {

/// Reads lists of counters, stands or weapons from spreadsheets: a heading for each key, and a row for each type.
/// Titles and notes around them are left out.
class TypeList {
 public:
  /// Both must outlive it.
  TypeList(std::span<const std::string_view> keys, Remarks& remarks) : keys_(keys), remarks_(&remarks) {}

  void add(const Source& sheet);
  /// A table of each type's values, by its name, as TOML would give it. Throws `InputError`, with every problem.
  Node finish() &&;

 private:
  struct Columns {
    std::size_t names = 0;
    std::map<std::size_t, std::string_view> keys;
  };

  std::optional<std::string_view> key_for(std::string_view heading) const;
  std::optional<Columns> read_headings(const SheetRow& headings, std::span<const SheetRow> rows);
  void check_is_notes(const SheetRow& headings, std::size_t column, std::span<const SheetRow> rows);
  void add_row(const SheetRow& row, const Columns& columns);

  std::span<const std::string_view> keys_;
  Remarks* remarks_;
  Problems problems_;
  Node::Table types_;
  std::map<std::string, Origin> named_at_;
};

}  // namespace rollcall
