#pragma once

#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "rollcall/engine/scene.h"

/// Where things lie on a board, for the text map and the pictures alike.
namespace rollcall {

/// How far a hex is from the top left of its map, whatever its name.
struct HexOffset {
  int columns = 0;
  int half_rows = 0;
};
/// None for a hex that is not on the map.
std::optional<HexOffset> offset_of(const Scene::HexMap& map, Hex hex);
/// The hex that is so many columns and rows from the first.
Hex hex_from_first(const Scene::HexMap& map, int columns, int rows);
/// Column by column.
std::vector<Hex> hexes_of(const Scene::HexMap& map);

// These leave out what is off the map, and what is given twice. The names are the map's, and must not outlive it.

std::map<Hex, std::set<std::string_view>> terrain_by_hex(const Scene::HexMap& map);
/// Two hexes that touch, the lesser first.
using HexPair = std::pair<Hex, Hex>;
std::map<HexPair, std::set<std::string_view>> features_by_hexside(const Scene::HexMap& map);
std::set<HexPair> road_steps(const Scene::HexMap& map);
/// Only those that are not 0.
std::map<Hex, int> levels_by_hex(const Scene::HexMap& map);
/// Whether it has any roads, hexsides or heights.
bool has_lines(const Scene::HexMap& map);

bool is_circle(const Scene::Tabletop::Area& area);
/// Good enough to draw by: a point on a polygon's edge may count either way.
bool covers(const Scene::Tabletop::Area& area, Point point);
/// The least rectangle round the part of an area that is on the table.
Scene::Tabletop::Cover bounds_of(const Scene::Tabletop::Area& area, const Scene::Tabletop& table);
/// In the order in which to draw them: hills from the lowest, then the rest from the largest.
std::vector<const Scene::Tabletop::Area*> areas_from_the_ground_up(const Scene::Tabletop& table);

}  // namespace rollcall
