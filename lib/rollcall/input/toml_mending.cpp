#include "rollcall/input/toml_mending.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/measures.h"
#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"
#include "rollcall/input/toml.h"

namespace rollcall {
namespace {

/// The digits of a number as TOML writes one, without a plus or underscores. Empty for anything else, such as `0505`.
std::string toml_numeral(std::string_view text) {
  std::string numeral = text.starts_with('-') ? "-" : "";
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || (text.size() > 1 && text[0] == '0' && text[1] != '.')) return {};
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool between_digits = i > 0 && i + 1 < text.size() && is_ascii_digit(text[i + 1]);
    if (!is_ascii_digit(text[i]) && !(between_digits && (text[i] == '_' || text[i] == '.'))) return {};
    if (text[i] != '_') numeral += text[i];
  }
  return std::ranges::count(numeral, '.') <= 1 ? numeral : "";
}

/// TOML's `0xff`, `0o17` and `0b11`.
std::optional<std::int64_t> number_in_base(std::string_view text) {
  const int base = text.starts_with("0x") ? 16 : text.starts_with("0o") ? 8 : text.starts_with("0b") ? 2 : 0;
  if (base == 0) return std::nullopt;
  std::string digits(text.substr(2));
  std::erase(digits, '_');
  std::int64_t number = 0;
  const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
  return error == std::errc{} && stop == digits.data() + digits.size() ? std::optional(number) : std::nullopt;
}

/// A quote in a bare value is a slip in quoting it, unless it marks inches or is an apostrophe.
bool has_stray_quote(std::string_view value) {
  if (value.find_first_of("\"'\xc2\xe2") == std::string_view::npos) return false;
  const std::string plain = plain_punctuation(value);
  return (plain.find('"') != std::string::npos && !parse_length(plain)) || plain.ends_with('\'');
}

/// One family of quotes, double or single.
struct Quotes {
  char straight;
  std::size_t (*leading)(std::string_view);

  /// The bytes of `count` of them in a row; 0 if there are fewer.
  std::size_t run(std::string_view text, int count) const {
    std::size_t size = 0;
    for (; count > 0; --count) {
      const std::size_t one = leading(text.substr(size));
      if (one == 0) return 0;
      size += one;
    }
    return size;
  }
};

class TomlMender {
 public:
  explicit TomlMender(const Source& source) : source_(&source), rest_(source.text) {}

  MendedToml mend() && {
    mended_.text.reserve(rest_.size() + 16);
    while (!rest_.empty()) step();
    if (!open_.empty()) fail(open_.back().line, fmt::format("this {} is never closed", open_.back().bracket));
    return std::move(mended_);
  }

 private:
  struct Open {
    char bracket;
    int line;
    int depth;  ///< of what it holds
  };

  [[noreturn]] void fail(int line, std::string message) const {
    throw InputError(source_->line(static_cast<std::size_t>(line - 1)), std::move(message));
  }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  void copy(std::size_t size) { mended_.text += take(size); }
  bool inside(char bracket) const { return !open_.empty() && open_.back().bracket == bracket; }

  /// Within brackets, so there is one.
  char& last_written() { return mended_.text[mended_.text.find_last_not_of(" \t\n")]; }

  void step() {
    switch (rest_.front()) {
      case ' ':
      case '\t': return copy(rest_.find_first_not_of(" \t"));
      case '#': take(rest_.find('\n')); return;
      case '\n': return end_line();
      case ',': return comma();
      case '=': return equals();
      case '[': return wants_key_ && open_.empty() ? begin_heading() : open_bracket();
      case '{': return open_bracket();
      case ']':
      case '}': return close_bracket();
      default: break;
    }
    if (wants_key_ && rest_.front() == '.') return dot();
    if (!wants_key_) count_value();
    if (leading_double_quote(rest_) > 0) return quoted_text({'"', leading_double_quote});
    if (leading_single_quote(rest_) > 0) return quoted_text({'\'', leading_single_quote});
    return wants_key_ ? bare_key() : bare_value();
  }

  void end_line() {
    take(1);
    ++line_;
    ++line_ends_owed_;
    if (inside('{')) {
      mended_.text += ' ';
      return;
    }
    mended_.text.append(std::exchange(line_ends_owed_, 0), '\n');
    if (!open_.empty()) return;
    wants_key_ = true;
    in_heading_ = false;
    depth_ = heading_depth_;
  }

  void comma() {
    copy(1);
    if (open_.empty()) return;
    wants_key_ = inside('{');
    depth_ = open_.back().depth;
  }

  void equals() {
    copy(1);
    wants_key_ = false;
  }

  void dot() {
    copy(1);
    deepen();
    if (in_heading_) heading_depth_ = depth_;
  }

  void begin_heading() {
    copy(1);
    depth_ = 0;
    deepen();
    heading_depth_ = depth_;
    in_heading_ = true;
  }

  void deepen() {
    check_depth(++depth_);
    if (++tables_ <= limits::tables_in_a_file) return;
    fail(line_, fmt::format("the file is over the limit of {} tables", with_commas(limits::tables_in_a_file)));
  }

  void check_depth(int depth) const {
    if (depth > limits::nesting) fail(line_, fmt::format("this is nested past the limit of {} deep", limits::nesting));
  }

  void count_value() {
    if (++values_ <= limits::values_in_a_file) return;
    fail(line_, fmt::format("the file is over the limit of {} values", with_commas(limits::values_in_a_file)));
  }

