#include "rollcall/view/svg/markup.h"

#include <fmt/ranges.h>

#include <span>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/core/unicode.h"

namespace rollcall::svg {
namespace {

// After Okabe and Ito's blue and vermilion, moved apart in lightness.
constexpr SideStyle blue_style{"blue", "#0b5fa0", "#fff", "#0a4f86", false};
constexpr SideStyle red_style{"red", "#f4865a", "#200c04", "#b03a00", true};

/// Names tend to differ at their ends, so it is the middle that goes.
std::string cut_to(std::string_view words, std::size_t most) {
  const std::vector<std::string_view> all = characters_of(words);
  if (all.size() <= most || most < 3) return std::string(words);
  return fmt::format("{}…{}", fmt::join(std::span(all).first(most / 2), ""),
                     fmt::join(std::span(all).last((most - 1) / 2), ""));
}

}  // namespace

const SideStyle& style_of(const Frame& frame, Side side) {
  const bool swapped = same_keyword(frame.sides[Side::first], red_style.name) ||
                       same_keyword(frame.sides[Side::second], blue_style.name);
  return (side == Side::first) != swapped ? blue_style : red_style;
}

std::string escaped(std::string_view words) {
  std::string safe;
  for (const char c : printable(words)) {
    switch (c) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      case '\'': safe += "&#39;"; break;
      default: safe += c;
    }
    // XML forbids these two; U+FFFD takes their place.
    if (safe.ends_with("\xef\xbf\xbe") || safe.ends_with("\xef\xbf\xbf")) safe.back() = '\xbd';
  }
  return safe;
}

std::string paint(Colour colour) {
  const std::string digits = fmt::format("{:06x}", index(colour));
  const bool doubled = digits[0] == digits[1] && digits[2] == digits[3] && digits[4] == digits[5];
  return doubled ? std::string{'#', digits[0], digits[2], digits[4]} : '#' + digits;
}

std::string paths_of(const Drawing& drawing, std::string_view fill) {
  std::string paths;
  if (!drawing.solid.empty()) paths += fmt::format("<path d='{}' fill='{}'/>", escaped(drawing.solid), fill);
  if (!drawing.lines.empty()) paths += fmt::format("<path d='{}' fill='none'/>", escaped(drawing.lines));
  return paths;
}

int width_of(std::string_view words, int size) { return static_cast<int>(display_width(words)) * size * 56 / 100; }

std::string text(Xy at, std::string_view words, const TextStyle& lettering) {
  std::string shown(words);
  std::string more = lettering.bold ? " font-weight='700'" : "";
  const bool too_long = lettering.room > 0 && width_of(words, lettering.size) > lettering.room;
  if (too_long) shown = cut_to(words, static_cast<std::size_t>(lettering.room * 3 / lettering.size));
  if (too_long || lettering.fills_room)
    more += fmt::format(" textLength='{}' lengthAdjust='spacingAndGlyphs'", lettering.room);
  return fmt::format("<text x='{}' y='{}' font-size='{}' fill='{}' text-anchor='{}'{}>{}</text>", at.x, at.y,
                     lettering.size, lettering.fill, lettering.anchor, more, escaped(shown));
}

std::string placed(Xy at, std::string_view drawing, int percent) {
  const std::string scale = percent == 100 ? "" : fmt::format(" scale({})", percent / 100.0);
  return fmt::format("<g transform='translate({}){}'>{}</g>", at, scale, drawing);
}

std::string document(Xy size, std::string_view title, std::string_view body) {
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {0}\" role=\"img\" font-family=\"{1}\">\n"
      "<title>{2}</title>\n<rect width='{3}' height='{4}' fill='{5}'/>\n{6}\n</svg>\n",
      size, typeface, escaped(title), size.x, size.y, paper, body);
}

}  // namespace rollcall::svg
