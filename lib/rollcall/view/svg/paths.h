#pragma once

#include <functional>
#include <span>
#include <string>
#include <utility>

#include "rollcall/view/svg/markup.h"

/// Path data. Hexes are given by their centres.
namespace rollcall::svg {

std::string polyline(std::span<const Xy> points);

std::string hexagons(std::span<const Xy> centres);
/// Round them all.
std::string outline(std::span<const Xy> centres);
/// The same with no corners, like a contour.
std::string rounded_outline(std::span<const Xy> centres);
/// Those of their edges beyond which lies a hex that is not `within` some larger area.
std::string edges_of(std::span<const Xy> centres, const std::function<bool(Xy)>& within);
/// Joins neighbours. Filled, and stroked wide and round, it makes one smooth shape of them.
std::string skeleton(std::span<const Xy> centres);

using Segment = std::pair<Xy, Xy>;

inline Xy midway(Xy one, Xy other) { return {(one.x + other.x) / 2, (one.y + other.y) / 2}; }
/// The edge between two hexes that touch.
Segment edge_between(Xy one, Xy other);
std::string straight(std::span<const Segment> segments);
/// Bends smoothly wherever just two of them meet, as a road or a river does.
std::string winding(std::span<const Segment> segments);

}  // namespace rollcall::svg
