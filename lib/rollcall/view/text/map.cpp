#include "rollcall/view/text/map.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/view/text/sheet.h"
#include "rollcall/view/text/unit_labels.h"

namespace rollcall {
namespace {

using Spot = Sheet::Spot;

/// The widest that the text for one place may be.
constexpr int room_at_a_place = 7;

/// Columns are four characters apart, and each row has two lines, for the stagger. So on a line there are eight to a
/// hex.
struct HexLayout {
  static constexpr int margin = 6;
  const Scene::HexMap& map;

  static Spot middle_of(Hex hex) { return {margin + ((hex.column - 1) * 4), (hex.row * 2) - (hex.column % 2)}; }
  std::optional<Spot> operator()(const Place& place) const {
    const auto* hex = std::get_if<Hex>(&place);
    if (hex == nullptr || hex->column < 1 || hex->row < 1 || hex->column > map.columns || hex->row > map.rows)
      return std::nullopt;
    return middle_of(*hex);
  }
};

/// A character is `scale` wide and twice that high, which looks square.
struct TableLayout {
  static constexpr int margin = 4;
  const Scene::Tabletop& table;
  int scale;
  int lines;

  Spot nearest_to(Point point) const {
    return {margin + ((point.x + (scale / 2)) / scale), lines - 1 - ((point.y + scale) / (2 * scale))};
  }
  std::optional<Spot> operator()(const Place& place) const {
    const auto* point = std::get_if<Point>(&place);
    if (point == nullptr || point->x < 0 || point->y < 0 || point->x > table.width.hundredths ||
        point->y > table.depth.hundredths)
      return std::nullopt;
    return nearest_to(*point);
  }
};

/// A unit as the map shows it: its label, with the glyph of its status if it is harmed.
struct UnitTag {
  std::string text;
  Side side{};
};

/// The units that share a hex, or that are too close on a table to be written apart.
using Crowd = std::vector<UnitTag>;

/// What is written for a crowd: `T1`, `T1,C2`, or `T1&` if there are more than fit.
struct CrowdText {
  std::vector<Toned> parts;
  bool has_all = true;

  int width() const {
    std::size_t width = 0;
    for (const Toned& part : parts) width += part.text.size();
    return static_cast<int>(width);
  }
};

CrowdText first_of_crowd(const Crowd& crowd, std::size_t count) {
  CrowdText text{.has_all = count == crowd.size()};
  for (const UnitTag& unit : std::span(crowd).first(count)) {
    if (!text.parts.empty()) text.parts.push_back({",", Tone::faint});
    text.parts.push_back({unit.text, tone_of(unit.side)});
  }
  if (!text.has_all) text.parts.push_back({"&", Tone::strong});
  return text;
}

/// As many as fit, and always the first. If the crowd has both sides, the second is of the other side.
CrowdText crowd_text(Crowd crowd, int room) {
  const auto enemy = std::ranges::find(crowd, other(crowd.front().side), &UnitTag::side);
  if (enemy != crowd.end()) std::rotate(crowd.begin() + 1, enemy, enemy + 1);
  std::size_t count = 1;
  while (count < crowd.size() && first_of_crowd(crowd, count + 1).width() <= room) ++count;
  return first_of_crowd(crowd, count);
}

class PositionPrinter {
 public:
  PositionPrinter(const Header& header, const Setup* setup, const Position& position, Printer& out)
      : frame_(header.frame),
        statuses_(CommonFields(header.vocabulary).statuses()),
        legend_(legend_of(header, setup)),
        scene_(scene_of(header, setup, position)),
        labels_(unit_labels(header)),
        out_(out) {}

  void print() {
    if (!scene_.conditions.empty()) out_.line("Conditions: {}", joined(scene_.conditions, ", "));
    if (has_board()) out_.line();
    if (const auto* map = std::get_if<Scene::HexMap>(&scene_.board)) draw(*map).print(out_);
    if (const auto* table = std::get_if<Scene::Tabletop>(&scene_.board)) draw(*table).print(out_);
    out_.table(crowds_in_full_, 2, true);
    list_counters();
    list_markers();
  }

 private:
  bool has_board() const { return !std::holds_alternative<std::monostate>(scene_.board); }
  const std::string& label_of(const Piece& piece) const { return labels_[frame_.pieces.place_of(piece)]; }

  /// The glyphs of the marks at each spot, in the order of the marks.
  template <class Layout>
  std::map<Spot, std::string> marks_on(const Layout& spot_of, Sheet& sheet) const {
    std::set<std::pair<Scene::Mark, Spot>> marked;
    for (const Scene::Marker& marker : scene_.markers) {
      for (const std::optional<Place>& place : marker.places) {
        if (const auto spot = place ? spot_of(*place) : std::nullopt) marked.emplace(marker.mark, *spot);
      }
    }
    std::map<Spot, std::string> glyphs;
    for (const auto& [mark, spot] : marked) {
      glyphs[spot] += legend_[mark].glyph;
      sheet.explain({&legend_[mark].glyph, 1}, legend_[mark].name);
    }
    return glyphs;
  }

