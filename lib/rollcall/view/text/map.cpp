#include "rollcall/view/text/map.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"

namespace rollcall {
namespace {

/// A sheet of characters, and a key to those that were used.
class Sheet {
 public:
  Sheet(int width, int height)
      : width_(width), lines_(static_cast<std::size_t>(height), Cells(static_cast<std::size_t>(width))) {}

  void write(int x, int y, std::string_view text, Tone tone = Tone::faint) {
    for (const char glyph : text) {
      if (x >= 0 && x < width_ && y >= 0 && y < std::ssize(lines_))
        lines_[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] = {glyph, tone};
      ++x;
    }
  }

  void explain(std::string glyphs, std::string_view meaning) {
    std::string entry = std::move(glyphs) + " " + std::string(meaning);
    if (std::ranges::count(key_, entry) == 0) key_.push_back(std::move(entry));
  }

  void print(Printer& out) const {
    for (const Cells& line : lines_) {
      auto end = line.end();
      while (end != line.begin() && (end - 1)->glyph == ' ') --end;
      for (auto cell = line.begin(); cell != end;) {
        std::string run;
        const Tone tone = cell->tone;
        for (; cell != end && (cell->tone == tone || cell->glyph == ' '); ++cell) run += cell->glyph;
        out.say(run, tone);
      }
      out.line();
    }
    if (!key_.empty()) out.paragraph("Key: " + joined(key_, ", "), 0, Tone::faint);
  }

 private:
  struct Glyph {
    char glyph = ' ';
    Tone tone = Tone::plain;
  };
  using Cells = std::vector<Glyph>;

  int width_;
  std::vector<Cells> lines_;
  std::vector<std::string> key_;
};

struct Spot {
  int x = 0;
  int y = 0;
  auto operator<=>(const Spot&) const = default;
};

constexpr int left_margin = 4;

/// Four characters to a hex: terrain, a side's letter, a count, a marker. Two lines to a row, for the stagger.
struct HexLayout {
  static constexpr int marker_offset = 2;

  Spot operator()(const Place& place) const {
    const auto* hex = std::get_if<Hex>(&place);
    if (hex == nullptr || hex->column < 1 || hex->row < 1) return {-9, -9};
    return {left_margin + ((hex->column - 1) * 4) + 1, (hex->row * 2) - (hex->column % 2)};
  }
};

/// A character is `scale` wide and twice that high, which looks square.
struct TableLayout {
  static constexpr int marker_offset = 0;
  int scale;
  int lines;

