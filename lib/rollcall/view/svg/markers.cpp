#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>

#include "rollcall/core/text.h"
#include "rollcall/view/svg/art.h"
#include "rollcall/view/svg/paths.h"

namespace rollcall::svg {
namespace {

constexpr std::string_view gas = "#6b1f6b";
constexpr std::string_view tracer = "#c2101c";

std::string at_each(std::span<const Xy> spots, std::string_view drawing) {
  std::string all;
  for (const Xy spot : spots) all += placed(spot, drawing);
  return all;
}

/// Clockwise from east.
double bearing(Xy from, Xy to) { return std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi; }

int ring_radius(int percent) { return (36 * std::max(percent, 60) / 100) + 2; }

class MarkerArtist {
 public:
  MarkerArtist(const Scene::Marker& marker, const Layout& layout, const SideStyle* style)
      : marker_(marker), layout_(layout), colour_(style != nullptr ? style->line : faint_ink), held_(style != nullptr) {
    for (const auto& place : marker.places) {
      if (const auto spot = layout.spot(place)) spots_.push_back(*spot);
    }
  }

  bool is_on_the_board() const { return !spots_.empty(); }

  MarkerArt declared(const MarkInfo& mark) const {
    const std::string colour = paint(mark.colour);
    std::string figure = paths_of(mark.drawing, colour);
    if (figure.empty()) figure = fmt::format("<circle r='9' fill='{}'/>", colour);
    const int reach = layout_.span(marker_.radius);
    if (reach > 0) figure.insert(0, fmt::format("<circle r='{}' fill='{}' fill-opacity='.13'/>", reach, colour));
    const std::string drawing =
        fmt::format("<g stroke='{}' stroke-width='3' stroke-linejoin='round'>{}</g>", colour, at_each(spots_, figure));
    return tagged(drawing, spots_.front() + Xy{0, std::max(reach, 33)}, marker_.label, colour_);
  }

  MarkerArt smoke() const { return {at_each(spots_, "<use href='#smoke'/>")}; }
  MarkerArt mines() const { return {at_each(spots_, "<use href='#mines'/>")}; }

  MarkerArt cloud() const {
    const std::string left = counted(static_cast<std::uint64_t>(std::max(marker_.turns_left, 0)), "turn") + " left";
    return tagged(at_each(spots_, "<use href='#gas'/>"), spots_.front(),
                  marker_.label.empty() ? left : marker_.label + ", " + left, gas);
  }

  MarkerArt light() const {
    return {fmt::format("<path d='{}' fill='url(#glow)' fill-opacity='.75' stroke='#d9a400' stroke-width='3'/>",
                        outline(spots_))};
  }

  MarkerArt plotted() const {
    const int reach = std::max(layout_.span(marker_.radius), 33);
    const std::string sight = fmt::format(
        "<g stroke='{0}' stroke-width='2.5'><circle r='{1}' fill='{0}' fill-opacity='.13' stroke-dasharray='9 5'/>"
        "<path d='M-{2} 0h16M{2} 0h-16M0-{2}v16M0 {2}v-16M-5 0h10M0-5v10'/></g>",
        colour_, reach, reach + 7);
    return tagged(at_each(spots_, sight), spots_.front() + Xy{0, reach}, marker_.label, colour_);
  }

  MarkerArt flight() const {
    const std::string plane =
        fmt::format("<use href='#plane' transform='rotate({:.0f}) scale(1.5)' fill='{}' stroke='#fff'/>",
                    bearing(spots_.front(), spots_.back()), colour_);
    const std::string path =
        fmt::format("<path d='{}' fill='none' stroke='{}' stroke-width='5' stroke-dasharray='16 9' opacity='.75'/>",
                    polyline(spots_), colour_);
    return tagged(path + placed(spots_.back(), plane), spots_.back() + Xy{0, 36}, marker_.label, colour_);
  }

  MarkerArt objective() const {
    const int reach = std::max(layout_.span(marker_.radius), 37);
    const std::string ring = fmt::format(
        "<circle r='{0}' fill='#ffd84a' fill-opacity='.2' stroke='#fff' stroke-width='6' stroke-opacity='.7'/>"
        "<circle r='{0}' fill='none' stroke='{1}' stroke-width='3'/>",
        reach, colour_);
    const std::string star =
        fmt::format("<circle r='12' fill='{}' stroke='{}' stroke-width='1.5'/><use href='#star' fill='{}'/>",
                    held_ ? colour_ : "#fff", held_ ? "#fff" : ink, held_ ? "#ffd84a" : ink);
    return {at_each(spots_, ring), star, {24, 24}, spots_.front() + Xy{reach * 7 / 10, -reach * 7 / 10}, colour_};
  }

 private:
  static MarkerArt tagged(std::string drawing, Xy anchor, std::string_view words, std::string_view colour) {
    if (words.empty()) return {std::move(drawing)};
    const int room = std::min(width_of(words, 13), 220);
    std::string label = fmt::format("<rect x='{}' y='-10' width='{}' height='19' rx='9' fill='{}' stroke='{}'/>",
                                    -(room / 2) - 6, room + 12, colour, paper);
    label += text({0, 4}, words, {.size = 13, .fill = "#fff", .bold = true, .room = room, .fills_room = true});
    return {std::move(drawing), std::move(label), {room + 12, 20}, anchor, colour};
  }

