#include "rollcall/core/measures.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <limits>
#include <numeric>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"

namespace rollcall {
namespace {

/// Up to six plain digits.
std::optional<int> parse_digits(std::string_view text) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  if (text.empty() || text.size() > 6 || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  return std::accumulate(text.begin(), text.end(), 0, [](int sum, char c) { return (sum * 10) + (c - '0'); });
}

constexpr int alphabet = 26;

/// After Z come AA, BB and so on, as on printed maps. AB is no column.
std::optional<int> parse_letters(std::string_view text) {
  const std::string letters = lower_case(text);
  if (letters.empty() || letters.find_first_not_of(letters.front()) != std::string::npos) return std::nullopt;
  const auto rounds = static_cast<int>(letters.size()) - 1;
  const int column = (rounds * alphabet) + (letters.front() - 'a') + 1;
  return column <= limits::map_hexes ? std::optional(column) : std::nullopt;
}

std::optional<Hex> parse_lettered_hex(std::string_view text, HexGrid grid) {
  const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(text, is_ascii_letter) - text.begin());
  std::string_view digits = text.substr(letters);
  if (digits.starts_with('-')) digits.remove_prefix(1);
  const auto column = parse_letters(text.substr(0, letters));
  const auto row = parse_digits(digits);
  if (!column || !row || digits.size() > 2) return std::nullopt;
  return Hex(*column, *row, grid);
}

}  // namespace

std::string column_name(Hex hex) {
  if (hex.grid.numbering != Numbering::letters || hex.column < 1) return fmt::format("{:02}", hex.column);
  const int place = hex.column - 1;
  std::string letters(static_cast<std::size_t>(place / alphabet) + 1, static_cast<char>('A' + (place % alphabet)));
  return letters;
}

std::string row_name(Hex hex) {
  return hex.grid.numbering == Numbering::letters ? std::to_string(hex.row) : fmt::format("{:02}", hex.row);
}

std::string to_string(Hex hex) {
  const Numbering numbering = hex.grid.numbering;
  const auto fits = [](int coordinate, int least) { return coordinate >= least && coordinate <= limits::map_hexes; };
  if (!fits(hex.column, numbering == Numbering::letters ? 1 : 0) || !fits(hex.row, 0)) return "off-map";
  return numbering == Numbering::row_column ? row_name(hex) + column_name(hex) : column_name(hex) + row_name(hex);
}

std::string to_string(Length length) {
  const std::int64_t size = std::abs(std::int64_t{length.hundredths});
  std::string text = fmt::format("{}{}", length.hundredths < 0 ? "-" : "", size / 100);
  if (size % 100 == 0) return text;
  return text + (size % 10 == 0 ? fmt::format(".{}", size % 100 / 10) : fmt::format(".{:02}", size % 100));
}

std::string to_string(Point point) {
  return point == no_point ? "no given point" : fmt::format("{},{}", Length{point.x}, Length{point.y});
}

std::string to_string(Ratio ratio) { return fmt::format("{}-{}", ratio.over, ratio.under); }

std::string to_string(const Place& place) {
  return std::visit([](auto where) { return to_string(where); }, place);
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  std::int64_t number = 0;
  const char* const begin = text.data();
  const char* const end = begin + text.size();
  const auto [stop, error] = std::from_chars(begin, end, number);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

std::optional<Hex> parse_hex(std::string_view text, HexGrid grid) {
  if (grid.numbering == Numbering::letters) return parse_lettered_hex(text, grid);
  const bool dotted = text.size() >= 4 && text[text.size() - 3] == '.';
  const std::size_t leading_digits = text.size() - (dotted ? 3 : 2);
  if (text.size() < 3 || leading_digits > 2) return std::nullopt;
  const auto first = parse_digits(text.substr(0, leading_digits));
  const auto second = parse_digits(text.substr(text.size() - 2));
  if (!first || !second) return std::nullopt;
  return grid.numbering == Numbering::row_column ? Hex(*second, *first, grid) : Hex(*first, *second, grid);
}

std::optional<Length> parse_length(std::string_view text) {
  if (text.ends_with('"')) text.remove_suffix(1);
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view decimals = point < text.size() ? text.substr(point + 1) : "0";
  const auto whole = point == 0 && !text.empty() ? 0 : parse_digits(text.substr(0, point));
  const auto part = parse_digits(decimals);
  if (!whole || !part || decimals.size() > 2) return std::nullopt;
  const int hundredths = (*whole * 100) + (decimals.size() == 1 ? *part * 10 : *part);
  return Length{negative ? -hundredths : hundredths};
}

std::optional<Point> parse_point(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto x = parse_length(trim(text.substr(0, comma)));
  const auto y = parse_length(trim(text.substr(comma + 1)));
  const auto fits = [](Length length) {
    return std::abs(length.hundredths) <= std::numeric_limits<std::int16_t>::max();
  };
  if (!x || !y || !fits(*x) || !fits(*y)) return std::nullopt;
  return Point(x->hundredths, y->hundredths);
}

std::optional<Ratio> parse_ratio(std::string_view text) {
  const std::size_t mark = text.find_first_of("-:");
  if (mark == std::string_view::npos) return std::nullopt;
  const auto over = parse_length(trim(text.substr(0, mark)));
  const auto under = parse_length(trim(text.substr(mark + 1)));
  if (!over || !under || over->hundredths <= 0 || under->hundredths <= 0) return std::nullopt;
  const int common = std::gcd(over->hundredths, under->hundredths);
  if (std::max(over->hundredths, under->hundredths) / common > 999) return std::nullopt;
  return Ratio(over->hundredths / common, under->hundredths / common);
}

}  // namespace rollcall
