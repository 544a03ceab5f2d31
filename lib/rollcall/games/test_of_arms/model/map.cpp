#include "rollcall/games/test_of_arms/model/map.h"

#include <algorithm>

namespace rollcall::test_of_arms {
namespace {

/// None is set unless the hexes are neighbours.
std::uint8_t bit_toward(Hex from, Hex to) {
  const Offset apart = to - from;
  for (const Direction direction : directions) {
    if (offset_of(direction) == apart) return static_cast<std::uint8_t>(1U << index(direction));
  }
  return 0;
}

}  // namespace

bool Map::road_leaves(Hex from, Hex to) const { return ((*this)[from].roads & bit_toward(from, to)) != 0; }

TypeSet<Feature> Map::find_features(Hex one, Hex other) const {
  const auto found = hexsides_.find(std::minmax(one, other));
  return found != hexsides_.end() ? found->second : TypeSet<Feature>();
}

void Map::add_terrain(Hex hex, Terrain terrain) {
  TypeSet<Terrain>& types = sites_[index_of(hex)].terrain;
  if (types.has(Terrain::clear)) types = {};
  types.add(terrain);
}

void Map::set_level(Hex hex, int level) {
  sites_[index_of(hex)].level = static_cast<std::int16_t>(level);
  has_levels_ = has_levels_ || level != 0;
}

void Map::add_road(Road road) {
  for (std::size_t next = 1; next < road.size(); ++next) {
    sites_[index_of(road[next - 1])].roads |= bit_toward(road[next - 1], road[next]);
    sites_[index_of(road[next])].roads |= bit_toward(road[next], road[next - 1]);
  }
  roads_.push_back(std::move(road));
}

void Map::add_hexside(Hex one, Hex other, Feature feature) {
  sites_[index_of(one)].has_hexside = true;
  sites_[index_of(other)].has_hexside = true;
  hexsides_[std::minmax(one, other)].add(feature);
}

}  // namespace rollcall::test_of_arms
