#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// Draws the board in characters, with a key; then lists the counters and the markers.
void print_scene(const Header& header, const Legend& legend, const Scene& scene, Printer& out);
/// The same for a position. `setup` may be null.
void print_position(const Header& header, const Setup* setup, const Position& position, Printer& out);

}  // namespace rollcall
