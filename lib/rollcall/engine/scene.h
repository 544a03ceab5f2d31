#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rollcall/log/value.h"

namespace rollcall {

/// A position as any game's can be drawn, in text or in SVG.
struct Scene {
  struct HexMap {
    struct Patch {
      Hex hex;
      std::string terrain;  ///< `woods`, `town`, `hill`, `water`, or any other name
    };
    struct Hexside {
      Hex one;
      Hex other;
      std::string feature;  ///< `river`, or any other name
    };
    struct Height {
      Hex hex;
      int level = 0;
    };
    int columns = 0;
    int rows = 0;
    std::vector<Patch> terrain;  ///< All else is clear. A hex may have several.
    Hex first{1, 1};             ///< at the top left; the others have its grid
    std::vector<std::vector<Hex>> roads;
    std::vector<Hexside> hexsides;
    std::vector<Height> heights;  ///< All else is at level 0.
  };

  /// x grows east and y north.
  struct Tabletop {
    struct Cover {
      Point from;  ///< south-west corner
      Point to;
    };
    /// A polygon, or a circle about its one point.
    struct Area {
      std::string terrain;  ///< `woods`, `town`, `hill`, or any other name
      std::vector<Point> points;
      Length radius;
      int level = 0;
    };
    Length width;
    Length depth;
    std::vector<Cover> cover;
    std::vector<Area> areas;
  };

  /// A game may add its own, in `Rulebook::symbols`.
  enum class Symbol : std::uint8_t {
    infantry,
    armour,
    carrier,
    truck,
    anti_tank,
    mortar,
    leader,
    observer,
    artillery,
    aircraft
  };

  struct Counter {
    Entity entity;  ///< The roster has its name and side.
    Symbol symbol{};
    std::string type;     ///< `M60`, `bradley`, `medium`
    std::string factors;  ///< as printed on a counter: `6-6-8-6`
    Status status{};
    std::optional<Place> at;    ///< A passenger's is its carrier's. None off the map, or before it arrives.
    std::optional<int> facing;  ///< degrees clockwise from north
    Entity carrier;
    std::vector<std::string> notes;  ///< `fired`, `degraded`, `overwatch`, `2 hits`, `arrives in turn 3`

    bool operator==(const Counter&) const = default;
  };

  /// A game may add its own, in `Rulebook::marks`.
  enum class Mark : std::uint8_t { cloud, smoke, light, mines, plotted, flight, objective };

  struct Marker {
    Mark mark{};
    std::optional<Side> side;  ///< Who laid it; for an objective, who holds it.
    /// A cloud's are upwind first. None stands for one past the edge.
    std::vector<std::optional<Place>> places;
    std::string label;  ///< A cloud's strength; a plotted mission's kind and battery.
    int turns_left = 0;
    std::vector<Hex> halo;  ///< The hexes in which a cloud degrades.
    Length radius;          ///< On a table: how far it reaches.

    bool operator==(const Marker&) const = default;
  };

  std::variant<std::monostate, HexMap, Tabletop> board;
  std::vector<Counter> counters;        ///< in the roster's order
  std::vector<Marker> markers;          ///< of each mark, oldest first
  std::optional<int> wind;              ///< degrees clockwise from north, toward which it blows
  std::vector<std::string> conditions;  ///< `night`, `rain`, `wind toward SE`
};

/// The parts of a scene that one change of the position may have altered.
struct SceneUpdate {
  /// Takes the place of `count` of one mark's markers, from the `first`; by default, of them all.
  struct Markers {
    Scene::Mark mark{};
    std::vector<Scene::Marker> now;
    std::size_t first = 0;
    std::size_t count = std::numeric_limits<std::size_t>::max();
  };

  std::vector<Scene::Counter> counters;
  std::optional<Markers> markers;
};

constexpr auto names_of(Scene::Symbol /*tag*/) {
  return names("infantry", "armour", "carrier", "truck", "anti-tank", "mortar", "leader", "observer", "artillery",
               "aircraft");
}
constexpr auto names_of(Scene::Mark /*tag*/) {
  return names("cloud", "smoke", "light", "mines", "plotted", "flight", "objective");
}

}  // namespace rollcall
