#include <map>

#include "rollcall/view/svg/art.h"

namespace rollcall::svg {
namespace {

constexpr std::string_view textures_svg =
#include "embedded/textures.svg.inc"
    ;

std::string filled_box(const Box& box, std::string_view paint) {
  return fmt::format("<rect x='{}' y='{}' width='{}' height='{}' {}/>", box.corner.x, box.corner.y, box.size.x,
                     box.size.y, paint);
}

Box grown(const Box& box, int by) { return {box.corner - Xy{by, by}, box.size + Xy{2 * by, 2 * by}}; }

/// Open country, in the shape of a path.
std::string open_ground(std::string_view shape) {
  std::string drawing;
  for (const std::string_view fill : {"#dfe0b4", "url(#fields)", "url(#grass)"}) {
    drawing += fmt::format("<path d='{}' fill='{}'/>", shape, fill);
  }
  return drawing;
}

std::string whole(const Box& box) {
  return fmt::format("M{}h{}v{}h{}z", box.corner, box.size.x, box.size.y, -box.size.x);
}

/// Terrain is painted in coats, each narrower than the last.
struct Coat {
  std::string_view terrain;
  int width;
  std::string_view colour;
};
constexpr std::array<Coat, 13> coats{{{"water", 82, "#ece3bd"},
                                      {"water", 70, "#5f9dbd"},
                                      {"water", 66, "#a3d0e3"},
                                      {"water", 40, "#8cc3dc"},
                                      {"hill", 86, "#a98c55"},
                                      {"hill", 83, "#dcc791"},
                                      {"hill", 58, "#a98c55"},
                                      {"hill", 56, "#d2b67b"},
                                      {"hill", 32, "#c8a768"},
                                      {"woods", 84, "#b4c78a"},
                                      {"woods", 74, "#9bb877"},
                                      {"town", 82, "#aaa28c"},
                                      {"town", 79, "#d3ccb9"}}};

std::string hex_numbers(const Scene::HexMap& map, const Layout& layout) {
  std::string numbers = "<g font-size='11' fill='#4f5238' text-anchor='middle'>";
  std::string edges = "<g font-size='15' font-weight='700' fill='#e9e4cf' text-anchor='middle'>";
  const auto write = [](std::string& to, Xy at, std::string_view digits) {
    to += fmt::format("<text x='{}' y='{}'>{}</text>", at.x, at.y, digits);
  };
  const Box& board = layout.board();
  for (int column = 1; column <= map.columns; ++column) {
    for (int row = 1; row <= map.rows; ++row)
      write(numbers, *layout.spot(Hex(column, row)) - Xy{0, 29}, to_string(Hex(column, row)));
    for (const int y : {board.corner.y - 14, board.corner.y + board.size.y + 25}) {
      write(edges, {layout.spot(Hex(column, 1))->x, y}, fmt::format("{:02}", column));
    }
  }
  for (int row = 1; row <= map.rows; ++row) {
    write(edges, {board.corner.x - 20, layout.spot(Hex(1, row))->y + 5}, fmt::format("{:02}", row));
    write(edges, {board.corner.x + board.size.x + 20, layout.spot(Hex(map.columns, row))->y + 5},
          fmt::format("{:02}", row));
  }
  return numbers + "</g>" + edges + "</g>";
}

std::string hex_map(const Scene::HexMap& map, const Layout& layout) {
  std::string drawing =
      filled_box(grown(layout.board(), 38), "rx='8' fill='#3d4636'") + open_ground(whole(grown(layout.board(), 3)));
  std::map<std::string_view, std::vector<Xy>> patches;
  for (const auto& [hex, kind] : map.terrain) {
    if (const auto at = layout.spot(hex)) patches[kind].push_back(*at);
  }
  for (const auto& [kind, hexes] : patches) drawing += terrain(kind, hexes);
  std::vector<Xy> hexes;
  for (int column = 1; column <= map.columns; ++column) {
    for (int row = 1; row <= map.rows; ++row) hexes.push_back(*layout.spot(Hex(column, row)));
  }
  drawing += fmt::format("<path d='{}' fill='none' stroke='#4f5238' stroke-opacity='.4'/>", hexagons(hexes));
  return drawing + hex_numbers(map, layout);
}

/// A rule along each edge, in inches, and a faint line every six.
std::string rulers(const Scene::Tabletop& table, const Layout& layout) {
  const Box& board = layout.board();
  const Xy far = board.corner + board.size;
  const TextStyle figures{.size = 15, .fill = "#f6ecd4", .bold = true};
  std::string ticks;
  std::string grid;
  std::string numbers;
  for (int inch = 0; Length::inches(inch) <= table.width; ++inch) {
    const int x = board.corner.x + layout.span(Length::inches(inch));
    ticks += fmt::format("M{0} {1}v-{3}M{0} {2}v{3}", x, board.corner.y, far.y, inch % 6 == 0 ? 13 : 6);
    if (inch % 6 != 0) continue;
    grid += fmt::format("M{} {}V{}", x, board.corner.y, far.y);
    for (const int y : {board.corner.y - 19, far.y + 29}) numbers += text({x, y}, fmt::format("{}″", inch), figures);
  }
  for (int inch = 0; Length::inches(inch) <= table.depth; ++inch) {
    const int y = far.y - layout.span(Length::inches(inch));
    ticks += fmt::format("M{1} {0}h-{3}M{2} {0}h{3}", y, board.corner.x, far.x, inch % 6 == 0 ? 10 : 6);
    if (inch % 6 != 0) continue;
    grid += fmt::format("M{} {}H{}", board.corner.x, y, far.x);
    for (const int x : {board.corner.x - 24, far.x + 24}) numbers += text({x, y + 5}, std::to_string(inch), figures);
  }
  return fmt::format(
      "<path d='{}' stroke='#4f5238' stroke-opacity='.17'/><path d='{}' stroke='#f6ecd4' stroke-width='1.4'/>{}", grid,
      ticks, numbers);
}

std::string tabletop(const Scene::Tabletop& table, const Layout& layout) {
  std::string drawing =
      filled_box(grown(layout.board(), 38), "rx='8' fill='#5a4130'") + open_ground(whole(layout.board()));
  for (const auto& [from, to] : table.cover) {
    const auto low = layout.spot(from);
    const auto high = layout.spot(to);
    if (low && high)
      drawing += cover({{low->x, high->y}, {std::max(high->x - low->x, 1), std::max(low->y - high->y, 1)}});
  }
  return drawing + rulers(table, layout);
}

}  // namespace

std::string_view definitions() { return textures_svg; }

std::string terrain(std::string_view kind, std::span<const Xy> hexes) {
  const std::string shape = skeleton(hexes);
  std::string painted;
  for (const Coat& coat : coats) {
    if (coat.terrain != kind) continue;
    painted +=
        fmt::format("<path d='{0}' fill='{1}' stroke='{1}' stroke-width='{2}'/>", shape, coat.colour, coat.width);
  }
  const bool known = !painted.empty();
  if (!known) painted = fmt::format("<path d='{}' fill='#cbc6b4'/>", hexagons(hexes));
  for (const Xy hex : hexes) {
    const bool mirrored = ((hex.x / 72) + (hex.y / 84)) % 2 == 0;
    painted +=
        known ? fmt::format("<use href='#{}' transform='translate({}){}'/>", kind, hex, mirrored ? "scale(-1 1)" : "")
              : text(hex + Xy{0, 5}, kind, {.fill = faint_ink, .room = 70});
  }
  return "<g stroke-linecap='round' stroke-linejoin='round'>" + painted + "</g>";
}

std::string cover(const Box& area) {
  return filled_box(area, "rx='4' fill='#a5bf80'") +
         filled_box(area, "rx='4' fill='url(#cover)' stroke='#4e7a3f' stroke-width='2'");
}

std::string ground(const Scene& scene, const Layout& layout, const Frame& frame) {
  std::string drawing = filled_box({{}, layout.size()}, fmt::format("rx='10' fill='{}'", paper));
  if (const auto* map = std::get_if<Scene::HexMap>(&scene.board)) drawing += hex_map(*map, layout);
  if (const auto* table = std::get_if<Scene::Tabletop>(&scene.board)) drawing += tabletop(*table, layout);
  for (const Side side : both_sides) {
    const Box& tray = layout.tray(side);
    if (tray.size == Xy{}) continue;
    const std::string heading = frame.sides[side] + (layout.board().size == Xy{} ? "" : ", off the board");
    drawing += filled_box(tray, "rx='8' fill='#ebe5d1' stroke='#cfc7ac'");
    drawing += text(
        tray.corner + Xy{12, 20}, heading,
        {.size = 15, .fill = style_of(frame, side).line, .anchor = "start", .bold = true, .room = tray.size.x - 24});
  }
  return drawing;
}

}  // namespace rollcall::svg
