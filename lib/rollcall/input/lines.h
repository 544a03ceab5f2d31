#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string_view>

#include "rollcall/core/terms.h"
#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"

namespace rollcall {

/// Whether a line begins with what a spreadsheet shows for a broken formula, which is no comment.
inline bool is_spreadsheet_error(std::string_view line) {
  return std::ranges::any_of(names("#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"),
                             [&](std::string_view error) { return line.starts_with(error); });
}

/// The lines of a text that say something: trimmed, without e-mail quoting, and neither blank nor a `#` comment.
class FilledLines {
 public:
  struct Numbered {
    std::size_t number = 0;  ///< from 0, among all lines
    std::string_view text;
  };

  explicit FilledLines(std::string_view text) : rest_(text) { ++*this; }

  FilledLines begin() const { return *this; }
  static std::default_sentinel_t end() { return {}; }
  bool operator==(std::default_sentinel_t /*end*/) const { return line_.text.empty(); }
  const Numbered& operator*() const { return line_; }

  FilledLines& operator++() {
    line_ = {};
    while (line_.text.empty() && !rest_.empty()) {
      const std::size_t size = std::min(rest_.find('\n'), rest_.size());
      line_ = {taken_++, trim(without_mail_quoting(rest_.substr(0, size)))};
      if (line_.text.starts_with('#') && !is_spreadsheet_error(line_.text)) line_.text = {};
      rest_.remove_prefix(std::min(size + 1, rest_.size()));
    }
    return *this;
  }

 private:
  std::string_view rest_;
  std::size_t taken_ = 0;
  Numbered line_;
};

}  // namespace rollcall
