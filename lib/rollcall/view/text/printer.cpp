#include "rollcall/view/text/printer.h"

#include <algorithm>
#include <array>
#include <ostream>

#include "rollcall/core/text.h"
#include "rollcall/view/json/json.h"

namespace rollcall {
namespace {

constexpr std::size_t line_width = 100;
/// Blue and orange for the sides, which colour-blind readers can tell apart.
constexpr auto tone_codes = names("", "1", "2", "32", "33", "1;31", "38;5;39", "38;5;208");

/// The words of a text, but with what stands in backticks as one: it is there to be copied.
std::vector<std::string> unbroken_pieces(std::string_view text) {
  std::vector<std::string> pieces;
  for (const std::string_view word : split_words(text)) {
    if (!pieces.empty() && std::ranges::count(pieces.back(), '`') == 1 && pieces.back().size() < line_width / 2) {
      pieces.back().append(" ").append(word);
    } else {
      pieces.emplace_back(word);
    }
  }
  return pieces;
}

}  // namespace

void Printer::say(std::string_view text, Tone tone) {
  const bool toned = colour_ && tone != Tone::plain && !text.empty();
  if (toned) *stream_ << "\x1b[" << tone_codes[index(tone)] << 'm';
  *stream_ << printable(text);
  if (toned) *stream_ << "\x1b[0m";
}

void Printer::paragraph(std::string_view text, std::size_t indent, Tone tone) {
  say(std::string(indent, ' '));
  wrapped(unbroken_pieces(text), indent, tone);
  line();
}

void Printer::list(std::vector<std::string> items, std::size_t indent, char separator, Tone tone) {
  for (std::size_t item = 0; item + 1 < items.size(); ++item) items[item] += separator;
  say(std::string(indent, ' '));
  wrapped(items, indent, tone);
  line();
}

void Printer::wrapped(std::span<const std::string> pieces, std::size_t indent, Tone tone) {
  const std::size_t room = line_width - std::min(indent, line_width / 2);
  std::string lines;
  std::size_t used = 0;
  for (const std::string& word : pieces) {
    if (used > 0 && used + 1 + display_width(word) > room) {
      lines += '\n' + std::string(indent, ' ');
      used = 0;
    }
    if (used > 0) lines += ' ';
    lines += word;
    used += display_width(word) + (used > 0 ? 1 : 0);
  }
  say(lines, tone);
}

void Printer::table(const std::vector<std::vector<Toned>>& rows, std::size_t indent, bool wrap) {
  constexpr std::size_t gap = 2;
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], display_width(row[column].text));
  }
  for (const auto& row : rows) {
    std::size_t written = 0;
    std::size_t start = indent;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const Toned& cell = row[column];
      if (!cell.text.empty()) {
        say(std::string(start - written, ' '));
        const bool wraps = wrap && column + 1 == widths.size();
        wraps ? wrapped(unbroken_pieces(cell.text), start, cell.tone) : say(cell.text, cell.tone);
        written = start + display_width(cell.text);
      }
      if (widths[column] > 0) start += widths[column] + gap;
    }
    line();
  }
}

void Printer::listing(std::string_view text, std::size_t indent) {
  if (indent == 0) return say(text);
  for (const std::string_view each : split(text, '\n')) {
    if (!each.empty()) line("{:{}}{}", "", indent, each);
  }
}

void Printer::json(const Node& node) { *stream_ << to_json(node) << '\n'; }

void Printer::rewrite_line(std::string_view text) { *stream_ << "\r\x1b[K" << printable(text) << std::flush; }

void Printer::send() { stream_->flush(); }

void Printer::flush() {
  if (!stream_->flush()) throw InputError("the output cannot be written: its disk may be full");
}

}  // namespace rollcall
