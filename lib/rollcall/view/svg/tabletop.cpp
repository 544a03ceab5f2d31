#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <set>

#include "rollcall/view/svg/board.h"
#include "rollcall/view/svg/looks.h"
#include "rollcall/view/svg/paths.h"
#include "rollcall/view/text/board_geometry.h"

namespace rollcall::svg {
namespace {

using Area = Scene::Tabletop::Area;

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

std::string cover(const Box& area) {
  return filled_box(area, "rx='4' fill='#a5bf80'") +
         filled_box(area, "rx='4' fill='url(#cover)' stroke='#4e7a3f' stroke-width='2'");
}

Wardrobe<TerrainLook> wardrobe_of(const Scene::Tabletop& table) {
  std::set<std::string_view> kinds;
  for (const Area& area : table.areas) kinds.insert(area.terrain);
  return dress_terrain(kinds);
}

std::string disc(Xy centre, int radius) {
  return fmt::format("M{0}a{1} {1} 0 1 0 {2} 0a{1} {1} 0 1 0-{2} 0z", centre - Xy{radius, 0}, radius, 2 * radius);
}

/// An area that is not high lets what lies under it show a little.
std::string area_ground(std::string_view shape, const TerrainLook& look, int level) {
  return (level > 0 ? slopes(shape) : "") +
         fmt::format("<path d='{}' fill='{}'{}/>", shape, look.fill, level > 0 ? "" : " fill-opacity='.88'");
}

std::string area_edge(std::string_view shape, const TerrainLook& look, int level) {
  return fmt::format("<path d='{}' fill='none' stroke='{}' stroke-width='2' stroke-linejoin='round'/>", shape,
                     level > 0 ? contour_ink : look.edge);
}

std::string sign_at(Xy at, const TerrainLook& look) {
  return fmt::format("<use href='#{}' x='{}' y='{}'/>", look.sign, at.x, at.y);
}

/// Draws a table's areas. Their signs stand on one lattice, so they neither cross an edge nor cover each other.
class AreaArtist {
 public:
  AreaArtist(const Scene::Tabletop& table, const Layout& layout)
      : table_(table),
        layout_(layout),
        wardrobe_(wardrobe_of(table)),
        pitch_(sign_pitch * 100 / layout.span(Length::inches(1))) {}

  std::string drawing() && {
    for (const Area* area : areas_from_the_ground_up(table_)) add(*area);
    const Box& board = layout_.board();
    // An inner `svg` cuts off what lies beyond the table's edge.
    return fmt::format("<svg x='{}' y='{}' width='{}' height='{}' viewBox='{} {}'>{}{}{}{}</svg>", board.corner.x,
                       board.corner.y, board.size.x, board.size.y, board.corner, board.size, grounds_, edges_, signs(),
                       figures_);
  }

 private:
  static constexpr int sign_pitch = 26;

  /// Of the lattice: from the north, then from the west, which is also the order of drawing.
  struct Knot {
    int row = 0;
    int column = 0;

    /// A number that looks like chance.
    int mixed() const { return (row * row * 3) + (column * column * 5) + (row * column) + (column * 11); }
    /// One in eight, for sparse signs.
    bool is_rare() const { return row % 2 == 0 && (column + row) % 4 == 0; }
    auto operator<=>(const Knot&) const = default;
  };

  /// Rows are staggered, and each knot is a little astray.
  Point point_of(Knot knot) const {
    const auto astray = [&](int seed) { return ((seed % 7) - 3) * pitch_ / 32; };
    const int mixed = knot.mixed();
    return {(knot.column * pitch_) + (knot.row % 2 * pitch_ / 2) + astray(mixed),
            table_.depth.hundredths - (knot.row * pitch_) + astray(mixed / 7)};
  }

  std::vector<Knot> knots_inside(const Area& area, int room) const {
    const auto [from, to] = bounds_of(area, table_);
    std::vector<Knot> knots;
    for (int row = (table_.depth.hundredths - to.y) / pitch_; row <= (table_.depth.hundredths - from.y) / pitch_;
         ++row) {
      for (int column = from.x / pitch_; column <= to.x / pitch_; ++column) {
        const Point at = point_of({row, column});
        const auto is_inside = [&](Xy way) {
          return covers(area, Point(at.x + (way.x * room), at.y + (way.y * room)));
        };
        if (layout_.spot(at) && std::ranges::all_of(std::array<Xy, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}, is_inside))
          knots.push_back({row, column});
      }
    }
    return knots;
  }

  std::string shape_of(const Area& area) const {
    if (is_circle(area)) return disc(layout_.project(area.points.front()), layout_.span(area.radius));
    std::vector<Xy> points;
    for (const Point point : area.points) points.push_back(layout_.project(point));
    return polyline(points) + 'z';
  }

  void add(const Area& area) {
    const auto [look, number] = wardrobe_.at(area.terrain);
    const std::string shape = shape_of(area);
    grounds_ += area_ground(shape, *look, area.level);
    edges_ += area_edge(shape, *look, area.level);
    const std::vector<Knot> knots = knots_inside(area, look->sparse ? pitch_ * 3 / 4 : pitch_ * 2 / 5);
    for (const Knot knot : knots) {
      std::vector<const TerrainLook*>& looks = looks_[knot];
      if (std::ranges::count(looks, look) == 0) looks.push_back(look);
    }
    // Figures go near the edge, since stands and higher ground tend to take the middle.
    const Xy near_edge = layout_.project(knots.empty() ? area.points.front() : point_of(knots.front()));
    if (knots.empty()) {
      for (const Xy at : spots_along(area)) figures_ += placed(at, sign_at({}, *look), 70);
    } else if (look->sparse && std::ranges::none_of(knots, &Knot::is_rare)) {
      grounds_ += sign_at(layout_.project(point_of(knots.back())), *look);
    }
    if (area.level != 0) figures_ += placed(near_edge, level_figure(area.level));
    if (number != 0) figures_ += placed(near_edge + Xy{area.level != 0 ? 19 : 0, 0}, number_tag(number));
  }

