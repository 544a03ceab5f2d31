#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "rollcall/engine/scene.h"

namespace rollcall {

/// Builds a map from the names of its hexes.
class MapMaker {
 public:
  using Names = std::initializer_list<std::string_view>;

  MapMaker(int columns, int rows, std::string_view first = "0101", HexGrid grid = {})
      : map{.columns = columns, .rows = rows, .first = parse_hex(first, grid).value()} {}

  Hex hex(std::string_view name) const { return parse_hex(name, map.first.grid).value(); }

  MapMaker& terrain(const std::string& kind, Names hexes) {
    for (const std::string_view name : hexes) map.terrain.push_back({hex(name), kind});
    return *this;
  }
  MapMaker& level(int level, Names hexes) {
    for (const std::string_view name : hexes) map.heights.push_back({hex(name), level});
    return *this;
  }
  MapMaker& road(Names hexes) {
    std::vector<Hex>& road = map.roads.emplace_back();
    for (const std::string_view name : hexes) road.push_back(hex(name));
    return *this;
  }
  /// Between the first hex and each of the others.
  MapMaker& hexsides(const std::string& feature, std::string_view one, Names others) {
    for (const std::string_view other : others) map.hexsides.push_back({hex(one), hex(other), feature});
    return *this;
  }

  Scene::HexMap map;
};

inline Point inches(int east, int north) { return {100 * east, 100 * north}; }

}  // namespace rollcall
