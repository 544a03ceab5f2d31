#include <algorithm>
#include <cctype>

#include "rollcall/core/text.h"
#include "rollcall/view/svg/art.h"

namespace rollcall::svg {
namespace {

/// What goes in the frame of each of the usual symbols, in their order.
constexpr auto usual_symbol_art =
    names("<path d='M-15-10 15 10M15-10-15 10'/>",                                                      // infantry
          "<rect x='-10' y='-5' width='20' height='10' rx='5'/>",                                       // armour
          "<path d='M-15-10 15 10M15-10-15 10'/><rect x='-10' y='-5' width='20' height='10' rx='5'/>",  // carrier
          "<circle r='7'/><path d='M-7 0H7M0-7V7M-5-5 5 5M5-5-5 5' stroke-width='1'/>",                 // truck
          "<path d='M-15 10 0-10 15 10'/>",                                                             // anti-tank
          "<path d='M0 2V-7M-4-3 0-7 4-3'/><circle cy='5' r='2.5'/>",                                   // mortar
          "<path d='M-5 8V-7H7V0H-5'/><path d='M-5-7H7V0H-5z' fill='#20242a'/>",                        // leader
          "<path d='M-8 7 0-7 8 7z'/><circle cy='2' r='1.5' fill='#20242a'/>",                          // observer
          "<circle r='3.5' fill='#20242a'/>",                                                           // artillery
          "<path d='M0 0-8-4a4 4 0 0 0 0 8L8-4a4 4 0 0 1 0 8z' fill='#20242a'/>");                      // aircraft
static_assert(usual_symbol_art.size() == index(own_symbol(0)));

std::string symbol_art(Scene::Symbol symbol, const Legend& legend) {
  return symbol < own_symbol(0) ? std::string(usual_symbol_art[index(symbol)]) : paths_of(legend[symbol].drawing, ink);
}

/// Whether white lettering reads better on it than ink, by the weights of Rec. 601.
bool is_dark(Colour colour) {
  const auto channel = [&](int shift) { return (index(colour) >> shift) & 0xffU; };
  return (299 * channel(16)) + (587 * channel(8)) + (114 * channel(0)) < 128'000;
}

/// In capitals, unless some of its letters would be left small.
std::string banner_words(std::string name) {
  if (std::ranges::any_of(name, [](unsigned char byte) { return byte >= 0x80; })) return name;
  for (char& c : name) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return name;
}

}  // namespace

std::string counter_face(const Scene::Counter& counter, const Legend& legend, std::string_view name,
                         const SideStyle& style) {
  const std::string_view shape = style.clipped ? "M-21-28h42l7 7v42l-7 7h-42l-7-7v-42z"
                                               : "M-25-28h50q3 0 3 3v50q0 3-3 3h-50q-3 0-3-3v-50q0-3 3-3z";

  const bool factors_fit = !counter.factors.empty() && counter.factors.find(' ') == std::string::npos;
  const auto print = [&](int baseline, std::string_view words) {
    return text({0, baseline}, words,
                {.size = display_width(words) > 10 ? 9 : 11,
                 .fill = style.lettering,
                 .bold = true,
                 .room = style.clipped ? 48 : 52});
  };
  return fmt::format(
      "<path d='{0}' transform='translate(2 3)' opacity='.35'/><path d='{0}' fill='{1}' stroke='{2}'/>"
      "<g fill='none' stroke='{2}' stroke-width='1.6'><path d='M-15-10h30v20h-30z' fill='#fdfaf0'/>{3}</g>{4}{5}",
      shape, style.fill, ink, symbol_art(counter.symbol, legend), print(-15, name),
      print(23, factors_fit ? counter.factors : counter.type));
}

std::string status_mark(const StatusInfo& status) {
  if (status.out_of_play)
    return fmt::format("<path d='M-22-22 22 22M22-22-22 22' stroke='{}' stroke-width='6' stroke-linecap='round'/>",
                       ink);
  return fmt::format("<rect x='-29' y='14' width='58' height='15' rx='2' fill='{}' stroke='{}'/>", paint(status.colour),
                     ink) +
         text({0, 25}, banner_words(status.name),
              {.size = 11, .fill = is_dark(status.colour) ? "#fff" : ink, .bold = true, .room = 52});
}

std::string facing_mark(int degrees) {
  // The pointer keeps clear of the counter, whose corners are further out than its sides.
  const int from_side = std::min(((degrees % 90) + 90) % 90, 90 - (((degrees % 90) + 90) % 90));
  return fmt::format("<path d='M-8-{}h16l-8-10z' transform='rotate({})' fill='{}' stroke='#fff'/>",
                     30 + (from_side * from_side / 220), degrees, ink);
}

std::string badge(std::string_view note, int place) {
  const std::string initial(1, static_cast<char>(std::toupper(static_cast<unsigned char>(note.front()))));
  const Xy at{-27, (place * 14) - 5};
  return fmt::format("<circle cx='{}' cy='{}' r='7' fill='#fff' stroke='{}'/>", at.x, at.y, ink) +
         text(at + Xy{0, 4}, initial, {.size = 10, .bold = true});
}

}  // namespace rollcall::svg