  void open_bracket() {
    if (wants_key_ && inside('{')) fail(open_.back().line, "this { is never closed");
    // Two tables in a row can only be two items.
    if (inside('[') && rest_.front() == '{' && last_written() == '}') mended_.text += ',';
    count_value();
    check_depth(++depth_);
    open_.push_back({rest_.front(), line_, depth_});
    wants_key_ = rest_.front() == '{';
    copy(1);
  }

  void close_bracket() {
    if (open_.empty()) return copy(1);
    if (!inside(rest_.front() == '}' ? '{' : '[')) {
      fail(open_.back().line, fmt::format("this {} is never closed", open_.back().bracket));
    }
    if (inside('{') && last_written() == ',') last_written() = ' ';
    open_.pop_back();
    depth_ = open_.empty() ? heading_depth_ : open_.back().depth;
    wants_key_ = false;
    copy(1);
  }

  /// Leaves the parser something that it is sure to refuse at this place, in place of what may be anything.
  void pass_on_slip() { mended_.text += wants_key_ ? "k k" : "1 1"; }

  void bare_key() {
    const std::string_view key = trim(take(rest_.find_first_of(".=[]{},#\n")));
    const bool ends_well = rest_.starts_with('.') || rest_.starts_with(in_heading_ ? ']' : '=');
    if (!ends_well || has_stray_quote(key)) return pass_on_slip();
    mended_.text += toml_key(key);
  }

  void bare_value() {
    const std::string_view value = trim(take(rest_.find_first_of(open_.empty() ? "=[]{}#\n" : "=[]{}#\n,")));
    if (rest_.starts_with('=') && inside('[')) {
      fail(open_.back().line,
           fmt::format("this [ is never closed, or line {} lacks its {{ }}", source_->origin.line + line_ - 1));
    }
    if (rest_.starts_with('=') || has_stray_quote(value)) return pass_on_slip();
    const std::string numeral = toml_numeral(value);
    if (value == "true" || value == "false") {
      mended_.text += value;
    } else if (parse_integer(numeral)) {
      mended_.text += numeral;
    } else if (const auto number = number_in_base(value)) {
      mended_.text += std::to_string(*number);
    } else if (numeral.empty()) {
      mended_.text += toml_string(value);
    } else {
      mended_.text += fmt::format("{}.0", mended_.decimals.size());
      mended_.decimals.push_back(numeral);
    }
  }

  /// Where the first quote that `closes` accepts stands, on this line unless the text is a `block` of several.
  template <class Closes>
  std::size_t find_closer(Quotes quotes, bool block, Closes closes) const {
    for (std::size_t at = 0; at < rest_.size() && (block || rest_[at] != '\n'); ++at) {
      if (rest_[at] == '\\' && quotes.straight == '"') {
        ++at;
      } else if (closes(rest_.substr(at))) {
        return at;
      }
    }
    return std::string_view::npos;
  }

  /// Whether a text may end before this. A curly quote elsewhere is part of the text.
  bool may_follow_text(std::string_view after) const {
    const std::size_t next = after.find_first_not_of(" \t");
    const std::string_view marks = wants_key_ ? ".=]" : open_.empty() ? "#\n" : "#\n,]}";
    return next == std::string_view::npos || marks.find(after[next]) != std::string_view::npos;
  }

  void quoted_text(Quotes quotes) {
    // A straight quote and two curly ones begin an ordinary text.
    const bool block = rest_.starts_with(quotes.straight) ? quotes.run(rest_, 3) == 3 : quotes.run(rest_, 3) > 0;
    const int count = block ? 3 : 1;
    const std::string delimiter(static_cast<std::size_t>(count), quotes.straight);
    const bool opens_straight = take(quotes.run(rest_, count)) == delimiter;
    const auto closes_straight = [&](std::string_view text) {
      return text.starts_with(delimiter) && !(block && text.substr(3).starts_with(quotes.straight));
    };
    const auto closes_curly = [&](std::string_view text) {
      const std::size_t size = quotes.run(text, count);
      return size > 0 && may_follow_text(text.substr(size));
    };
    std::size_t end = opens_straight && !(block && no_straight_block_) ? find_closer(quotes, block, closes_straight)
                                                                       : std::string_view::npos;
    const bool strict = end != std::string_view::npos;
    if (!strict) end = find_closer(quotes, block, closes_curly);
    if (end == std::string_view::npos) {
      fail(line_, fmt::format("a text in quotes is never closed: it needs {} at its end", delimiter));
    }
    if (!strict && block && opens_straight) no_straight_block_ = true;
    const std::string_view text = take(end);
    take(quotes.run(rest_, count));
    if (block && text.starts_with('\n')) mended_.text_openings.push_back(line_ - static_cast<int>(line_ends_owed_));
    line_ += static_cast<int>(std::ranges::count(text, '\n'));
    mended_.text.append(delimiter).append(text).append(delimiter);
  }

  const Source* source_;
  std::string_view rest_;
  MendedToml mended_;
  std::vector<Open> open_;
  int line_ = 1;
  std::size_t line_ends_owed_ = 0;  ///< Those inside an inline table are put after it.
  bool wants_key_ = true;
  bool in_heading_ = false;
  bool no_straight_block_ = false;  ///< Spares each later block a search to the end of the file.
  int heading_depth_ = 0;
  int depth_ = 0;
  std::size_t values_ = 0;
  std::size_t tables_ = 0;
};

}  // namespace

MendedToml mend_toml(const Source& source) { return TomlMender(source).mend(); }

}  // namespace rollcall