  /// Passengers and losses are left to the list.
  template <class Layout>
  std::map<Spot, Crowd> units_on(const Layout& spot_of, Sheet& sheet) const {
    std::map<Spot, Crowd> crowds;
    std::set<Side> sides;
    std::set<Status> statuses;
    for (const Scene::Counter& counter : scene_.counters) {
      const auto spot = counter.at ? spot_of(*counter.at) : std::nullopt;
      if (!spot || counter.carrier || legend_[counter.status].out_of_play) continue;
      const Piece& piece = frame_.pieces[counter.entity];
      UnitTag& tag = crowds[*spot].emplace_back(UnitTag{label_of(piece), piece.side});
      sides.insert(piece.side);
      if (counter.status == Status::ok) continue;
      tag.text += legend_[counter.status].glyph;
      statuses.insert(counter.status);
    }
    for (const Side side : sides) sheet.explain(side == Side::first ? "CAPITALS" : "small letters", frame_.sides[side]);
    for (const Status status : statuses) sheet.explain({&legend_[status].glyph, 1}, legend_[status].name);
    return crowds;
  }

  void write_crowd(const Crowd& crowd, const CrowdText& text, Spot start, Sheet& sheet) {
    std::string written;
    for (const Toned& part : text.parts) {
      sheet.write({start.x + static_cast<int>(written.size()), start.y}, part.text, part.tone);
      written += part.text;
    }
    if (text.has_all) return;
    sheet.explain("&", "and more, as follows");
    std::vector<std::string> all;
    for (const UnitTag& unit : crowd) all.push_back(unit.text);
    crowds_in_full_.push_back({{written, Tone::strong}, {joined(all, " ")}});
  }

  /// A hex with units has their labels, between its terrain, and then its marks: `"T1"x`.
  void write_hex(Spot middle, const Crowd& crowd, const Toned& terrain, std::string_view marks, Sheet& sheet) {
    const int after = marks.empty() ? static_cast<int>(terrain.text.size()) : 1 + static_cast<int>(marks.size());
    const CrowdText text = crowd_text(crowd, room_at_a_place - after);
    const int left = middle.x - (room_at_a_place / 2);
    const int right = left + room_at_a_place;
    const int start = std::max(std::min(middle.x + 1 - (text.width() / 2), right - after - text.width()), left);
    const int end = start + text.width();
    sheet.write({left, middle.y}, std::string(room_at_a_place, ' '));
    if (start > left) sheet.write({start - 1, middle.y}, terrain.text, terrain.tone);
    write_crowd(crowd, text, {start, middle.y}, sheet);
    if (end + after > right) return;
    sheet.write({end, middle.y}, terrain.text, terrain.tone);
    sheet.write({end + 1, middle.y}, marks, Tone::warning);
  }

  Sheet draw(const Scene::HexMap& map) {
    const HexLayout layout{map};
    Sheet sheet(HexLayout::margin + (map.columns * 4), (map.rows * 2) + 1);
    for (int column = 1; column <= map.columns; ++column) {
      sheet.write({HexLayout::middle_of(Hex(column, 1)).x, 0}, fmt::format("{:02}", column));
      for (int row = 1; row <= map.rows; ++row) sheet.write(HexLayout::middle_of(Hex(column, row)), ".");
    }
    for (int row = 1; row <= map.rows; ++row)
      sheet.write({0, HexLayout::middle_of(Hex(1, row)).y}, fmt::format("{:02}", row));

    const std::map<std::string_view, char> glyphs{{"woods", '"'}, {"town", '#'}, {"hill", '^'}, {"water", '~'}};
    std::map<Spot, Toned> terrain;
    for (const auto& [hex, kind] : map.terrain) {
      const char glyph = glyphs.contains(kind) ? glyphs.at(kind) : '?';
      const Spot middle = HexLayout::middle_of(hex);
      const Toned& ground = terrain[middle] = {{glyph}, kind == "woods" ? Tone::good : Tone::plain};
      sheet.write({middle.x - 1, middle.y}, std::string(3, glyph), ground.tone);
      sheet.explain(ground.text, kind);
    }

    constexpr std::size_t marks_in_a_hex = 2;
    std::map<Spot, std::string> marks = marks_on(layout, sheet);
    for (auto& [middle, in_hex] : marks) {
      in_hex.resize(std::min(in_hex.size(), marks_in_a_hex));
      sheet.write({middle.x + 2, middle.y}, in_hex, Tone::warning);
    }
    for (const auto& [middle, crowd] : units_on(layout, sheet))
      write_hex(middle, crowd, terrain[middle], marks[middle], sheet);
    return sheet;
  }

