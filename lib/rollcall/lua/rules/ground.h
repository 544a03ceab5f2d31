#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/engine/scene.h"
#include "rollcall/geometry/area.h"
#include "rollcall/geometry/places.h"

namespace rollcall::lua_rules {

inline constexpr int degrees_in_a_circle = 360;

constexpr int within_a_circle(int degrees) {
  return ((degrees % degrees_in_a_circle) + degrees_in_a_circle) % degrees_in_a_circle;
}

/// The directions of a board whose places are of this type, evenly spaced clockwise from north.
std::span<const std::string_view> direction_names(ValueType place_type);

/// A battle's map or table, as its picture gives it, and the geometry that holds on both.
class Ground {
 public:
  explicit Ground(const Scene& scene);

  bool contains(const Place& place) const;
  /// The first is what the place is called: `clear`, if nothing else.
  std::vector<std::string_view> terrain_at(const Place& place) const;
  /// On hexes, whether the line passes such a hex, or between two. On a table, such an area that holds neither end.
  bool has_between(const Place& from, const Place& to, std::string_view terrain) const;
  std::size_t features() const { return hex_terrain_.size() + areas_.size(); }

  /// The places within reach of one: all hexes, or on a table a grid of points, so far apart.
  std::vector<Place> places_near(const std::optional<Place>& centre, std::optional<Length> reach,
                                 std::optional<Length>& grid) const;

 private:
  struct NamedArea {
    std::string terrain;
    geometry::Area shape;
  };

  bool is(Hex hex, std::string_view terrain) const;

  std::optional<Hex> first_;
  Hex last_;
  std::multimap<Hex, std::string> hex_terrain_;
  std::optional<geometry::Rectangle> table_;
  std::vector<NamedArea> areas_;
};

// Both places are of one type.
using geometry::distance_between;
/// In whole degrees clockwise from north; none from a place to itself.
std::optional<int> bearing_of(const Place& from, const Place& to);
/// The place so far along a bearing, or back along it. On hexes that is the nearest of the six directions.
Place place_along(const Place& from, int degrees, Length far);
/// The same along the line to another place, which on a table is more exact than its bearing.
Place place_toward(const Place& from, const Place& to, Length far);

}  // namespace rollcall::lua_rules
