#pragma once

#include <compare>
#include <string>
#include <string_view>

#include "rollcall/engine/legend.h"
#include "rollcall/log/header.h"

/// Pictures. They use presentation attributes and no style sheet, so that they look the same in a page as in a file.
namespace rollcall::svg {

/// A point of a picture; y grows downward.
struct Xy {
  int x = 0;
  int y = 0;

  Xy operator+(Xy other) const { return {x + other.x, y + other.y}; }
  Xy operator-(Xy other) const { return {x - other.x, y - other.y}; }
  auto operator<=>(const Xy&) const = default;
};

inline constexpr std::string_view ink = "#20242a";
inline constexpr std::string_view faint_ink = "#5d5a4e";
inline constexpr std::string_view paper = "#f7f3e6";
inline constexpr std::string_view typeface = "Helvetica Neue, Helvetica, Arial, sans-serif";

/// How a side is told from the other: by hue, by light against dark, and by the corners of its counters.
struct SideStyle {
  std::string_view name;
  std::string_view fill;
  std::string_view lettering;
  std::string_view line;  ///< dark enough to draw with on the map
  bool clipped = false;
};
/// Blue for the first side and red for the second, unless their names say otherwise.
const SideStyle& style_of(const Frame& frame, Side side);

/// Any bytes, as text that is safe in XML and HTML, between tags or in an attribute.
std::string escaped(std::string_view words);

/// `#f0e442`, or `#fff` where three digits will do.
std::string paint(Colour colour);
/// A game's own drawing. Its lines take the stroke of the group that it is put in.
std::string paths_of(const Drawing& drawing, std::string_view fill);

struct TextStyle {
  int size = 14;
  std::string_view fill = ink;
  std::string_view anchor = "middle";
  bool bold = false;
  int room = 0;  ///< If not 0, longer words are squeezed, and then cut in the middle, to this width.
  /// Shorter words are stretched to the room too, so that they fit their background in any font.
  bool fills_room = false;
};
/// About how wide words are; the reader's fonts decide.
int width_of(std::string_view words, int size);
/// `at` is on the baseline.
std::string text(Xy at, std::string_view words, const TextStyle& lettering = {});

/// Moves a drawing's origin to a point, and scales it about that.
std::string placed(Xy at, std::string_view drawing, int percent = 100);
/// A whole file.
std::string document(Xy size, std::string_view title, std::string_view body);

}  // namespace rollcall::svg

template <>
struct fmt::formatter<rollcall::svg::Xy> {
  constexpr auto parse(format_parse_context& context) { return context.begin(); }
  auto format(rollcall::svg::Xy at, format_context& context) const {
    return fmt::format_to(context.out(), "{} {}", at.x, at.y);
  }
};
