#pragma once

#include <span>

#include "rollcall/engine/scenario_form.h"

namespace rollcall {

/// Adds what the brush makes of these places. A place or a hexside that is there already is removed instead.
/// An area with two places is the rectangle between them. Throws `InputError` if they are too few.
void paint(Node& scenario, const ScenarioForm::Brush& brush, std::span<const Place> places);

/// Removes all that any of the brushes could have put at a place.
void erase_terrain(Node& scenario, std::span<const ScenarioForm::Brush> brushes, const Place& place);

Node place_node(const Place& place);

}  // namespace rollcall
