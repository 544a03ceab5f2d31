#pragma once

#include "rollcall/geometry/area.h"

/// The game is played on a table.
namespace rollcall::fistful_of_tows {

using geometry::Angle;
using geometry::Area;
using geometry::compass_directions;
using geometry::compass_names;
using geometry::crossing_edges;
using geometry::direction;
using geometry::distance;
using geometry::EdgePair;
using geometry::in_arc;
using geometry::Rectangle;
using geometry::side_of;
using geometry::squared_distance;
using geometry::within;

}  // namespace rollcall::fistful_of_tows
