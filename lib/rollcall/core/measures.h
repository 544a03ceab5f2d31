#pragma once

#include <fmt/format.h>

#include <compare>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace rollcall {

/// A hex of a map, `0101` at top left. A marker that drifts past the edge may have any column and row.
struct Hex {
  std::int16_t column = 0;
  std::int16_t row = 0;

  constexpr Hex() = default;
  constexpr Hex(int at_column, int at_row)
      : column(static_cast<std::int16_t>(at_column)), row(static_cast<std::int16_t>(at_row)) {}
  auto operator<=>(const Hex&) const = default;
};

/// A distance on a table.
struct Length {
  std::int32_t hundredths = 0;  ///< of an inch

  static constexpr Length inches(int whole) { return {whole * 100}; }
  auto operator<=>(const Length&) const = default;
};

/// A point of a table, in hundredths of an inch east and north of its corner.
struct Point {
  std::int16_t x = 0;
  std::int16_t y = 0;

  constexpr Point() = default;
  constexpr Point(int east, int north) : x(static_cast<std::int16_t>(east)), y(static_cast<std::int16_t>(north)) {}
  auto operator<=>(const Point&) const = default;
};

using Place = std::variant<Hex, Point>;

/// Odds such as 3-2, or a multiplier such as one half. Both terms are from 1 to 999.
struct Ratio {
  std::int16_t over = 1;
  std::int16_t under = 1;

  constexpr Ratio() = default;
  constexpr Ratio(int first, int second)
      : over(static_cast<std::int16_t>(first)), under(static_cast<std::int16_t>(second)) {}
  bool operator==(const Ratio&) const = default;
};

std::string to_string(Hex hex);        ///< `0505`, or `off-map` where that cannot be written
std::string to_string(Length length);  ///< in inches: `10.5`
std::string to_string(Point point);    ///< `10.5,3`
std::string to_string(Ratio ratio);    ///< `3-2`
std::string to_string(const Place& place);

/// These take every form that players write, and nothing that could mean two things.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<Hex> parse_hex(std::string_view text);        ///< `0505`, `505`, `05.05`
std::optional<Length> parse_length(std::string_view text);  ///< `10`, `10.25`, `10"`; at most two decimals
std::optional<Point> parse_point(std::string_view text);    ///< `10.5,3`
std::optional<Ratio> parse_ratio(std::string_view text);    ///< `1-2`, `1:2`; `1.5-1` is 3-2

template <class T>
concept Measure = std::same_as<T, Hex> || std::same_as<T, Length> || std::same_as<T, Point> || std::same_as<T, Ratio>;

}  // namespace rollcall

template <rollcall::Measure T>
struct fmt::formatter<T> {
  constexpr auto parse(format_parse_context& context) { return context.begin(); }
  auto format(T measure, format_context& context) const {
    return fmt::format_to(context.out(), "{}", rollcall::to_string(measure));
  }
};
