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

}  // namespace

std::string to_string(Hex hex) {
  const auto fits = [](int coordinate) { return coordinate >= 0 && coordinate <= limits::map_hexes; };
  return fits(hex.column) && fits(hex.row) ? fmt::format("{:02}{:02}", hex.column, hex.row) : "off-map";
}

std::string to_string(Length length) {
  const std::int64_t size = std::abs(std::int64_t{length.hundredths});
  std::string text = fmt::format("{}{}", length.hundredths < 0 ? "-" : "", size / 100);
  if (size % 100 == 0) return text;
  return text + (size % 10 == 0 ? fmt::format(".{}", size % 100 / 10) : fmt::format(".{:02}", size % 100));
}

std::string to_string(Point point) { return fmt::format("{},{}", Length{point.x}, Length{point.y}); }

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

std::optional<Hex> parse_hex(std::string_view text) {
  const bool dotted = text.size() >= 4 && text[text.size() - 3] == '.';
  const std::size_t column_digits = text.size() - (dotted ? 3 : 2);
  if (text.size() < 3 || column_digits > 2) return std::nullopt;
  const auto column = parse_digits(text.substr(0, column_digits));
  const auto row = parse_digits(text.substr(text.size() - 2));
  if (!column || !row) return std::nullopt;
  return Hex(*column, *row);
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
