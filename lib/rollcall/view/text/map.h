#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// Draws the board in characters, with a key; then lists the counters and the markers. `setup` may be null.
void print_position(const Header& header, const Setup* setup, const Position& position, Printer& out);

}  // namespace rollcall