  /// Each crowd's text begins at its first unit. It takes in those that even its shortest text would touch.
  void write_line_of_table(int y, const std::map<int, Crowd>& units, Sheet& sheet) {
    for (auto next = units.begin(); next != units.end();) {
      auto [x, crowd] = *next++;
      for (; next != units.end() && next->first <= x + first_of_crowd(crowd, 1).width(); ++next)
        crowd.insert(crowd.end(), next->second.begin(), next->second.end());
      const int room = next == units.end() ? room_at_a_place : std::min(room_at_a_place, next->first - x - 1);
      write_crowd(crowd, crowd_text(crowd, room), {x, y}, sheet);
    }
  }

  Sheet draw(const Scene::Tabletop& table) {
    constexpr int widest = 9600;  // at an inch a character
    const int inches = 1 + ((std::max(table.width, table.depth).hundredths - 1) / widest);
    const int scale = 100 * inches;
    const TableLayout layout{table, scale, 1 + ((table.depth.hundredths + scale) / (2 * scale))};
    Sheet sheet(TableLayout::margin + (table.width.hundredths / scale) + 1 + room_at_a_place, layout.lines + 1);
    for (int x = 0; x <= table.width.hundredths; x += 6 * scale) {
      sheet.write({layout.nearest_to(Point(x, 0)).x, layout.lines}, std::to_string(x / 100));
      for (int y = 0; y <= table.depth.hundredths; y += 6 * scale) {
        const Spot spot = layout.nearest_to(Point(x, y));
        sheet.write({0, spot.y}, fmt::format("{:>3}", y / 100));
        sheet.write(spot, ".");
      }
    }
    for (const auto& [from, to] : table.cover) {
      const Spot south_west = layout.nearest_to(from);
      const Spot north_east = layout.nearest_to(to);
      const std::string band(static_cast<std::size_t>(std::max(north_east.x - south_west.x + 1, 0)), ':');
      for (int y = north_east.y; y <= south_west.y; ++y) sheet.write({south_west.x, y}, band, Tone::good);
      sheet.explain(":", "cover");
    }
    for (const auto& [spot, glyphs] : marks_on(layout, sheet)) sheet.write(spot, glyphs.substr(0, 1), Tone::warning);

    std::map<int, std::map<int, Crowd>> lines;
    for (auto& [spot, crowd] : units_on(layout, sheet)) lines[spot.y][spot.x] = std::move(crowd);
    for (const auto& [y, units] : lines) write_line_of_table(y, units, sheet);
    return sheet;
  }

  void list_counters() const {
    std::vector<std::vector<Toned>> rows;
    for (const Side side : both_sides) {
      for (const Scene::Counter& counter : scene_.counters) {
        const Piece& piece = frame_.pieces[counter.entity];
        if (piece.side != side) continue;
        std::string where = counter.at ? to_string(*counter.at) : "";
        if (const Piece* carrier = frame_.pieces.find(counter.carrier)) where = "in " + carrier->name;
        rows.push_back({{frame_.sides[side], tone_of(side)},
                        {has_board() ? label_of(piece) : "", tone_of(side)},
                        {piece.name},
                        {counter.type},
                        {counter.factors, Tone::faint},
                        {where},
                        {statuses_[counter.status], tone_of(statuses_.harm(counter.status))},
                        {joined(counter.notes, ", ")}});
      }
    }
    if (!rows.empty()) out_.line();
    out_.table(rows);
  }

  void list_markers() const {
    std::vector<std::vector<Toned>> rows;
    for (const Scene::Marker& marker : scene_.markers) {
      std::vector<std::string> facts{joined(place_names(marker), " ")};
      if (!marker.label.empty()) facts.push_back(marker.label);
      if (marker.turns_left > 0)
        facts.push_back(counted(static_cast<std::uint64_t>(marker.turns_left), "turn") + " left");
      rows.push_back({{legend_[marker.mark].name},
                      marker.side ? Toned{frame_.sides[*marker.side], tone_of(*marker.side)} : Toned{},
                      {joined(facts, ", ")}});
    }
    if (!rows.empty()) out_.line();
    out_.table(rows, 0, true);
  }

  const Frame& frame_;
  Statuses statuses_;
  Legend legend_;
  Scene scene_;
  std::vector<std::string> labels_;
  Printer& out_;
  std::vector<std::vector<Toned>> crowds_in_full_;  ///< a row for each that the map could not show whole
};

}  // namespace

void print_position(const Header& header, const Setup* setup, const Position& position, Printer& out) {
  PositionPrinter(header, setup, position, out).print();
}

}  // namespace rollcall