  Spot operator()(const Place& place) const {
    const auto* point = std::get_if<Point>(&place);
    if (point == nullptr || point->x < 0 || point->y < 0) return {-9, -9};
    return {left_margin + ((point->x + (scale / 2)) / scale), lines - 1 - ((point->y + scale) / (2 * scale))};
  }
};

std::string side_letter(const Frame& frame, Side side) {
  const auto initial = [&](Side of) { return std::toupper(static_cast<unsigned char>(frame.sides[of][0])); };
  const bool tell_apart = std::isupper(initial(side)) != 0 && std::isupper(initial(other(side))) != 0 &&
                          initial(side) != initial(other(side));
  return {static_cast<char>(tell_apart ? initial(side) : "AB"[index(side)])};
}

template <class Layout>
void draw_markers(const Scene& scene, Layout spot_of, Sheet& sheet) {
  using enum Scene::Mark;
  // Where two share a place, the later here is the one to see.
  for (const auto& [mark, glyph] : {std::pair{objective, "*"},
                                    {light, "o"},
                                    {flight, ">"},
                                    {plotted, "+"},
                                    {mines, "x"},
                                    {smoke, "="},
                                    {cloud, "%"}}) {
    for (const Scene::Marker& marker : scene.markers) {
      for (const auto& place : marker.places) {
        if (marker.mark != mark || !place) continue;
        sheet.write(spot_of(*place).x + Layout::marker_offset, spot_of(*place).y, glyph, Tone::warning);
        sheet.explain(glyph, name_of(mark));
      }
    }
  }
}

template <class Layout>
void draw_counters(const Scene& scene, const Frame& frame, Layout spot_of, Sheet& sheet) {
  std::map<Spot, BySide<int>> stacks;
  for (const Scene::Counter& counter : scene.counters) {
    if (counter.at && !counter.carrier && counter.status != Status::destroyed)
      ++stacks[spot_of(*counter.at)][frame.pieces[counter.entity].side];
  }
  for (const auto& [spot, stack] : stacks) {
    const Side side = stack[Side::first] > 0 ? Side::first : Side::second;
    if (stack[other(side)] > 0) {
      sheet.write(spot.x, spot.y, "&", Tone::strong);
      sheet.explain("&", "both sides");
      continue;
    }
    sheet.write(spot.x, spot.y, side_letter(frame, side), tone_of(side));
    sheet.explain(side_letter(frame, side), frame.sides[side]);
    if (stack[side] > 1) sheet.write(spot.x + 1, spot.y, std::to_string(std::min(stack[side], 9)), tone_of(side));
  }
}

Sheet draw(const Scene::HexMap& map, const Scene& scene, const Frame& frame) {
  Sheet sheet(left_margin + (map.columns * 4), (map.rows * 2) + 1);
  const HexLayout spot_of;
  for (int column = 1; column <= map.columns; ++column) {
    sheet.write(spot_of(Hex(column, 1)).x, 0, fmt::format("{:02}", column));
    for (int row = 1; row <= map.rows; ++row)
      sheet.write(spot_of(Hex(column, row)).x, spot_of(Hex(column, row)).y, ".");
  }
  for (int row = 1; row <= map.rows; ++row) sheet.write(0, spot_of(Hex(1, row)).y, fmt::format("{:02}", row));
  const std::map<std::string_view, char> glyphs{{"woods", '"'}, {"town", '#'}, {"hill", '^'}, {"water", '~'}};
  for (const auto& [hex, terrain] : map.terrain) {
    const char glyph = glyphs.contains(terrain) ? glyphs.at(terrain) : '?';
    sheet.write(spot_of(hex).x - 1, spot_of(hex).y, std::string(3, glyph),
                terrain == "woods" ? Tone::good : Tone::plain);
    sheet.explain({glyph}, terrain);
  }
  draw_markers(scene, spot_of, sheet);
  draw_counters(scene, frame, spot_of, sheet);
  return sheet;
}

Sheet draw(const Scene::Tabletop& table, const Scene& scene, const Frame& frame) {
  constexpr int widest = 9600;  // at an inch a character
  const int inches = 1 + ((std::max(table.width, table.depth).hundredths - 1) / widest);
  const int scale = 100 * inches;
  const TableLayout spot_of{scale, 1 + ((table.depth.hundredths + scale) / (2 * scale))};
  Sheet sheet(left_margin + (table.width.hundredths / scale) + 4, spot_of.lines + 1);
  for (int x = 0; x <= table.width.hundredths; x += 6 * scale) {
    sheet.write(spot_of(Point(x, 0)).x, spot_of.lines, std::to_string(x / 100));
    for (int y = 0; y <= table.depth.hundredths; y += 6 * scale) {
      sheet.write(0, spot_of(Point(x, y)).y, fmt::format("{:>3}", y / 100));
      sheet.write(spot_of(Point(x, y)).x, spot_of(Point(x, y)).y, ".");
    }
  }
  for (const auto& [from, to] : table.cover) {
    const int width = std::max(spot_of(to).x - spot_of(from).x + 1, 0);
    for (int y = spot_of(to).y; y <= spot_of(from).y; ++y)
      sheet.write(spot_of(from).x, y, std::string(static_cast<std::size_t>(width), ':'), Tone::good);
    sheet.explain(":", "cover");
  }
  draw_markers(scene, spot_of, sheet);
  draw_counters(scene, frame, spot_of, sheet);
  return sheet;
}

void list_counters(const Scene& scene, const Frame& frame, Printer& out) {
  std::vector<std::vector<Toned>> rows;
  for (const Side side : both_sides) {
    for (const Scene::Counter& counter : scene.counters) {
      const Piece& piece = frame.pieces[counter.entity];
      if (piece.side != side) continue;
      std::string where = counter.at ? to_string(*counter.at) : "";
      if (const Piece* carrier = frame.pieces.find(counter.carrier)) where = "in " + carrier->name;
      rows.push_back({{frame.sides[side], tone_of(side)},
                      {piece.name},
                      {counter.type},
                      {counter.factors, Tone::faint},
                      {where},
                      {std::string(name_of(counter.status)), tone_of(counter.status)},
                      {joined(counter.notes, ", ")}});
    }
  }
  if (!rows.empty()) out.line();
  out.table(rows);
}

void list_markers(const Scene& scene, const Frame& frame, Printer& out) {
  std::vector<std::vector<Toned>> rows;
  for (const Scene::Marker& marker : scene.markers) {
    std::vector<std::string> facts{joined(place_names(marker), " ")};
    if (!marker.label.empty()) facts.push_back(marker.label);
    if (marker.turns_left > 0)
      facts.push_back(counted(static_cast<std::uint64_t>(marker.turns_left), "turn") + " left");
    rows.push_back({{std::string(name_of(marker.mark))},
                    marker.side ? Toned{frame.sides[*marker.side], tone_of(*marker.side)} : Toned{},
                    {joined(facts, ", ")}});
  }
  if (!rows.empty()) out.line();
  out.table(rows, 0, true);
}

}  // namespace

void print_scene(const Scene& scene, const Frame& frame, Printer& out) {
  if (!scene.conditions.empty()) out.line("Conditions: {}", joined(scene.conditions, ", "));
  if (!std::holds_alternative<std::monostate>(scene.board)) out.line();
  if (const auto* map = std::get_if<Scene::HexMap>(&scene.board)) draw(*map, scene, frame).print(out);
  if (const auto* table = std::get_if<Scene::Tabletop>(&scene.board)) draw(*table, scene, frame).print(out);
  list_counters(scene, frame, out);
  list_markers(scene, frame, out);
}

}  // namespace rollcall
