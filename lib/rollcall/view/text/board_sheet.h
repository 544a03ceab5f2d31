#pragma once

#include <map>
#include <optional>
#include <string>

#include "rollcall/engine/scene.h"
#include "rollcall/view/text/sheet.h"

/// The part of a text map that never changes: the board, before markers and units are written on it.
namespace rollcall {

/// The widest that the text for one place may be.
inline constexpr int room_at_a_place = 7;

/// Gives each name a character that no other has, while there are any left.
class GlyphPool {
 public:
  using Given = std::map<std::string, char, std::less<>>;
  /// The character for all that come after that.
  static constexpr char shared = '?';

  GlyphPool(Given usual, std::string free, std::string_view taken);
  char operator()(std::string_view name);

 private:
  Given given_;
  std::string free_;
};

/// Each hex has the middle of a line, and the next column's are half-way between. A map with roads, hexsides or
/// heights is spread out to make room for them.
class HexSheet {
 public:
  /// The map must outlive it. The glyphs that are `taken` are those of statuses and marks.
  HexSheet(const Scene::HexMap& map, std::string_view taken);

  Sheet& sheet() { return sheet_; }
  /// The middle of a hex.
  std::optional<Sheet::Spot> spot_of(const Place& place) const;
  /// A character for each terrain there, as far as they fit.
  Toned terrain_at(Sheet::Spot middle) const { return terrain_.contains(middle) ? terrain_.at(middle) : Toned{}; }

 private:
  Sheet::Spot middle_of(Hex hex) const { return spot_of(hex).value(); }
  void draw_grid();
  void draw_terrain();
  void draw_hexsides();
  void draw_roads();
  void draw_levels();

  const Scene::HexMap* map_;
  GlyphPool terrain_glyph_;
  GlyphPool hexside_glyph_;
  Sheet::Spot pitch_;  ///< of a column, and of half a row
  Sheet sheet_;
  std::map<Sheet::Spot, Toned> terrain_;
};

/// A character is twice as high as it is wide, so a line covers twice the inches of a column.
class TableSheet {
 public:
  /// The table must outlive it.
  TableSheet(const Scene::Tabletop& table, std::string_view taken);

  Sheet& sheet() { return sheet_; }
  std::optional<Sheet::Spot> spot_of(const Place& place) const;

 private:
  Sheet::Spot nearest_to(Point point) const;
  void draw_rulers();
  std::vector<Point> points_to_mark(const Scene::Tabletop::Area& area) const;
  void draw_area(const Scene::Tabletop::Area& area);
  void draw_cover();

  const Scene::Tabletop* table_;
  GlyphPool terrain_glyph_;
  int scale_;  ///< hundredths of an inch to a column
  int lines_;
  Sheet sheet_;
};

}  // namespace rollcall
