#include "rollcall/view/text/board_sheet.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/view/text/board_geometry.h"

namespace rollcall {
namespace {

constexpr int hex_margin = 6;
constexpr int table_margin = 4;
constexpr int widest_table = 9600;  // at an inch a character

Sheet::Spot pitch_for(const Scene::HexMap& map) { return has_lines(map) ? Sheet::Spot{6, 2} : Sheet::Spot{4, 1}; }

Tone tone_of_terrain(std::string_view name) { return name == "woods" ? Tone::good : Tone::plain; }

std::string names_listed(const std::set<std::string_view>& kinds) {
  return joined(std::vector<std::string>(kinds.begin(), kinds.end()), ", ");
}

GlyphPool terrain_glyphs(std::string_view taken) {
  return {{{"woods", '"'}, {"town", '#'}, {"hill", '^'}, {"water", '~'}}, "$@;<([{_)]}/", taken};
}

}  // namespace

GlyphPool::GlyphPool(Given usual, std::string free, std::string_view taken)
    : given_(std::move(usual)), free_(std::move(free)) {
  std::erase_if(free_, [&](char glyph) { return taken.find(glyph) != std::string_view::npos; });
}

char GlyphPool::operator()(std::string_view name) {
  if (const auto known = given_.find(name); known != given_.end()) return known->second;
  if (free_.empty()) return shared;
  const char glyph = given_[std::string(name)] = free_.front();
  free_.erase(0, 1);
  return glyph;
}

HexSheet::HexSheet(const Scene::HexMap& map, std::string_view taken)
    : map_(&map),
      terrain_glyph_(terrain_glyphs(taken)),
      // From the other end, so that only a map with very many names has one glyph for two, in and between hexes.
      hexside_glyph_({{"river", '~'}}, ":}])_{[(<;@$", taken),
      pitch_(pitch_for(map)),
      sheet_(hex_margin + (map.columns * pitch_.x), (map.rows * 2 * pitch_.y) + 1) {
  draw_grid();
  draw_terrain();
  draw_hexsides();
  draw_roads();
  draw_levels();
}

std::optional<Sheet::Spot> HexSheet::spot_of(const Place& place) const {
  const auto* hex = std::get_if<Hex>(&place);
  const auto offset = hex != nullptr ? offset_of(*map_, *hex) : std::nullopt;
  if (!offset) return std::nullopt;
  return Sheet::Spot{hex_margin + (offset->columns * pitch_.x), (offset->half_rows + 1) * pitch_.y};
}

void HexSheet::draw_grid() {
  for (const Hex hex : hexes_of(*map_)) {
    const Sheet::Spot middle = middle_of(hex);
    sheet_.write(middle, ".");
    if (hex.row == map_->first.row) sheet_.write({middle.x, 0}, column_name(hex));
    if (hex.column == map_->first.column) sheet_.write({0, middle.y}, fmt::format("{:>2}", row_name(hex)));
  }
}

void HexSheet::draw_terrain() {
  constexpr std::size_t room = 3;
  for (const auto& [hex, kinds] : terrain_by_hex(*map_)) {
    const Sheet::Spot middle = middle_of(hex);
    auto& [signs, tone] = terrain_[middle] = {{}, kinds.contains("woods") ? Tone::good : Tone::plain};
    for (const std::string_view kind : kinds) {
      signs += terrain_glyph_(kind);
      sheet_.explain({&signs.back(), 1}, kind);
    }
    if (signs.size() > room || signs.find(GlyphPool::shared) != std::string::npos)
      sheet_.note(to_string(hex), names_listed(kinds));
    signs.resize(std::min(signs.size(), room));
    sheet_.write({middle.x - 1, middle.y}, (signs + signs + signs).substr(0, room), tone);
  }
}

void HexSheet::draw_hexsides() {
  for (const auto& [pair, features] : features_by_hexside(*map_)) {
    std::string signs;
    for (const std::string_view feature : features) {
      signs += hexside_glyph_(feature);
      sheet_.explain({&signs.back(), 1}, fmt::format("{} (between hexes)", feature));
    }
    // A slanting side has one character of its own. Its ends are shared with the next sides.
    if (signs.size() > 1 || signs.front() == GlyphPool::shared)
      sheet_.note(fmt::format("{}/{}", pair.first, pair.second), names_listed(features));
    const Sheet::Spot from = middle_of(pair.first);
    const Sheet::Spot to = middle_of(pair.second);
    const Sheet::Spot middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
    const int slant = from.x == to.x ? 0 : (to.y > from.y ? -1 : 1);
    const int reach = slant == 0 ? 2 : 1;
    for (int step = -reach; step <= reach; ++step) {
      const char sign = signs[static_cast<std::size_t>(step + reach) % signs.size()];
      sheet_.write({middle.x + step, middle.y + (slant * step)}, {&sign, 1}, Tone::plain);
    }
  }
}

void HexSheet::draw_roads() {
  for (const auto& [one, other] : road_steps(*map_)) {
    const Sheet::Spot from = middle_of(one);
    const Sheet::Spot to = middle_of(other);
    if (from.x == to.x) {
      for (int y = from.y + 1; y < to.y; ++y) sheet_.write({from.x, y}, "|", Tone::strong);
    } else {
      sheet_.write({from.x + 2, (from.y + to.y) / 2}, to.y > from.y ? "`-." : ".-'", Tone::strong);
    }
    sheet_.explain("| `-. .-'", "road");
  }
}

void HexSheet::draw_levels() {
  for (const auto& [hex, level] : levels_by_hex(*map_)) {
    const Sheet::Spot middle = middle_of(hex);
    const std::string figure = std::to_string(level);
    sheet_.write({middle.x - static_cast<int>(figure.size()), middle.y - 1}, figure, Tone::plain);
    sheet_.explain("a number", "the level of the hex below it");
  }
}

TableSheet::TableSheet(const Scene::Tabletop& table, std::string_view taken)
    : table_(&table),
      terrain_glyph_(terrain_glyphs(taken)),
      scale_(100 * (1 + ((std::max(table.width, table.depth).hundredths - 1) / widest_table))),
      lines_(1 + ((table.depth.hundredths + scale_) / (2 * scale_))),
      sheet_(table_margin + (table.width.hundredths / scale_) + 1 + room_at_a_place, lines_ + 1) {
  draw_rulers();
  for (const Scene::Tabletop::Area* area : areas_from_the_ground_up(table)) draw_area(*area);
  draw_cover();
}

Sheet::Spot TableSheet::nearest_to(Point point) const {
  return {table_margin + ((point.x + (scale_ / 2)) / scale_), lines_ - 1 - ((point.y + scale_) / (2 * scale_))};
}

std::optional<Sheet::Spot> TableSheet::spot_of(const Place& place) const {
  const auto* point = std::get_if<Point>(&place);
  if (point == nullptr || point->x < 0 || point->y < 0 || point->x > table_->width.hundredths ||
      point->y > table_->depth.hundredths)
    return std::nullopt;
  return nearest_to(*point);
}

void TableSheet::draw_rulers() {
  for (int x = 0; x <= table_->width.hundredths; x += 6 * scale_) {
    sheet_.write({nearest_to(Point(x, 0)).x, lines_}, std::to_string(x / 100));
    for (int y = 0; y <= table_->depth.hundredths; y += 6 * scale_) {
      const Sheet::Spot spot = nearest_to(Point(x, y));
      sheet_.write({0, spot.y}, fmt::format("{:>3}", y / 100));
      sheet_.write(spot, ".");
    }
  }
}

/// Those inside it, and those along its edges, so that even a thin area shows whole.
std::vector<Point> TableSheet::points_to_mark(const Scene::Tabletop::Area& area) const {
  const auto [from, to] = bounds_of(area, *table_);
  std::vector<Point> points;
  for (int y = from.y - (from.y % (2 * scale_)); y <= to.y; y += 2 * scale_) {
    for (int x = from.x - (from.x % scale_); x <= to.x; x += scale_) {
      if (covers(area, Point(x, y))) points.emplace_back(x, y);
    }
  }
  for (Point last = area.points.back(); const Point next : area.points) {
    const int steps = 1 + (std::max(std::abs(next.x - last.x), std::abs(next.y - last.y)) / scale_);
    for (int step = 0; step < steps; ++step)
      points.emplace_back(last.x + ((next.x - last.x) * step / steps), last.y + ((next.y - last.y) * step / steps));
    last = next;
  }
  std::erase_if(points, [&](Point point) { return !spot_of(point); });
  return points;
}

void TableSheet::draw_area(const Scene::Tabletop::Area& area) {
  const std::vector<Point> points = points_to_mark(area);
  if (points.empty()) return;
  const std::string sign(1, terrain_glyph_(area.terrain));
  for (const Point point : points) sheet_.write(nearest_to(point), sign, tone_of_terrain(area.terrain));
  sheet_.explain(sign, area.level == 0 ? area.terrain : fmt::format("{} (level {})", area.terrain, area.level));
  if (sign.front() == GlyphPool::shared) sheet_.note(to_string(area.points.front()), area.terrain);
}

void TableSheet::draw_cover() {
  for (const auto& [from, to] : table_->cover) {
    const Sheet::Spot south_west = nearest_to(from);
    const Sheet::Spot north_east = nearest_to(to);
    const std::string band(static_cast<std::size_t>(std::max(north_east.x - south_west.x + 1, 0)), ':');
    for (int y = north_east.y; y <= south_west.y; ++y) sheet_.write({south_west.x, y}, band, Tone::good);
    sheet_.explain(":", "cover");
  }
}

}  // namespace rollcall
