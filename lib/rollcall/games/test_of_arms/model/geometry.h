#pragma once

#include "rollcall/geometry/hexes.h"

/// The game is played on hexes.
namespace rollcall::test_of_arms {

using geometry::Crossing;
using geometry::Crossings;
using geometry::Direction;
using geometry::directions;
using geometry::distance;
using geometry::Hexes;
using geometry::hexes_within;
using geometry::line_between;
using geometry::Offset;
using geometry::offset_of;
using geometry::operator+;
using geometry::operator-;
using geometry::Row;
using geometry::row_between;
using geometry::step;

}  // namespace rollcall::test_of_arms