  /// For an area too small or too thin to hold a knot: along its longest edge, a little inside.
  std::vector<Xy> spots_along(const Area& area) const {
    if (is_circle(area)) return {layout_.project(area.points.front())};
    Point from;
    Xy run;
    for (Point last = area.points.back(); const Point next : area.points) {
      if (const Xy way{next.x - last.x, next.y - last.y}; std::hypot(way.x, way.y) > std::hypot(run.x, run.y)) {
        from = last;
        run = way;
      }
      last = next;
    }
    const int length = std::max(static_cast<int>(std::hypot(run.x, run.y)), 1);
    const int count = std::max(length / pitch_, 1);
    const Xy aside{-run.y * (pitch_ / 6) / length, run.x * (pitch_ / 6) / length};
    std::vector<Xy> spots;
    for (int odd = 1; odd < 2 * count; odd += 2) {
      const Xy on{from.x + (run.x * odd / (2 * count)), from.y + (run.y * odd / (2 * count))};
      const Xy at = covers(area, Point(on.x + (aside.x / 2), on.y + (aside.y / 2))) ? on + aside : on - aside;
      spots.push_back(layout_.project(Point(at.x, at.y)));
    }
    return spots;
  }

  bool is_beside_other_terrain(Knot knot, const TerrainLook* look) const {
    return std::ranges::any_of(std::array<Knot, 4>{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}}, [&](Knot way) {
      const auto next = looks_.find({knot.row + way.row, knot.column + way.column});
      return next != looks_.end() && next->second.back() != look;
    });
  }

  std::string sign_on(Knot knot, const TerrainLook& look) const {
    const Xy at = layout_.project(point_of(knot));
    if (look.sparse) return knot.is_rare() && !is_beside_other_terrain(knot, &look) ? sign_at(at, look) : "";
    // Trees crowd together, and houses stand this way and that.
    constexpr auto house_turns = names("", "rotate(90)", "scale(.75)", "", "scale(.6)", "rotate(90)scale(.8)");
    const std::string_view turn = look.id == "woods" ? (knot.mixed() % 3 == 0 ? "scale(1.1)" : "scale(1.25)")
                                  : look.id == "town"
                                      ? house_turns[static_cast<std::size_t>(knot.mixed()) % house_turns.size()]
                                      : "";
    return fmt::format("<use href='#{}' transform='translate({}){}'/>", look.sign, at, turn);
  }

  /// Where areas overlap, their signs take turns.
  std::string signs() const {
    std::string all;
    for (const auto& [knot, here] : looks_) {
      std::vector<const TerrainLook*> looks = here;
      std::erase_if(looks, std::mem_fn(&TerrainLook::sparse));
      all += sign_on(
          knot, looks.empty() ? *here.back() : *looks[static_cast<std::size_t>(knot.row + knot.column) % looks.size()]);
    }
    return all;
  }

  const Scene::Tabletop& table_;
  const Layout& layout_;
  Wardrobe<TerrainLook> wardrobe_;
  int pitch_;  ///< in hundredths of an inch
  std::map<Knot, std::vector<const TerrainLook*>> looks_;
  std::string grounds_;
  std::string edges_;
  std::string figures_;
};

std::string area_sample(const Dress<TerrainLook>& dress, int level) {
  const TerrainLook& look = *dress.look;
  const std::string shape = disc({}, 28);
  std::string signs = sign_at({}, look);
  if (!look.sparse) signs = sign_at({0, -12}, look) + sign_at({-12, 8}, look) + sign_at({12, 8}, look);
  return placed({}, area_ground(shape, look, level) + area_edge(shape, look, level) + signs + number_tag(dress.number),
                140);
}

}  // namespace

std::string tabletop(const Scene::Tabletop& table, const Layout& layout) {
  std::string drawing = filled_box(layout.board().grown(38), "rx='8' fill='#5a4130'") + open_ground(layout.board());
  if (!table.areas.empty()) drawing += AreaArtist(table, layout).drawing();
  for (const auto& [from, to] : table.cover) {
    const auto low = layout.spot(from);
    const auto high = layout.spot(to);
    if (low && high)
      drawing += cover({{low->x, high->y}, {std::max(high->x - low->x, 1), std::max(low->y - high->y, 1)}});
  }
  return drawing + rulers(table, layout);
}

std::vector<KeyEntry> key_to(const Scene::Tabletop& table) {
  std::vector<KeyEntry> key;
  for (const auto& [name, dress] : wardrobe_of(table))
    key.push_back({area_sample(dress, std::ranges::find(table.areas, name, &Area::terrain)->level), std::string(name)});
  const auto high = std::ranges::find_if(table.areas, [](const Area& area) { return area.level != 0; });
  if (high != table.areas.end()) key.push_back({placed({0, 6}, level_figure(high->level), 280), "an area's level"});
  if (!table.cover.empty() || table.areas.empty()) key.push_back({cover({{-42, -34}, {84, 68}}), "cover"});
  return key;
}

}  // namespace rollcall::svg
