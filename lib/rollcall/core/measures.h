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

/// How a map names its hexes: `0512`, `1205` or `E12`, for column 5 and row 12.
enum class Numbering : std::uint8_t { column_row, row_column, letters };

/// How a map's hexes are named and laid. Columns run top to bottom, and every other one sits half a hex lower.
/// Aligned so that a `Hex` fills a register: at six bytes, copying one costs more than all the work on it.
struct alignas(4) HexGrid {
  Numbering numbering = Numbering::column_row;
  bool odd_columns_low = false;

  auto operator<=>(const HexGrid&) const = default;
};

/// A hex by its printed column and row, `A` being 1. A marker that drifts past the edge may have any column and row.
/// It carries its map's grid, so that it has the map's own name wherever it is written.
struct Hex {
  std::int16_t column = 0;
  std::int16_t row = 0;
  HexGrid grid;

  constexpr Hex() = default;
  constexpr Hex(int at_column, int at_row, HexGrid of_grid = {})
      : column(static_cast<std::int16_t>(at_column)), row(static_cast<std::int16_t>(at_row)), grid(of_grid) {}

  /// Whether its column sits half a hex lower than the next.
  constexpr bool is_low() const { return ((column & 1) == 1) == grid.odd_columns_low; }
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

/// The `at` of a piece on a table whose players measure with a tape, and give no point.
inline constexpr Point no_point{-32768, -32768};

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
/// The two parts of a hex's name: `05` or `E`; and `12`.
std::string column_name(Hex hex);
std::string row_name(Hex hex);

/// These take every form that players write, and nothing that could mean two things.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// `0505`, `505`, `05.05`; on a lettered map `E5`, `e05`, `E-5`.
std::optional<Hex> parse_hex(std::string_view text, HexGrid grid = {});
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
