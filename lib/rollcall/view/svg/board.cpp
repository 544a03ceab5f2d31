#include "rollcall/view/svg/board.h"

#include "rollcall/view/svg/looks.h"

namespace rollcall::svg {
namespace {

constexpr std::string_view textures_svg =
#include "embedded/textures.svg.inc"
    ;

}  // namespace

std::string definitions() { return std::string(textures_svg) + hex_motifs(); }

std::string filled_box(const Box& box, std::string_view paint) {
  return fmt::format("<rect x='{}' y='{}' width='{}' height='{}' {}/>", box.corner.x, box.corner.y, box.size.x,
                     box.size.y, paint);
}

std::string open_ground(const Box& box) {
  std::string drawing;
  for (const std::string_view fill : {"#dfe0b4", "url(#fields)", "url(#grass)"})
    drawing +=
        fmt::format("<path d='M{}h{}v{}h{}z' fill='{}'/>", box.corner, box.size.x, box.size.y, -box.size.x, fill);
  return drawing;
}

std::string slopes(std::string_view shape) {
  return fmt::format(
      "<g fill='none' stroke='{1}' stroke-linejoin='bevel'><path d='{0}' transform='translate(2 3)' stroke-width='9' "
      "opacity='.16'/>"
      "<path d='{0}' stroke-width='15' stroke-dasharray='1.3 4.7' opacity='.7'/></g>",
      shape, contour_ink);
}

std::string level_figure(int level) {
  return fmt::format("<path d='M0-15 13 7H-13z' fill='#fbf3d9' stroke='{}' stroke-linejoin='round'/>", contour_ink) +
         text({0, 5}, std::to_string(level), {.size = 12, .fill = "#553a14", .bold = true, .room = 13});
}

std::vector<KeyEntry> board_key(const Scene& scene) {
  if (const auto* map = std::get_if<Scene::HexMap>(&scene.board)) return key_to(*map);
  if (const auto* table = std::get_if<Scene::Tabletop>(&scene.board)) return key_to(*table);
  return {};
}

std::string ground(const Scene& scene, const Layout& layout, const Frame& frame) {
  std::string drawing = filled_box({{}, layout.size()}, fmt::format("rx='10' fill='{}'", paper));
  if (const auto* map = std::get_if<Scene::HexMap>(&scene.board)) drawing += hex_map(*map, layout);
  if (const auto* table = std::get_if<Scene::Tabletop>(&scene.board)) drawing += tabletop(*table, layout);
  for (const Side side : both_sides) {
    const Box& tray = layout.tray(side);
    if (tray.size == Xy{}) continue;
    const std::string heading = frame.sides[side] + (layout.board().size == Xy{} ? "" : ", not placed");
    drawing += filled_box(tray, "rx='8' fill='#ebe5d1' stroke='#cfc7ac'");
    drawing += text(
        tray.corner + Xy{12, 20}, heading,
        {.size = 15, .fill = style_of(frame, side).line, .anchor = "start", .bold = true, .room = tray.size.x - 24});
  }
  return drawing;
}

}  // namespace rollcall::svg