  const Scene::Marker& marker_;
  const Layout& layout_;
  std::string_view colour_;
  bool held_;
  std::vector<Xy> spots_;
};

struct UsualMark {
  MarkerArt (MarkerArtist::*draw)() const;
  std::string_view meaning;
  bool label_in_key = false;
};
/// In the order of `Scene::Mark`.
constexpr std::array usual_marks{UsualMark{&MarkerArtist::cloud, "cloud; dashes: where it degrades"},
                                 UsualMark{&MarkerArtist::smoke, "smoke"},
                                 UsualMark{&MarkerArtist::light, "lit"},
                                 UsualMark{&MarkerArtist::mines, "mines"},
                                 UsualMark{&MarkerArtist::plotted, "plotted fire"},
                                 UsualMark{&MarkerArtist::flight, "flight"},
                                 UsualMark{&MarkerArtist::objective, "objective, in its holder's colour", true}};
static_assert(usual_marks.size() == index(own_mark(0)));

/// Null for a game's own.
const UsualMark* usual_mark(Scene::Mark mark) { return mark < own_mark(0) ? &usual_marks[index(mark)] : nullptr; }

}  // namespace

MarkerArt marker_art(const Scene::Marker& marker, const Legend& legend, const Layout& layout, const SideStyle* style) {
  const MarkerArtist artist(marker, layout, style);
  if (!artist.is_on_the_board()) return {};
  const UsualMark* usual = usual_mark(marker.mark);
  return usual != nullptr ? std::invoke(usual->draw, artist) : artist.declared(legend[marker.mark]);
}

std::string mark_icon(Scene::Mark mark, const Legend& legend) {
  const Frame nobody;
  const Layout one_hex({.board = Scene::HexMap{1, 1}}, nobody);
  MarkerArt art = marker_art({.mark = mark, .places{Place(Hex(1, 1))}}, legend, one_hex, nullptr);
  if (const UsualMark* usual = usual_mark(mark); usual != nullptr && usual->label_in_key)
    art.drawing += placed(art.anchor, art.label);
  return placed(Xy{} - *one_hex.spot(Hex(1, 1)), art.drawing);
}

std::string mark_meaning(Scene::Mark mark, const Legend& legend) {
  const UsualMark* usual = usual_mark(mark);
  return usual != nullptr ? std::string(usual->meaning) : legend[mark].name;
}

std::string weather(const Scene& scene, const Layout& layout) {
  std::string drawing;
  const Box& board = layout.board();
  for (const auto& [condition, paint] :
       {std::pair{"night", "fill='#101c4a' opacity='.42'"}, {"rain", "fill='url(#rain)'"}}) {
    if (std::ranges::count(scene.conditions, condition) == 0) continue;
    drawing += fmt::format("<path d='M{}h{}v{}h{}z' {}/>", board.corner - Xy{3, 3}, board.size.x + 6, board.size.y + 6,
                           -board.size.x - 6, paint);
  }
  const int right = layout.size().x - (scene.wind ? 52 : 14);
  if (!scene.conditions.empty()) {
    drawing += text({right, 30}, joined(scene.conditions, " · "),
                    {.size = 20, .fill = faint_ink, .anchor = "end", .room = right - 14});
  }
  if (scene.wind) {
    drawing += placed({right + 26, 23}, fmt::format("<circle r='17' fill='#fff' stroke='{0}'/><path d='M0-14 8 11 0 "
                                                    "6-8 11z' transform='rotate({1})' fill='{0}'/>",
                                                    ink, *scene.wind));
  }
  return drawing;
}

std::string degraded_ground(std::span<const Xy> hexes, const std::function<bool(Xy)>& is_degraded) {
  return fmt::format(
      "<path d='{0}' fill='{2}' fill-opacity='.09'/>"
      "<path d='{1}' fill='none' stroke='{2}' stroke-width='2.5' stroke-dasharray='7 5'/>",
      outline(hexes), edges_of(hexes, is_degraded), gas);
}

std::string target_ring(int percent) {
  return fmt::format(
      "<g fill='none'><circle r='{0}' stroke='#fff' stroke-width='7'/><circle r='{0}' stroke='{1}' "
      "stroke-width='4'/></g>",
      ring_radius(percent), tracer);
}

std::string line_of_fire(Xy from, int percent) {
  const long shaft = std::lround(std::hypot(from.x, from.y)) - ring_radius(percent) - 40;
  if (shaft < 0) return {};
  return fmt::format("<path d='M{} 0l18-10v7h{}v6h-{}v7z' transform='rotate({:.1f})' fill='{}' stroke='#fff'/>",
                     ring_radius(percent), shaft, shaft, bearing({}, from), tracer);
}

std::string trail(std::span<const Xy> path, const SideStyle& style) {
  return fmt::format(
      "<g stroke='{0}' stroke-linecap='round'><path d='{1}' fill='none' stroke-width='6' stroke-dasharray='1 11'/>"
      "<circle cx='{2}' cy='{3}' r='8' fill='#fff' stroke-width='4'/></g>",
      style.line, polyline(path), path.front().x, path.front().y);
}

std::string tether(Xy to, std::string_view colour) {
  return fmt::format(
      "<path d='M0 0L{0}' stroke='{1}' stroke-width='2'/><circle cx='{2}' cy='{3}' r='4' fill='{1}' stroke='#fff'/>",
      to, colour, to.x, to.y);
}

}  // namespace rollcall::svg
